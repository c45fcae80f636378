package tilerace.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.Reply;
import tilerace.testkit.SharedServers;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;

/** One address takes all that it can of a real server, and another still finds its room and plays. */
class BystanderTest {
    private final TestServer server = TestServer.shared(
            "--tilerace.trusted-proxies=127.0.0.1",
            "--tilerace.limits.rooms-in-memory=100",
            "--tilerace.limits.storage-per-address=100KB");
    private final String greedy = SharedServers.newAddress();
    private final String bystander = SharedServers.newAddress();
    private final List<Stomp> sockets = new ArrayList<>();

    @AfterEach
    void leave() {
        sockets.forEach(Stomp::close);
    }

    @Test
    void anAddressHoldsAFifthOfTheRoomsInMemory() {
        List<Stomp> idle = List.of(connect(greedy), connect(greedy));
        for (int room = 0; room < 20; room++) {
            idle.get(room % 2).follow(newRoom(greedy, idle.get(0)));
        }
        Stomp another = connect(greedy);
        String oneMore = newRoom(greedy, another);

        another.frame("SUBSCRIBE", "id:r", "destination:/topic/rooms/" + oneMore);

        assertThat(Expect.errorAndClose(another, "RATE_LIMITED").body()).contains("At most 20 rooms");
        assertThat(connect(bystander).follow(oneMore).await("snapshot").get("online"))
                .isEmpty();
        idle.get(0).close();
        String last = newRoom(greedy, another);
        Wait.briefly().until(() -> http(greedy).get("/api/rooms/" + last).status() == 200);
    }

    @Test
    void startingAndEndingWithoutEndMeetsTheQuota() {
        Stomp host = connect(greedy);
        String code = newRoom(greedy, host);
        host.command(code, "join", "name", "Eve").accepted();

        IntFunction<Reply> send = turn -> host.command(code, turn % 2 == 0 ? "start" : "end", "id", "turn " + turn);
        int refused = IntStream.range(0, 250)
                .filter(turn -> !send.apply(turn).ok())
                .findFirst()
                .orElseThrow();

        assertThat(send.apply(refused).message()).contains("Too much has been saved");
        assertThat(server.sql()
                        .sql("SELECT sum(length(body)) FROM commits WHERE room = ?")
                        .param(code)
                        .query(Long.class)
                        .single())
                .isBetween(102_400L, 106_000L);
        assertThat(send.apply(refused - 1).ok()).as("a resend").isTrue();
        connect(bystander).command(code, "join", "name", "Ana").accepted();
    }

    @Test
    void aChallengesFirstCommitCountsTowardsTheQuota() {
        Stomp host = connect(greedy);
        String code = http(greedy)
                .createRoom(
                        host.guest(), "game", "wordle", "word", "random", "dictionary", "any", "countdownSeconds", 0);
        host.command(code, "join", "name", "Eve").accepted();
        host.command(code, "start").accepted();
        IntStream.range(0, 6)
                .forEach(guess -> host.command(code, "move", "move", "zzzzz").accepted());
        String path = "/api/rooms/" + code + "/rounds/1/challenge";

        var refusal = Stream.generate(() -> http(greedy).as(host.guest()).post(path, ""))
                .limit(100)
                .filter(answer -> answer.status() != 201)
                .findFirst()
                .orElseThrow();

        assertThat(refusal.expect(429).toString()).contains("Too much has been saved");
        http(bystander).as(host.guest()).post(path, "").expect(201);
    }

    @Test
    void newEmptyRoomsDoNotPushOneWithAPlayerOffTheList() {
        Stomp ana = connect(bystander);
        String code = http(bystander).createRoom(ana.guest(), "game", "bridge", "listed", true);
        ana.follow(code);
        ana.command(code, "join", "name", "Ana").accepted();
        Wait.briefly()
                .until(() -> server.sql()
                                .sql("SELECT listed FROM rooms WHERE code = ?")
                                .param(code)
                                .query(Long.class)
                                .single()
                        > 1);

        Guest eve = http(greedy).guest();
        for (int room = 0; room < 60; room++) {
            http(greedy).createRoom(eve, "game", "bridge", "listed", true);
        }

        assertThat(http(bystander)
                        .get("/api/rooms")
                        .expect(200)
                        .at("/rooms/0/code")
                        .asString())
                .isEqualTo(code);
    }

    private Http http(String address) {
        return server.http().with("X-Forwarded-For", address);
    }

    private Stomp connect(String address) {
        sockets.add(Stomp.open(server.url(), "X-Forwarded-For", address)
                .connect(http(address).guest()));
        return sockets.get(sockets.size() - 1);
    }

    private String newRoom(String address, Stomp host) {
        return http(address).createRoom(host.guest(), "game", "bridge");
    }
}

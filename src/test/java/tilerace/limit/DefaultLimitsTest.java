package tilerace.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Follower;
import tilerace.testkit.Http;
import tilerace.testkit.SharedServers;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;

/** A server with no options at all. Its one address is used up by the end, so this is a single story. */
class DefaultLimitsTest {
    private static final int PUPILS = 100;

    private final TestServer server = TestServer.shared();

    @Test
    void aClassBehindOneAddressGetsInAndAGuesserAmongThemCannotHide() {
        Stomp teacher = server.newGuest();
        String code = server.http()
                .createRoom(teacher.guest(), "game", "wordle", "maxPlayers", PUPILS, "countdownSeconds", 0);
        Follower room = teacher.follow(code);
        List<Stomp> pupils = IntStream.range(0, PUPILS)
                .mapToObj(number ->
                        CompletableFuture.supplyAsync(() -> arrive(code, number), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(Wait::result)
                .toList();
        assertThat(room.awaitSeq(PUPILS).room().get("seats")).hasSize(PUPILS);

        // No proxy is configured, so the header changes nothing.
        assertThat(IntStream.range(0, 300)
                        .map(guess -> server.http()
                                .with("X-Forwarded-For", SharedServers.newAddress())
                                .get("/api/rooms/00%04d".formatted(guess))
                                .status()))
                .startsWith(404)
                .contains(429);

        teacher.command(code, "start").accepted();
        pupils.stream()
                .map(pupil -> pupil.commandAsync(code, "move", "move", "adieu"))
                .toList()
                .forEach(reply -> Wait.result(reply).accepted());
        pupils.forEach(Stomp::close);
        teacher.close();
    }

    /** What a browser does, after one slip in the code. */
    private Stomp arrive(String code, int number) {
        Http http = server.http();
        http.get("/api/rooms/0%05d".formatted(number)).expect(404);
        http.room(code);
        Stomp pupil = server.newGuest();
        pupil.follow(code);
        pupil.command(code, "join", "name", "Pupil " + number).accepted();
        return pupil;
    }
}

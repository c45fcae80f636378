package tilerace.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.SharedServers;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tools.jackson.databind.JsonNode;

class WordListTest {
    private static final TestServer SERVER = TestServer.common();
    private static final String LARGEST = "cat\n#" + "x".repeat(512 * 1024 - 5);

    private static String path(TwoPlayerRoom room) {
        return "/api/rooms/" + room.code() + "/words";
    }

    @Test
    void theHostPutsAFileAndReadsItBackAndABadOneLosesNothing() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(SERVER, "game", "wordle", "word", "list")) {
            Http host = SERVER.http().as(room.ana().guest());
            assertThat(host.get(path(room)).body()).isEqualTo("{\"words\":[]}");
            byte[] csv = "번호,단어,뜻\r\n1,Apple,사과\r\n2,4k,초고화질 영상\r\n3,,바나나\r\n".getBytes(Charset.forName("MS949"));
            assertThat(host.with("Content-Type", "application/x-www-form-urlencoded")
                            .send("PUT", path(room), BodyPublishers.ofByteArray(csv))
                            .body())
                    .isEqualTo("""
                            {"words":[{"word":"apple","meaning":"사과"}],"skipped":[\
                            {"line":3,"text":"4k","reason":"letters"},\
                            {"line":4,"text":"3,,바나나","reason":"noWord"}],"second":"meanings"}""");

            Expect.problem(host.put(path(room), "n"), 400, "BAD_WORD_LIST");
            Expect.problem(host.put(path(room), ""), 400, "BAD_WORD_LIST");
            Expect.problem(host.put(path(room) + "?second=both", "cat"), 400, "BAD_REQUEST");
            Expect.problem(SERVER.http().put(path(room), "cat"), 401, "UNAUTHENTICATED");
            Expect.problem(SERVER.http().as(room.ben().guest()).put(path(room), "cat"), 403, "NOT_HOST");
            Expect.problem(SERVER.http().as(room.ben().guest()).get(path(room)), 403, "NOT_HOST");
            assertThat(host.get(path(room)).body()).isEqualTo("{\"words\":[{\"word\":\"apple\",\"meaning\":\"사과\"}]}");
            assertThat(host.put(path(room) + "?second=meanings", "big,large")
                            .expect(200)
                            .get("words"))
                    .hasSize(1);
        }
    }

    @Test
    void aPreviewNeedsNoRoomAndTakesMoreThanAnOrdinaryBody() {
        Http guest = SERVER.http().as(SERVER.http().guest()).with("Content-Type", "application/x-www-form-urlencoded");
        JsonNode preview = guest.post(
                        "/api/words/preview?language=ru&wordColumn=2", "house,дом\ncat,кошка\n#" + "x".repeat(300_000))
                .expect(200);
        assertThat(preview.at("/entries/0").toString())
                .isEqualTo("{\"line\":1,\"text\":\"дом\",\"word\":\"дом\",\"meaning\":\"house\"}");
        Expect.problem(guest.post("/api/words/preview?language=ja", "cat"), 400, "BAD_REQUEST");
        Expect.problem(guest.post("/api/words/preview?split=some", "cat"), 400, "BAD_REQUEST");
        Expect.problem(SERVER.http().post("/api/words/preview", "cat"), 401, "UNAUTHENTICATED");
    }

    @Test
    void aRoomWithAListStaysItsOwnersWhenTheyLeave() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(SERVER, "game", "wordle")) {
            SERVER.http().as(room.ana().guest()).put(path(room), "cat").expect(200);
            room.send(room.ana(), "leave");
            Expect.problem(SERVER.http().as(room.ben().guest()).get(path(room)), 403, "NOT_HOST");
            SERVER.http().as(room.ana().guest()).get(path(room)).expect(200);
        }
    }

    @Test
    void aReplayAndAReviewShowNoWordThatIsStillToCome() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(SERVER, "game", "wordle", "word", "set")) {
            room.send(room.ana(), "setWord", "word", "spill");
            room.start().play(room.ben(), "hello");
            room.send(room.ben(), "setWord", "word", "zyzzyva", "hint", "weevil");
            SERVER.http()
                    .as(room.ana().guest())
                    .put(path(room), "quokka - marsupial")
                    .expect(200);
            room.send(room.ana(), "end");
            String round = "/api/rooms/" + room.code() + "/rounds/1";
            JsonNode review = SERVER.http().get(round + "/review").expect(200);
            assertThat(review.at("/boards/0/notes/0/move").asString()).isEqualTo("hello");
            assertThat(SERVER.http().get(round).expect(200).toString() + review)
                    .contains("spill")
                    .doesNotContain("zyzzyva", "weevil", "quokka", "marsupial");
        }
    }

    @Test
    void aBotPlaysAKoreanWordInAnEnglishRoom() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(SERVER, "game", "wordle", "word", "set", "rivalsSee", "moves")) {
            room.send(room.ana(), "addBot", "skill", "normal");
            room.send(room.ana(), "setWord", "word", "강아지");
            room.start();
            assertThat(room.watched()
                            .await("moved")
                            .at("/seats/0/board/moves/0/move")
                            .asString())
                    .matches("[ㄱ-ㅣ]{7}");
        }
    }

    @Test
    void aListHasUpTo512KilobytesAndAnAddressEightMegabytesAMinute() {
        TestServer limited = SharedServers.withLowRateLimits();
        String address = SharedServers.newAddress();
        Http http = limited.http().with("X-Forwarded-For", address);
        Guest guest = http.guest();
        String head = "PUT /api/rooms/%s/words HTTP/1.1\r\nHost: localhost\r\n"
                        .formatted(http.createRoom(guest, "game", "wordle"))
                + "X-Forwarded-For: " + address + "\r\nAuthorization: Bearer " + guest.token() + "\r\n";

        assertThat(upload(limited, head, LARGEST + "x"))
                .startsWith("HTTP/1.1 413")
                .contains("application/problem+json", "TOO_LARGE", "524,288");
        long startedAt = System.nanoTime();
        List<String> taken = Stream.generate(() -> upload(limited, head, LARGEST))
                .limit(100)
                .takeWhile(answer -> !answer.startsWith("HTTP/1.1 429"))
                .toList();
        int refilled =
                (int) (16 * Duration.ofNanos(System.nanoTime() - startedAt).toMillis() / 60_000);
        assertThat(taken).hasSizeBetween(16, 17 + refilled).allMatch(answer -> answer.startsWith("HTTP/1.1 200"));
    }

    /** Asks before it sends. The server refuses on the headers alone, and its close could cut a body short. */
    private static String upload(TestServer server, String head, String text) {
        byte[] body = text.getBytes(UTF_8);
        String asking =
                head + "Connection: close\r\nExpect: 100-continue\r\nContent-Length: " + body.length + "\r\n\r\n";
        String goOn = "HTTP/1.1 100 Continue\r\n\r\n";
        try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(asking.getBytes(UTF_8));
            String start = new String(socket.getInputStream().readNBytes(goOn.length()), UTF_8);
            if (start.equals(goOn)) {
                socket.getOutputStream().write(body);
                start = "";
            }
            return start + new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

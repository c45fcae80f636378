package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tilerace.protocol.AsyncApi;
import tilerace.room.Commit;
import tilerace.room.Receipt;
import tilerace.store.CommandScript.Line;
import tilerace.testkit.Follower;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** A room that goes round a {@link CommandScript}, and after each crash takes it up at the line that had no answer. */
final class ScriptedRoom {
    private static final int REMEMBERED_COMMANDS = 16;

    /** The commands that a kill left unanswered. */
    final List<String> cutOff = new ArrayList<>();

    private final TestServer server;
    private final CommandScript script;
    private final List<Line> lines;
    private final String code;
    private final Map<Guest, Stomp> sockets = new HashMap<>();
    private final List<Done> receipts = new ArrayList<>();
    private final List<String> challenges = new ArrayList<>();
    private Follower room;
    private int position;
    private boolean unanswered;
    private long highestSeq;

    private record Done(Line line, Receipt receipt) {}

    /** Plays this share of the script at once. */
    ScriptedRoom(TestServer server, double headStart) {
        this.server = server;
        Http http = server.http();
        script = new CommandScript(http.guest(), http.guest(), http.guest(), http.guest(), http.guest());
        lines = script.lines();
        code = http.createRoom(script.host(), CommandScript.SETTINGS);
        resume();
        play(() -> position >= headStart * lines.size());
    }

    int acknowledged() {
        return position;
    }

    /** Resends both what had no answer and what had one. Only the host subscribes, since a claim needs its seat offline. */
    void resume() {
        Stream.of(script.host(), script.ana(), script.ben(), script.cy(), script.viewer())
                .forEach(guest -> sockets.put(guest, server.connect(guest)));
        room = sockets.get(script.host()).follow(code);
        assertThat(room.seq()).as("the room's seq after a crash").isGreaterThanOrEqualTo(highestSeq);
        if (unanswered) {
            cutOff.add(lines.get(position % lines.size()).command());
            playLine();
        }
        for (Done earlier : receipts.subList(Math.max(0, receipts.size() - REMEMBERED_COMMANDS), receipts.size())) {
            assertThat(send(earlier.line(), earlier.receipt().id()))
                    .as("resent %s", earlier)
                    .isEqualTo(earlier.receipt().seq());
        }
    }

    /** Until the server dies, or the test has seen enough. */
    void play(BooleanSupplier enough) {
        try {
            while (!enough.getAsBoolean()) {
                playLine();
            }
        } catch (CompletionException failure) {
            // Only a dead server may fail a request, and its sockets close with it.
            sockets.get(script.host()).awaitClose();
        }
    }

    /** The journal must hold each acknowledged command once, in order, with the answer that it got. */
    void finishAndAudit() {
        do {
            playLine();
        } while (position % lines.size() != 0);
        assertThat(lines.stream().map(Line::command)).containsAll(new AsyncApi().messagesAt("/app/"));
        Stream<Receipt> stored = server
                .sql()
                .sql("SELECT format, body FROM commits WHERE room = ? ORDER BY position")
                .param(code)
                .query((row, index) -> Rows.read(row.getInt(1), row.getString(2), Commit.class))
                .list()
                .stream()
                .map(Commit::receipt)
                .filter(Objects::nonNull)
                .filter(receipt -> receipt.id().startsWith("line-"));
        assertThat(stored)
                .containsExactlyElementsOf(receipts.stream().map(Done::receipt).toList());
        assertThat(challenges)
                .isNotEmpty()
                .allSatisfy(challenge -> assertThat(server.http()
                                .as(script.ana())
                                .room(challenge)
                                .at("/seats/0/board/moves/0/move")
                                .asString())
                        .isEqualTo("tiger"));
    }

    private void playLine() {
        Line line = lines.get(position % lines.size());
        String id = "line-" + position;
        unanswered = true;
        long seq = line.overHttp() ? request(line) : send(line, id);
        unanswered = false;
        position++;
        highestSeq = Math.max(highestSeq, seq);
        if (line.hasReceipt()) {
            receipts.add(new Done(line, new Receipt(line.by().id(), id, seq)));
        }
        Wait.briefly()
                .until(() -> room.seq() >= seq || !sockets.get(script.host()).isOpen());
        if (room.seq() >= seq) {
            assertThat(line.effect().test(room.room()))
                    .as("the effect of %s in %s", line.command(), room.room())
                    .isTrue();
        }
    }

    private long send(Line line, String id) {
        Object[] fields =
                Stream.concat(Stream.of("id", id), line.fields().stream()).toArray();
        return sockets.get(line.by()).command(code, line.command(), fields).accepted();
    }

    /** These have no id. A list that is put twice is the same list, and a challenge with no answer has no players. */
    private long request(Line line) {
        Http http = server.http().as(line.by());
        if (line.command().equals(CommandScript.PUT_LIST)) {
            http.put("/api/rooms/" + code + "/words", "학교,school").expect(200);
        } else {
            JsonNode made = http.post(
                            "/api/rooms/" + code + "/rounds/" + room.round().get("number") + "/challenge", "")
                    .expect(201);
            challenges.add(made.get("code").asString());
        }
        return http.room(code).get("seq").asLong();
    }
}

package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.rules.Command;
import tilerace.room.rules.Seating;

/** Commands that wait behind a slow disk. The first join is being stored while each test sends its own. */
class CommitBatchTest {

    private final MemoryJournal journal = new MemoryJournal();
    private final ManualNode node = new ManualNode(BridgeGame.modes(), journal);
    private final RoomManager rooms = new RoomManager(node.services());
    private final HeardEvents heard = new HeardEvents();
    private final String code =
            rooms.create(HOST, Map.of("game", "bridge")).join().code();
    private int commands;

    @BeforeEach
    void keepTheDiskBusy() {
        rooms.listen(heard);
        journal.holdAppends();
        join("first");
    }

    @Test
    void thoseThatWaitShareOneAppendAndAreToldOnlyOnceItIsStored() {
        var replies = List.of(join(ANA), join(BEN), join("cat"));
        journal.finishAppend();
        heard.take();
        assertThat(replies).noneMatch(CompletableFuture::isDone);

        journal.finishAppend();

        assertThat(replies).map(reply -> reply.getNow(0L)).containsExactly(2L, 3L, 4L);
        assertThat(heard.take())
                .filteredOn(line -> line.startsWith("event"))
                .containsExactly("event 1 to 2", "event 2 to 3", "event 3 to 4");
        assertThat(journal.heldAppends()).isZero();
    }

    @Test
    void aRefusalWaitsUntilItsCauseIsStoredAndIsWithdrawnIfThatFails() {
        CompletableFuture<Long> ana = join(ANA);
        CompletableFuture<Long> sameName = send(BEN, new Seating.Join(ANA, null));
        journal.finishAppend();
        assertThat(sameName).isNotDone();

        journal.failNextAppend();
        finishAppends();

        assertThat(ana).isCompletedExceptionally();
        assertThat(sameName).isCompletedWithValue(2L);
    }

    @Test
    void whenTheAnswerOfTheirAppendIsLostEachStillCountsOnce() {
        CompletableFuture<Long> ana = join(ANA);
        CompletableFuture<Long> ben = join(BEN);
        journal.finishAppend();

        journal.loseNextAnswer();
        finishAppends();

        assertThat(ana).isCompletedExceptionally();
        assertThat(ben).isCompletedWithValue(3L);
        assertThat(journal.commits()).hasSize(3);
    }

    @Test
    void aGuestWithMoreWaitingCommandsThanReceiptsHasEachStoredOnce() {
        var replies = IntStream.range(0, 40)
                .mapToObj(index -> send(ANA, new Seating.Join("Ana" + index, null)))
                .toList();

        finishAppends();

        assertThat(replies)
                .map(reply -> reply.getNow(0L))
                .isEqualTo(LongStream.range(2, 42).boxed().toList());
        assertThat(journal.commits()).hasSize(41);
    }

    @Test
    void aResendAmongThemIsNotStoredAgain() {
        join(ANA);
        CompletableFuture<Long> resent = rooms.submit(code, "first", "command-0", new Seating.Join("first", null));

        finishAppends();

        assertThat(resent).isCompletedWithValue(1L);
        assertThat(journal.commits()).hasSize(2);
    }

    @Test
    void noCommandOvertakesARead() {
        join(ANA);
        CompletableFuture<Long> seen = rooms.readAsVisit(code, Room::seq);
        join(BEN);

        finishAppends();

        assertThat(seen).isCompletedWithValue(2L);
    }

    @Test
    void whenAnotherNodeTakesTheirPositionAllAreDecidedAgain() {
        journal.share();
        var replies = List.of(join(ANA), join(BEN));
        journal.finishAppend();

        journal.storeFromElsewhere(new Commit(2, null, List.of()));
        finishAppends();

        assertThat(replies).map(reply -> reply.getNow(0L)).containsExactly(2L, 3L);
        assertThat(journal.commits()).map(Commit::position).containsExactly(1L, 2L, 3L, 4L);
    }

    private void finishAppends() {
        while (journal.heldAppends() > 0) {
            journal.finishAppend();
            node.advance(Duration.ZERO);
        }
    }

    private CompletableFuture<Long> join(String guest) {
        return send(guest, new Seating.Join(guest, null));
    }

    private CompletableFuture<Long> send(String guest, Command command) {
        return rooms.submit(code, guest, "command-" + commands++, command);
    }
}

package tilerace.room.live;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.rules.Command;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.text.Refusal;

/** The loop of one room: decide, store, then tell. A turn here lasts ten seconds. */
class LiveRoomTest {
    private final MemoryJournal journal = new MemoryJournal();
    private final ManualNode node = new ManualNode(BridgeGame.modes(), journal);
    private final HeardEvents heard = new HeardEvents();
    private final String code = createRoom();
    private final LiveRoom room = new LiveRoom(code, node.services(), List.of(heard));
    private int commands;

    @Test
    void nobodyIsToldOfACommandBeforeItIsStored() {
        journal.holdAppends();
        CompletableFuture<Long> reply = join(room, ANA);
        assertThat(reply).isNotDone();
        assertThat(heard.take()).containsExactly("loaded at 0");

        journal.finishAppend();

        assertThat(reply).isCompletedWithValue(1L);
        assertThat(heard.take()).containsExactly("event 0 to 1", "committed 1");
    }

    @Test
    void aCommandIsRefusedOnlyWhenTheOneBeforeItIsStored() {
        journal.holdAppends();
        join(room, ANA);
        CompletableFuture<Long> sameName = send(room, BEN, new Seating.Join(ANA, null));
        assertThat(sameName).isNotDone();
        assertThat(journal.heldAppends()).isOne();

        journal.finishAppend();

        assertRefused(sameName, "NAME_TAKEN");
        assertThat(journal.commits()).hasSize(1);
    }

    @Test
    void aResendGetsItsFirstReplyAndStoresNothing() {
        send(room, ANA, "first", new Seating.Join("Ana", null));
        send(room, ANA, "second", new Seating.Join("Anna", null));

        assertThat(send(room, ANA, "first", new Seating.Join("Ana", null))).isCompletedWithValue(1L);
        assertThat(names(room)).containsExactly("Anna");
        assertThat(journal.commits()).hasSize(2);
    }

    @Test
    void aCommandThatWasStoredButNotAnsweredCountsOnceWhenItIsResent() {
        journal.loseNextAnswer();
        CompletableFuture<Long> lost = send(room, ANA, "join", new Seating.Join(ANA, null));
        assertThatThrownBy(() -> lost.getNow(null)).hasCauseInstanceOf(StorageFailure.class);

        assertThat(send(room, ANA, "join", new Seating.Join(ANA, null))).isCompletedWithValue(1L);
        assertThat(heard.take()).containsExactly("loaded at 0", "event 0 to 1");
        assertThat(journal.commits()).hasSize(1);
    }

    @Test
    void whileTheJournalFailsWatchersGetWhatWasLastStored() {
        join(room, ANA);
        journal.setFailing(true);

        assertThat(join(room, BEN)).isCompletedExceptionally();
        assertThat(names(room)).containsExactly(ANA);
    }

    @Test
    void aCommandThatLosesItsPositionToAnotherNodeIsDecidedAgain() {
        LiveRoom elsewhere = onAnotherNode();
        join(room, ANA);

        assertThat(join(elsewhere, BEN)).isCompletedWithValue(2L);
        assertRefused(send(room, HOST, new Seating.Join(BEN, null)), "NAME_TAKEN");
        assertThat(names(room)).containsExactly(ANA, BEN);
    }

    @Test
    void aCopyThatIsBehindCatchesUpBeforeItRefuses() {
        LiveRoom elsewhere = onAnotherNode();
        join(room, ANA);

        assertThat(send(elsewhere, ANA, new Seating.Leave())).isCompletedWithValue(2L);
    }

    @Test
    void aNodeWhoseClockIsBehindWritesNoEventBackInTime() {
        join(room, ANA);
        long joinedAt = node.millis();
        node.timers().jump(ofSeconds(-5));

        join(room, BEN);

        assertThat(current(room).seq()).isEqualTo(2);
        assertThat(current(room).at()).isEqualTo(joinedAt);
    }

    @Test
    void theTimerEndsATurnAtItsDeadline() {
        startRound();

        node.advance(ofMillis(9999));
        assertThat(heard.take()).isEmpty();
        node.advance(ofMillis(1));
        assertThat(heard.take()).containsExactly("event 3 to 4", "committed 4");
    }

    @Test
    void aLateMoveMeetsTheTurnThatHasPassedEvenIfTheTimerIsLateToo() {
        startRound();
        node.timers().jump(ofSeconds(10));

        assertRefused(send(room, ANA, new Rounds.Move("U", null, null)), "NOT_YOUR_TURN");
        assertThat(heard.take()).containsExactly("event 3 to 4", "committed 4");
    }

    @Test
    void aDeadlineThatCouldNotBeStoredIsTriedAgain() {
        startRound();
        journal.setFailing(true);
        node.advance(ofSeconds(12));
        assertThat(heard.take()).isEmpty();

        journal.setFailing(false);
        node.advance(ofMillis(500));

        assertThat(heard.take()).containsExactly("event 3 to 4", "committed 4");
    }

    @Test
    void anOutageIsLookedUpBeforeAnyDeadlineIsMet() {
        startRound();
        node.restartAfter(ofHours(1));
        LiveRoom reloaded = new LiveRoom(code, node.services(), List.of());

        assertThat(send(reloaded, ANA, new Rounds.Move("U", null, null))).isCompletedWithValue(5L);
    }

    @Test
    void aRoomThatHasLeftMemoryHasNoTimer() {
        startRound();
        assertThat(node.timers().waiting()).isOne();

        room.retire();

        assertThat(node.timers().waiting()).isZero();
    }

    @Test
    void aFaultInOneCommandIsLoggedAndLeavesTheRoomWorking() {
        Command faulty = (draft, guest) -> {
            throw new IllegalStateException("a fault that the test made");
        };

        assertThatThrownBy(() -> ManualNode.failingOnLoggedErrors(() -> send(room, ANA, faulty)))
                .hasMessageContaining("a fault that the test made");
        assertThat(join(room, ANA)).isCompletedWithValue(1L);
    }

    private String createRoom() {
        return new RoomManager(node.services())
                .create(HOST, Map.of("game", "bridge", "countdownSeconds", 0))
                .join()
                .code();
    }

    /** A second copy of the room, loaded, which hears nothing of the first one's commits. */
    private LiveRoom onAnotherNode() {
        journal.share();
        LiveRoom elsewhere = new LiveRoom(code, node.services(), List.of());
        current(elsewhere);
        return elsewhere;
    }

    /** Ana is on turn, and the room is at event 3. */
    private void startRound() {
        join(room, ANA);
        join(room, BEN);
        assertThat(send(room, HOST, new Rounds.Start())).isCompletedWithValue(3L);
        heard.take();
    }

    private CompletableFuture<Long> join(LiveRoom copy, String guest) {
        return send(copy, guest, new Seating.Join(guest, null));
    }

    private CompletableFuture<Long> send(LiveRoom copy, String guest, Command command) {
        return send(copy, guest, "command-" + commands++, command);
    }

    private static CompletableFuture<Long> send(LiveRoom copy, String guest, String id, Command command) {
        SentCommand sent = new SentCommand(guest, id, command);
        return copy.inOrder(sent, () -> copy.run(sent));
    }

    private static Room current(LiveRoom copy) {
        return copy.inOrder(copy::current).getNow(null);
    }

    private static List<String> names(LiveRoom copy) {
        return current(copy).state().seats().stream().map(Seat::name).toList();
    }

    private static void assertRefused(CompletableFuture<Long> reply, String code) {
        assertThatThrownBy(() -> reply.getNow(null))
                .cause()
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).hasToString(code));
    }
}

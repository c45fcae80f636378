package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.Table;
import tilerace.room.rules.Rounds;
import tilerace.testkit.CapturedLog;
import tilerace.text.Refusal;

/** One node's copy of a room, fed with the commits of a game that was played elsewhere. */
class ReplicaTest {
    private static final int MORE_THAN_TWO_PAGES = 1001;

    // Five commits. The last has two events, as the second resignation also ends the round.
    private final Table played = Table.bridge("UDD")
            .playedBy(ANA, BEN)
            .run(ANA, new Rounds.Resign(null))
            .run(BEN, new Rounds.Resign(null));
    private final String code = played.created().code();
    private final MemoryJournal journal = new MemoryJournal();
    private final RoomServices services = new ManualNode(BridgeGame.modes(), journal).services();
    private final HeardEvents heard = new HeardEvents();
    private final Replica replica = new Replica(code, services, List.of(heard));

    @BeforeEach
    void createRoom() {
        journal.create(played.created(), 1);
    }

    @Test
    void loadingFoldsTheCommitsAfterTheSnapshotWithoutAnnouncingThem() {
        store(1, 5);
        journal.keep(List.of(played.created().apply(commit(1)).apply(commit(2))));

        assertThat(replica.ready()).isCompleted();

        assertThat(replica.room()).isEqualTo(played.room());
        assertThat(heard.take()).containsExactly("loaded at 5");
    }

    @Test
    void loadingAndCatchingUpReadPastOnePage() {
        storeEmpty(1, MORE_THAN_TWO_PAGES);
        replica.ready();
        assertThat(replica.room().position()).isEqualTo(MORE_THAN_TWO_PAGES);

        storeEmpty(MORE_THAN_TWO_PAGES + 1, 2 * MORE_THAN_TWO_PAGES);
        replica.refresh();
        assertThat(replica.room().position()).isEqualTo(2 * MORE_THAN_TWO_PAGES);
    }

    @Test
    void anUnknownRoomIsRefusedAndStaysUnloaded() {
        Replica unknown = new Replica("ZZZZZZ", services, List.of(heard));

        assertThatThrownBy(unknown.ready()::join)
                .cause()
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).hasToString("NO_SUCH_ROOM"));
        assertThat(unknown.loaded()).isEmpty();
    }

    @Test
    void eachEventOfACommitIsAnnouncedWithTheRoomBeforeAndAfterIt() {
        loadAt(4);

        assertThat(replica.append(List.of(commit(5)))).isCompletedWithValue(true);

        assertThat(heard.take()).containsExactly("event 4 to 5", "event 5 to 6", "committed 5");
    }

    @Test
    void anAppendThatComesSecondTakesTheOtherNodesCommitInstead() {
        loadAt(0);
        store(1, 1);

        assertThat(replica.append(List.of(new Commit(1, null, List.of())))).isCompletedWithValue(false);

        assertThat(replica.room().state().seat(ANA)).isPresent();
        assertThat(heard.take()).containsExactly("event 0 to 1");
    }

    @Test
    void afterAFailedAppendTheJournalIsAskedOnceWhatHappened() {
        loadAt(0);
        journal.loseNextAnswer();
        assertThat(replica.append(List.of(commit(1)))).isCompletedExceptionally();
        assertThat(replica.room().position()).isZero();

        replica.ready();
        assertThat(replica.room().position()).isOne();

        journal.setFailing(true);
        assertThat(replica.ready()).isCompleted();
    }

    @Test
    void theNextCommitOfAnotherNodeNeedsNoReadAndItsRepeatIsIgnored() {
        loadAt(0);
        journal.setFailing(true);

        assertThat(replica.follow(commit(1))).isCompleted();
        assertThat(replica.follow(commit(1))).isCompleted();

        assertThat(heard.take()).containsExactly("event 0 to 1");
    }

    @Test
    void commitsThatWereMissedAreReadFromTheJournalInOrder() {
        loadAt(0);
        store(1, 3);

        replica.follow(commit(3));

        assertThat(heard.take()).containsExactly("event 0 to 1", "event 1 to 2", "event 2 to 3");
    }

    @Test
    void aListenersFaultIsLoggedAndReachesNeitherTheOthersNorTheCommand() {
        store(1, 4);
        Replica copy = new Replica(
                code,
                services,
                List.of(
                        new RoomListener() {
                            @Override
                            public void changed(Room before, Change change, Room after) {
                                throw new IllegalStateException("a listener's fault");
                            }
                        },
                        heard));
        copy.ready();

        try (CapturedLog log = new CapturedLog(Listeners.class)) {
            assertThat(copy.append(List.of(commit(5)))).isCompletedWithValue(true);
            assertThat(log.lines()).hasSize(2).allMatch(line -> line.contains("a listener's fault"));
        }

        assertThat(heard.take()).containsExactly("loaded at 4", "event 4 to 5", "event 5 to 6", "committed 5");

        assertThat(copy.room()).isEqualTo(played.room());
    }

    private Commit commit(long position) {
        return played.journal().get((int) position - 1);
    }

    private void loadAt(int position) {
        store(1, position);
        replica.ready();
        heard.take();
    }

    private void store(int from, int to) {
        LongStream.rangeClosed(from, to).forEach(position -> journal.append(code, List.of(commit(position))));
    }

    private void storeEmpty(int from, int to) {
        LongStream.rangeClosed(from, to)
                .forEach(position -> journal.append(code, List.of(new Commit(position, null, List.of()))));
    }
}

package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tilerace.room.Commit;
import tilerace.room.Receipt;
import tilerace.room.Room;
import tilerace.room.Table;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Seating;

/** How rooms and commits are stored on every database. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AppendContract {
    final Table table = Table.bridge("UDD", "listed", true, "pace", "lockstep", "rounds", 2)
            .run(ANA, new Seating.Join("아나 '); -- 👩‍🚀", null))
            .playedBy(BEN)
            .play(ANA, "U")
            .play(BEN, "D")
            .run(HOST, new Moderation.Kick(BEN))
            .end()
            .afterSeconds(10)
            .play(ANA, "D");
    private final AtomicInteger codes = new AtomicInteger(100_000);
    Path folder;
    Database database;
    JdbcJournal journal;

    abstract Database open(Path folder) throws IOException;

    @BeforeAll
    void openJournal(@TempDir Path temporary) throws IOException {
        folder = temporary.resolve("a folder? 한글");
        database = open(folder);
        journal = new JdbcJournal(database, Runnable::run);
    }

    @AfterAll
    void closeJournal() throws IOException {
        journal.close();
        database.close();
    }

    Room newRoom() {
        Room created = table.created();
        Room room = new Room(
                "" + codes.incrementAndGet(),
                0,
                0,
                created.at(),
                created.timeline(),
                created.state(),
                created.receipts());
        assertThat(journal.create(room, room.at())).isTrue();
        return room;
    }

    Room played() {
        Room room = newRoom();
        for (Commit commit : table.journal()) {
            assertThat(journal.append(room.code(), List.of(commit)).join()).isTrue();
            room = room.apply(commit);
        }
        return room;
    }

    @Test
    void aCodeIsGivenOutOnce() {
        Room room = newRoom();

        assertThat(journal.create(room, room.at())).isFalse();
        assertThat(journal.snapshot(room.code())).contains(room);
        assertThat(journal.snapshot("NOROOM")).isEmpty();
    }

    @Test
    void commitsComeBackWholeAndInOrder() {
        String code = played().code();

        assertThat(journal.after(code, 0, 100)).isEqualTo(table.journal());
        assertThat(journal.after(code, 2, 3)).isEqualTo(table.journal().subList(2, 5));
    }

    @Test
    void ofManyAppendsAtOnePositionExactlyOneIsStored() {
        String code = newRoom().code();
        List<Commit> rivals = IntStream.range(0, 40)
                .mapToObj(index -> new Commit(1, new Receipt(ANA, "c" + index, 0), List.of()))
                .toList();

        var outcomes = rivals.stream()
                .map(commit -> journal.append(code, List.of(commit)))
                .toList();

        List<Commit> acknowledged = rivals.stream()
                .filter(commit -> outcomes.get(rivals.indexOf(commit)).join())
                .toList();
        assertThat(journal.after(code, 0, 100)).hasSize(1).isEqualTo(acknowledged);
    }

    @Test
    void commitsThatAreAppendedTogetherAreStoredAllOrNone() {
        String code = newRoom().code();
        List<Commit> commits = table.journal();

        assertThat(journal.append(code, commits.subList(0, 2)).join()).isTrue();
        assertThat(journal.append(code, commits.subList(1, 4)).join()).isFalse();

        assertThat(journal.after(code, 0, 100)).isEqualTo(commits.subList(0, 2));
    }

    @Test
    void aConflictDoesNotSpoilTheOthersInItsGroup() {
        Commit first = table.journal().get(0);
        List<String> rooms = Stream.of(newRoom(), played(), newRoom(), newRoom())
                .map(Room::code)
                .toList();

        var outcomes =
                rooms.stream().map(code -> journal.append(code, List.of(first))).toList();

        assertThat(outcomes).map(CompletableFuture::join).containsExactly(true, false, true, true);
    }
}

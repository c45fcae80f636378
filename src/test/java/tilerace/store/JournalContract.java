package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tilerace.game.Daily;
import tilerace.game.Status;
import tilerace.room.Commit;
import tilerace.room.Receipt;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.Table;
import tilerace.room.daily.DailyPlay;
import tilerace.room.daily.DailyPlays;
import tilerace.room.live.Journal;
import tilerace.room.rules.Audience;
import tilerace.store.backup.DailyBackups;
import tilerace.testkit.StoredBytes;
import tilerace.time.Heartbeat;
import tilerace.time.Moment;
import tilerace.time.Timeline;

/** What else the journal does on every database. */
abstract class JournalContract extends AppendContract {
    @Test
    void roundsAndHeadsAreFound() {
        Room room = played();
        String empty = newRoom().code();

        assertThat(journal.startOf(room.code(), 1)).hasValue(3);
        assertThat(journal.startOf(room.code(), 2)).hasValue(8);
        assertThat(journal.startOf(room.code(), 0)).isEmpty();
        assertThat(journal.heads(List.of(room.code(), empty, "NOROOM")))
                .isEqualTo(Map.of(room.code(), 9L, empty, 0L, "NOROOM", Journal.GONE));
    }

    @Test
    void aDailyPlayGrowsUntilItIsFinishedAndIsKeptFor400Days() {
        DailyPlays plays = new JdbcDailyPlays(database);
        Table first = Table.wordle("spill", "challenge", true).playedBy(ANA, BEN);
        Table second = Table.wordle("spill").playedBy(ANA, BEN);
        Daily.Id puzzle = first.room().state().round().puzzle().dailyId();
        first.play(ANA, "crane", "spill").play(BEN, "crane", "moist");
        second.play(ANA, "tears", "tears", "tears").play(BEN, "tears").end();

        plays.note(DailyPlay.in("FIRST", null, first.journal()), first.now(), 0);
        assertThat(plays.of(BEN).get(0).status(first.now())).isEqualTo(Status.PLAYING);
        assertThat(plays.of(BEN).get(0).status(first.now() + Duration.ofDays(7).toMillis()))
                .isEqualTo(Status.FAILED);
        plays.note(DailyPlay.in("SECOND", null, second.journal()), second.now(), 0);

        assertThat(plays.find(puzzle, List.of(ANA, BEN)))
                .extracting(play -> play.room() + " " + play.moves().size() + " " + play.status(second.now()))
                .containsExactlyInAnyOrder("FIRST 2 SOLVED", "SECOND 2 FAILED");
        assertThat(plays.results(puzzle)).isEqualTo(new DailyPlays.Results(Map.of(2, 1), 0));
        plays.expire(Duration.ofDays(400).toMillis());
        assertThat(plays.of(ANA)).hasSize(1);
        plays.expire(Duration.ofDays(400).toMillis() + 1);
        assertThat(plays.of(ANA)).isEmpty();
    }

    @Test
    void aDailyBackupHoldsTheRoomsButNothingOfOneThatWasJustDeleted() throws IOException {
        Room kept = played();
        String deleted = played().code();
        journal.delete(deleted);

        new DailyBackups(database, folder, 1).makeIfDue(ZonedDateTime.parse("2030-01-31T12:00Z"));

        assertThat(journal.expire(1, 1)).contains(deleted);
        Path backup = folder.resolve("backups/2030-01-31");
        assertThat(StoredBytes.in(backup)).contains(kept.code()).doesNotContain(deleted);
        try (Database restored = Sqlite.open(backup);
                JdbcJournal copy = new JdbcJournal(restored, Runnable::run)) {
            assertThat(copy.caughtUp(copy.snapshot(kept.code()).orElseThrow())).isEqualTo(kept);
        }
    }

    @Test
    void aSnapshotIsReplacedOnlyByALaterOne() {
        Room room = played();
        Room earlier = journal.snapshot(room.code())
                .orElseThrow()
                .apply(table.journal().get(0));

        journal.keep(List.of(room));
        journal.keep(List.of(earlier));

        assertThat(journal.snapshot(room.code())).contains(room);
    }

    @Test
    void visitsKeepARoomListedAndUnexpired() {
        Room visited = played();
        Room forgotten = played();
        long later = table.now() + 1000;

        journal.visited(List.of(visited), later);

        assertThat(journal.listed(later, 10)).containsExactly(visited.code());
        assertThat(journal.expire(later, later)).contains(forgotten.code()).doesNotContain(visited.code());
        assertThat(journal.snapshot(forgotten.code())).isEmpty();
        assertThat(journal.after(forgotten.code(), 0, 100)).isEmpty();
        assertThat(journal.after(visited.code(), 0, 100)).isEqualTo(table.journal());
    }

    @Test
    void aClubOutlastsOtherRoomsAndItsMembersGoWithIt() {
        Room club = Table.wordle("spill", "club", true).created();
        Room becameOne = played();
        journal.create(club, 1000);
        journal.visited(
                List.of(new Room(becameOne.code(), 0, 0, 1000, club.timeline(), club.state(), club.receipts())), 1000);
        JdbcMemberships memberships = new JdbcMemberships(database);

        assertThat(journal.expire(2000, 1000)).isEmpty();
        assertThat(memberships.roomsOf(HOST, true, 10)).containsExactlyInAnyOrder(club.code(), becameOne.code());
        assertThat(memberships.roomsOf(ANA, true, 10)).containsExactly(becameOne.code());
        assertThat(journal.expire(2000, 1001)).containsExactlyInAnyOrder(club.code(), becameOne.code());
        List<String> indexed = database.read(sql ->
                sql.sql("SELECT room FROM memberships").query(String.class).list());
        assertThat(indexed).doesNotContain(club.code(), becameOne.code());
    }

    @Test
    void theSigningKeyIsMadeOnce() {
        assertThat(SigningKey.of(database)).hasSize(32).isEqualTo(SigningKey.of(database));
    }

    @Test
    void aHeartbeatReplacesOnlyTheOneThatWasRead() {
        JdbcHeartbeats store = new JdbcHeartbeats(database);
        Heartbeat first = store.read();
        Heartbeat second =
                new Heartbeat(new Moment(5_000_000_000L, new Timeline(2, -3_000_000_000L, 40, 50)), "a node", 60);

        assertThat(store.replace(first, second)).isTrue();
        assertThat(store.replace(first, first)).isFalse();

        assertThat(store.read()).isEqualTo(second);
    }

    @Test
    void aReadStopsAtHalfAMegabyteButAlwaysGivesOneCommit() {
        String code = newRoom().code();
        int[] sizes = {200_000, 200_000, 200_000, 900_000, 10};
        for (int index = 0; index < sizes.length; index++) {
            journal.append(
                            code,
                            List.of(new Commit(index + 1, new Receipt(ANA, "x".repeat(sizes[index]), 0), List.of())))
                    .join();
        }

        assertThat(LongStream.of(0, 3, 4, 5)
                        .map(position -> journal.after(code, position, 100).size()))
                .containsExactly(3L, 1L, 1L, 0L);
    }

    @Test
    void theAudiencesSeatIsNeitherAListedPersonNorAMember() {
        Table voting = Table.bridge("UDD", "listed", true).run(HOST, new Audience.AddAudience());

        assertThat(Journal.listingRank(voting.room())).isOne();
        assertThat(JdbcMemberships.rowsOf(voting.room()))
                .map(JdbcMemberships.Row::guest)
                .containsExactly(HOST);
    }

    @Test
    void roomsWithPeopleAreListedFirst() {
        Room withPeople = played();
        long later = table.now() + 500;
        journal.visited(List.of(withPeople), later);
        journal.visited(List.of(newRoom(), newRoom()), later + 1);

        assertThat(journal.listed(later, 2)).hasSize(2).startsWith(withPeople.code());
    }

    @Test
    void aLateWriteOfAnOlderCopyDoesNotUnlistARoom() {
        Room listed = played();
        RoomState unlisted = Table.bridge("UDD").room().state();
        long later = table.now() + 500;
        journal.visited(List.of(listed), later);

        journal.visited(
                List.of(new Room(listed.code(), listed.position() - 1, 0, 0, null, unlisted, listed.receipts())),
                later);
        assertThat(journal.listed(later, 10)).contains(listed.code());

        journal.visited(
                List.of(new Room(listed.code(), listed.position(), 0, 0, null, unlisted, listed.receipts())), later);
        assertThat(journal.listed(later, 10)).doesNotContain(listed.code());
    }
}

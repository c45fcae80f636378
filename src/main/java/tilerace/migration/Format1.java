package tilerace.migration;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Move;
import tilerace.game.Skill;
import tilerace.game.Status;
import tilerace.game.survival.Stake;
import tilerace.room.Cause;
import tilerace.room.ClubRecord;
import tilerace.room.Receipt;
import tilerace.room.Receipts;
import tilerace.round.Clocks;
import tilerace.round.Pauses;
import tilerace.round.Schedule;
import tilerace.time.Timeline;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The rows of format 1. The first release wrote fewer fields, so those that came later can be absent. Records that are
 * the same in format 2 are not repeated here.
 */
final class Format1 {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            // A field that is not listed here would be lost without a word.
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Format1() {}

    static <T> T read(String row, Class<T> type) {
        return JSON.readValue(row, type);
    }

    static <T> List<T> orNone(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    record OldRoom(
            String code,
            long position,
            long seq,
            long at,
            @Nullable Timeline timeline,
            OldState parts,
            OldReceipts receipts) {}

    record OldReceipts(Map<String, List<Receipt>> byGuest) {
        Receipts converted() {
            Receipts receipts = Receipts.NONE;
            for (List<Receipt> ofGuest : byGuest.values()) {
                for (Receipt receipt : ofGuest) {
                    receipts = receipts.with(receipt, guest -> true);
                }
            }
            return receipts;
        }
    }

    record OldState(
            String host,
            OldSettings settings,
            @Nullable OldRound round,
            List<OldSeat> seats,
            Ledger ledger,
            @Nullable OldOwnWords ownWords,
            @Nullable List<OldWord> wordList) {}

    record OldCommit(long position, @Nullable Receipt receipt, List<OldChange> changes) {}

    record OldChange(
            long seq,
            long at,
            @Nullable Timeline timeline,
            Cause cause,
            @Nullable String host,
            @Nullable OldSettings settings,
            @Nullable OldRound round,
            List<OldSeat> seats,
            List<String> gone,
            @Nullable Ledger ledger,
            @Nullable OldOwnWords ownWords,
            @Nullable List<OldWord> wordList) {}

    record OldSettings(Map<String, Object> values) {}

    record Ledger(
            Map<String, Object> chosen,
            OldHistory history,
            List<String> kicked,
            String invitation,
            boolean hostHasSat,
            @Nullable Sanctions sanctions,
            @Nullable List<FormerSeat> formerSeats,
            @Nullable List<SavedDay> savedDays) {

        Optional<Sanction> find(String guest, String sanction) {
            return Stream.ofNullable(sanctions)
                    .flatMap(all -> all.entries().stream())
                    .filter(entry ->
                            entry.guest().equals(guest) && entry.sanction().equals(sanction))
                    .findFirst();
        }
    }

    /** A date is followed by its list, such as {@code ko-6}, unless that is the one of five English letters. */
    record OldHistory(List<String> secrets, List<String> dates) {}

    record Sanctions(List<Sanction> entries, @Nullable List<Grant> grants) {}

    /** For a kick, {@code name} and {@code score} are what it took away. */
    record Sanction(String guest, String sanction, @Nullable String name, int score) {}

    record Grant(String from, String to, long seq) {}

    record FormerSeat(String id, int score, @Nullable OldRecord record) {}

    record SavedDay(OldRound round, List<OldSeat> seats, boolean cutShort) {}

    record OldRound(
            int number,
            boolean over,
            OldSettings settings,
            String secret,
            @Nullable Daily daily,
            Schedule.@Nullable Series series,
            @Nullable Long clubDay,
            Clocks clocks,
            @Nullable OldCrossing crossing,
            @Nullable Pauses pauses,
            @Nullable OldPuzzle puzzle,
            boolean sharedRanks,
            @Nullable String opener) {}

    record OldCrossing(int step, int pot, String path) {}

    record OldPuzzle(
            String language,
            int length,
            @Nullable String hint,
            @Nullable String spelling,
            @Nullable String meaning,
            @Nullable String setter) {}

    record OldSeat(
            String id,
            String name,
            long since,
            int score,
            boolean left,
            @Nullable Skill skill,
            @Nullable OldRecord record,
            @Nullable OldPlayer player,
            @Nullable Integer team,
            @Nullable String sanction,
            boolean wordReady,
            @Nullable Claims claims) {}

    record Claims(List<String> waiting, @Nullable String grantedTo) {}

    record OldRecord(
            int played,
            int firsts,
            List<Integer> distribution,
            int streak,
            int bestStreak,
            long lastSolvedDay,
            @Nullable List<ClubRecord.Result> recent) {}

    record OldPlayer(
            String id,
            OldBoard board,
            int version,
            boolean onTurn,
            @Nullable String pick,
            int misses,
            long thinkingMillis,
            int arrival,
            @Nullable Integer rank,
            @Nullable Stake stake,
            @Nullable Integer wordsLeft) {}

    record OldBoard(Status status, int tries, List<Move> moves, int stepsShort) {}

    record OldOwnWords(
            int listSize,
            String played,
            @Nullable String listAuthor,
            @Nullable String listHolder,
            List<OldWaiting> waiting,
            boolean hostReady) {}

    record OldWaiting(String setter, OldWord entry) {}

    record OldWord(String word, @Nullable String meaning) {}
}

package tilerace.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import tilerace.room.live.DamagedData;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The stored form of commits and snapshots: their records as JSON. The names of their components and enum
 * constants are therefore part of the format. One may be added, and reads as null, 0 or false from older rows. To
 * rename or remove one, raise {@link #FORMAT} and convert older rows here.
 */
public final class Rows {
    public static final int FORMAT = 1;

    /**
     * Every name that a row can hold, after the name of the component that holds it. Jackson would read a renamed
     * component as absent without complaint, so {@code RowsTest} fails when the records differ from this list.
     */
    static final String STORED_NAMES = """
            snapshot: code position seq at timeline parts receipts
            timeline: breaks stepped downtime upAt
            parts: host settings round seats ledger ownWords wordList
            receipts: byGuest
            byGuest: guest id seq
            commit: position receipt changes
            receipt: guest id seq
            changes: seq at timeline cause host settings round seats gone ledger ownWords wordList
            cause: type by reason
            type: joined left host configured unpaused paused assigned cleared unkicked renamed started moved picked revealed resigned timedOut resumed ended words claimed granted
            reason: left kicked removed
            settings: values
            ledger: chosen history kicked invitation hostHasSat sanctions formerSeats savedDays
            savedDays: round seats cutShort
            formerSeats: id score record
            sanctions: entries grants
            grants: from to seq
            entries: guest sanction name score
            history: secrets dates
            round: number over settings secret daily series clubDay clocks crossing pauses puzzle sharedRanks opener
            pauses: since past
            past: from until
            puzzle: language length hint spelling meaning setter
            crossing: step pot path
            daily: date day
            series: number of
            clocks: startsAt endsAt turnOpenedAt turnEndsAt nextAt
            seats: id name since score left skill record player team sanction wordReady claims
            claims: waiting grantedTo
            sanction: RENAMED KICKED
            skill: EASY NORMAL HARD
            record: played firsts distribution streak bestStreak lastSolvedDay recent
            recent: day tries
            player: id board version onTurn pick misses thinkingMillis arrival rank stake wordsLeft
            stake: lives points
            board: status tries moves stepsShort
            status: PLAYING FALLEN SOLVED FAILED QUIT
            moves: move result at spelling
            ownWords: listSize played listAuthor listHolder waiting hostReady
            waiting: setter entry
            entry: word meaning
            wordList: word meaning
            """;

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .changeDefaultVisibility(visibility -> visibility.withIsGetterVisibility(JsonAutoDetect.Visibility.NONE))
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private Rows() {}

    public static String write(Record value) {
        return JSON.writeValueAsString(value);
    }

    public static <T> T read(int format, String body, Class<T> type) {
        if (format != FORMAT) {
            throw new DamagedData(
                    "A row has format " + format + ", from an older or a newer version of Tilerace", null);
        }
        try {
            return JSON.readValue(body, type);
        } catch (JacksonException unreadable) {
            // Not Jackson's message, which may quote a secret.
            throw new DamagedData("A row is not in the stored format", unreadable);
        }
    }
}

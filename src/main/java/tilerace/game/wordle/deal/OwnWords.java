package tilerace.game.wordle.deal;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.Cause;
import tilerace.room.Part;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;

/**
 * How far a room is through its list, and the words that players have set.
 *
 * @param listSize how many entries of the list the room's language can play
 * @param played a bit for each word of the list, in Base64
 * @param listAuthor who put the list
 * @param listHolder the author, or whoever was handed the room from them
 * @param waiting oldest first
 * @param hostReady whether one of those is the host's, who may have no seat to show it
 */
@RecordBuilder
public record OwnWords(
        int listSize,
        String played,
        @Nullable String listAuthor,
        @Nullable String listHolder,
        List<Waiting> waiting,
        boolean hostReady)
        implements Part, OwnWordsBuilder.With {

    public static final OwnWords NONE = new OwnWords(0, "", null, null, List.of(), false);

    /** Marks a seat whose guest has a word waiting. */
    public static final String READY = "wordReady";

    /** @param language the room's when the word was set */
    public record Waiting(String setter, String language, OwnWord entry) {
        /** The same word, of whoever holds its setter's seat now. */
        Waiting followingSeat(RoomState before, RoomState next) {
            return before.occupied(setter)
                    .flatMap(was -> next.seats().stream()
                            .filter(seat -> seat.member().id() == was.member().id())
                            .findFirst())
                    .map(seat -> new Waiting(seat.guest(), language, entry))
                    .orElse(this);
        }

        /** A word that the room's present language can't play is not lost, but played in the one it was set in. */
        Reading reading(Settings settings) {
            Alphabet room = WordSettings.alphabet(settings);
            Reading reading = OwnWord.read(entry.word(), room);
            return reading.playable() ? reading : OwnWord.read(entry.word(), Alphabet.of(language, room.accents()));
        }
    }

    /** It has no field that could hold a word. */
    private record Counts(
            int listSize,
            int listLeft,
            int waiting,
            @Nullable Boolean hostReady) {}

    @Override
    public Map<String, Object> shown() {
        int left = listSize - playedIndexes().cardinality();
        return Map.of("words", new Counts(listSize, left, waiting.size(), hostReady ? true : null));
    }

    /** Its holders may read the list, and can let the seated study it. */
    public static boolean readable(RoomState state, String guest) {
        OwnWords own = state.part(OwnWords.class);
        return own.mayReadList(guest)
                || (state.settings().get(RoomSettings.STUDY)
                        && state.occupied(guest).isPresent()
                        && own.mayReadList(state.owner()));
    }

    public boolean mayReadList(String guest) {
        return guest.equals(listAuthor) || guest.equals(listHolder);
    }

    BitSet playedIndexes() {
        return BitSet.valueOf(Base64.getDecoder().decode(played));
    }

    OwnWords having(BitSet indexesPlayed) {
        return withPlayed(Base64.getEncoder().encodeToString(indexesPlayed.toByteArray()));
    }

    /** Counts the entries that the room can play. Only those keep their mark of having been played. */
    OwnWords counting(WordList list, Settings settings) {
        BitSet playable = list.playable(WordSettings.alphabet(settings));
        BitSet stillPlayed = playedIndexes();
        stillPlayed.and(playable);
        return withListSize(playable.cardinality()).having(stillPlayed);
    }

    static boolean maySet(RoomState state, String guest) {
        return guest.equals(state.host())
                || guest.equals(state.owner())
                || state.occupied(guest).isPresent();
    }

    /**
     * Follows a change of the room. The list starts afresh for a new class, is read again in a new language, and goes
     * with the room when its holder hands that over. A waiting word goes with its setter's seat, and stops waiting when
     * they have none, or when the room comes to forbid it.
     */
    static RoomState reconciled(RoomState before, RoomState next, Cause cause) {
        OwnWords own = next.part(OwnWords.class);
        if (cause.endsClass()) {
            own = own.withPlayed("");
        }
        if (!before.settings().get(Setting.LANGUAGE).equals(next.settings().get(Setting.LANGUAGE))) {
            own = own.counting(next.part(WordList.class), next.settings());
        }
        if (!before.owner().equals(next.owner()) && own.mayReadList(before.owner())) {
            own = own.withListHolder(next.owner());
        }
        if (own.waiting.isEmpty() && before.part(OwnWords.class).waiting.isEmpty()) {
            return next.with(own);
        }
        boolean filters =
                next.settings().get(Setting.FAMILY_FRIENDLY) && !next.settings().equals(before.settings());
        List<Waiting> waiting = own.waiting.stream()
                .map(word -> word.followingSeat(before, next))
                .filter(word ->
                        maySet(next, word.setter()) && !(filters && word.entry().rude(word.reading(next.settings()))))
                .toList();
        Set<String> setters = waiting.stream().map(Waiting::setter).collect(Collectors.toSet());
        return next.with(own.withWaiting(waiting).withHostReady(setters.contains(next.host())))
                .eachSeat(seat -> seat.marked(READY, setters.contains(seat.guest())));
    }
}

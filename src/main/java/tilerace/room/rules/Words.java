package tilerace.room.rules;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilerace.game.OwnWord;
import tilerace.game.Setting;
import tilerace.room.Cause;
import tilerace.room.OwnWords;
import tilerace.room.Reason;
import tilerace.room.RoomState;
import tilerace.round.EventType;

/** The commands that give a room words of its own. */
public final class Words {
    private Words() {}

    /** Replaces the room's list. A word that is in both keeps its mark, so correcting the list repeats none. */
    public record PutList(List<OwnWord> words) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            Set<String> playedWords = state.ownWords().playedIndexes().stream()
                    .mapToObj(index -> state.wordList().get(index).word())
                    .collect(Collectors.toSet());
            var played = new BitSet();
            IntStream.range(0, words.size())
                    .filter(index -> playedWords.contains(words.get(index).word()))
                    .forEach(played::set);
            OwnWords own = state.ownWords().withList(words.size(), guest).withPlayed(played);
            draft.change(
                    Cause.of(EventType.WORDS, guest), state.withWordList(words).with(own));
        }
    }

    public record SetWord(String word, @Nullable String hint) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            if (!maySet(state, guest)) {
                throw Reason.NOT_PLAYING_SEAT.refusal();
            }
            OwnWord accepted = draft.context().catalog().ownWordRules().accept(word, hint);
            // Capitals show where one word ends inside another, and the accepted word has none.
            if (state.settings().forbids(word)
                    || isForbidden(accepted, state, draft.context().catalog())) {
                throw Reason.BAD_WORD_RUDE.refusal();
            }
            OwnWords own = state.ownWords();
            List<OwnWords.Waiting> waiting = own.waitingWith(new OwnWords.Waiting(guest, accepted));
            draft.change(Cause.of(EventType.WORDS, guest), state.with(own.withWaiting(waiting, state.host())));
        }
    }

    /** Drops the waiting words that these settings would have refused. */
    static RoomState withoutForbidden(RoomState state, GameCatalog catalog) {
        List<OwnWords.Waiting> allowed = state.ownWords().waiting().stream()
                .filter(word -> !isForbidden(word.entry(), state, catalog))
                .toList();
        return state.with(state.ownWords().withWaiting(allowed, state.host()));
    }

    private static boolean isForbidden(OwnWord word, RoomState state, GameCatalog catalog) {
        return state.settings().get(Setting.FAMILY_FRIENDLY)
                && catalog.ownWordRules().isRude(word);
    }

    private static boolean maySet(RoomState state, String guest) {
        return guest.equals(state.host()) || state.occupied(guest).isPresent();
    }

    /**
     * Drops the words of those who have lost their seat, and marks the seats that have one waiting. Every change passes
     * through here, so that no way of taking or leaving a seat can forget it.
     */
    static RoomState reconciled(RoomState before, RoomState next) {
        if (before.ownWords().waiting().isEmpty() && next.ownWords().waiting().isEmpty()) {
            return next;
        }
        List<OwnWords.Waiting> waiting = next.ownWords().waiting().stream()
                .filter(word -> maySet(next, word.setter()))
                .toList();
        Set<String> setters = waiting.stream().map(OwnWords.Waiting::setter).collect(Collectors.toSet());
        return next.with(next.ownWords().withWaiting(waiting, next.host()))
                .eachSeat(seat -> seat.withWordReady(setters.contains(seat.id())));
    }
}

package tilerace.game.wordle.deal;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.rules.Command;
import tilerace.room.rules.Draft;

/** Replaces the room's list. A word that is in both keeps its mark, so correcting the list repeats none. */
public record PutList(List<OwnWord> words) implements Command {
    @Override
    public void decide(Draft draft, String guest) {
        RoomState state = draft.state();
        state.hosts().requireOwner(guest);
        OwnWords own = state.part(OwnWords.class);
        List<OwnWord> earlier = state.part(WordList.class).words();
        Alphabet room = WordSettings.alphabet(state.settings());
        Set<String> playedWords = own.playedIndexes().stream()
                .mapToObj(index -> OwnWord.read(earlier.get(index).word(), room).key())
                .collect(Collectors.toSet());
        var played = new BitSet();
        IntStream.range(0, words.size())
                .filter(index -> playedWords.contains(
                        OwnWord.read(words.get(index).word(), room).key()))
                .forEach(played::set);
        var list = new WordList(words);
        draft.change(
                Cause.of(WordDealer.WORDS, guest),
                state.with(list)
                        .with(own.withListAuthor(guest)
                                .withListHolder(guest)
                                .having(played)
                                .counting(list, state.settings())));
    }
}

package tilerace.game.wordle.deal;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        Set<String> playedWords = own.playedIndexes().stream()
                .mapToObj(index -> earlier.get(index).word())
                .collect(Collectors.toSet());
        var played = new BitSet();
        IntStream.range(0, words.size())
                .filter(index -> playedWords.contains(words.get(index).word()))
                .forEach(played::set);
        draft.change(
                Cause.of(WordDealer.WORDS, guest),
                state.with(new WordList(words))
                        .with(own.withListSize(words.size())
                                .withListAuthor(guest)
                                .withListHolder(guest)
                                .having(played)));
    }
}

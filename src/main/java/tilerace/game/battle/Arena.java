package tilerace.game.battle;

import java.util.List;
import tilerace.game.Sequence;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.Words;

/**
 * What a Battle is dealt.
 *
 * @param puzzles more than anybody can play. The end of the round drops those that nobody reached.
 * @param ring the guests who were seated at the start, each hunting the next
 */
public record Arena(List<Word> puzzles, List<String> ring) implements Sequence {

    @Override
    public Shown position(int index, boolean own) {
        return new Words(puzzles).position(index, own);
    }
}

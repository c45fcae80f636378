package tilerace.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Something that a player did, and how often, which may earn an award. The kind is sent, and pages name it. */
public record Feat(String kind, int count) {
    /** The puzzles that a board solved in half of its tries, and those that took all. */
    public static List<Feat> ofSolves(Board board, int mostTries) {
        List<Board.Finished> puzzles = board.past().isEmpty()
                ? List.of(new Board.Finished(board.status() == Status.SOLVED, board.moves()))
                : board.past();
        return puzzles.stream()
                .filter(Board.Finished::solved)
                .map(puzzle -> puzzle.moves().size())
                .filter(tries -> tries <= mostTries / 2 || tries == mostTries)
                .map(tries -> new Feat(tries == mostTries ? "lastTries" : "quickSolves", 1))
                .toList();
    }

    /** One for each kind that happened, with its counts added up. */
    public static List<Feat> totals(List<Feat> feats) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        feats.forEach(feat -> counts.merge(feat.kind(), feat.count(), Integer::sum));
        return counts.entrySet().stream()
                .filter(each -> each.getValue() > 0)
                .map(each -> new Feat(each.getKey(), each.getValue()))
                .toList();
    }
}

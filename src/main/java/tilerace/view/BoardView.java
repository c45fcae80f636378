package tilerace.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Move;
import tilerace.game.Puzzle;
import tilerace.game.Sequence;
import tilerace.game.Status;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;

/**
 * @param position in a sequence of puzzles
 * @param details what the game keeps about the board
 * @param atPace what the pace keeps about its player
 * @param solution in a player's own view alone, where people play whenever they like and this one has played to the end.
 *     Also for everybody, once the round is over, on a board that had a puzzle of its own.
 */
public record BoardView(
        int version,
        Status status,
        boolean onTurn,
        int tries,
        List<MoveView> moves,
        @JsonUnwrapped Puzzle.@Nullable Shown position,
        @Nullable List<PastView> past,
        @Nullable Integer rank,
        @Nullable List<Integer> standing,
        @Nullable Boolean picked,
        @Nullable String pick,
        @Nullable String pickSpelling,
        @Nullable Long thinkingMillis,
        @Nullable Integer misses,
        @Nullable Long awaitedSince,
        @JsonUnwrapped Board.@Nullable Details details,
        @JsonUnwrapped @Nullable Record atPace,
        @JsonUnwrapped Puzzle.@Nullable Solution solution) {

    static BoardView of(Player player, Visibility visibility, @Nullable Round round) {
        Board board = player.board();
        Board.Details details = board.details();
        AcceptedMove pick = player.pick();
        RivalsSee level = visibility.on(player);
        boolean own = visibility.owns(player);
        Sequence sequence = round != null && round.puzzle() instanceof Sequence several ? several : null;
        AcceptedMove shownPick = (own && !visibility.hidesAnswer()) || visibility.picks() ? pick : null;
        return new BoardView(
                player.version(),
                board.status(),
                player.onTurn(),
                board.tries(),
                moves(board, level, visibility.hidesAnswer() && player.is(Status.SOLVED)),
                sequence == null ? null : sequence.position(sequence.indexOf(board), own || visibility.picks()),
                sequence == null ? null : PastView.of(board, sequence, level, visibility.picks()),
                player.rank(),
                player.standing().isEmpty() ? null : player.standing(),
                pick == null ? null : true,
                shownPick == null ? null : shownPick.move(),
                shownPick == null ? null : shownPick.spelling(),
                player.thinkingMillis() == 0 ? null : player.thinkingMillis(),
                player.misses() == 0 ? null : player.misses(),
                awaitedSince(player),
                details != null && details.shown(level != RivalsSee.PROGRESS, visibility.audience()) ? details : null,
                player.details() == null ? null : player.details().shown(player.open()),
                round == null || sequence != null ? null : solution(player, own, round));
    }

    private static Puzzle.@Nullable Solution solution(Player player, boolean own, Round round) {
        Puzzle puzzle = round.puzzle().forPlayer(player.id());
        boolean told =
                round.asynchronous() ? own && player.playedToTheEnd() : round.over() && !puzzle.equals(round.puzzle());
        return told ? puzzle.solution() : null;
    }

    /** It is left out where the last move tells as much, which in a race is nearly always. */
    private static @Nullable Long awaitedSince(Player player) {
        Long since = player.awaitedSince();
        boolean told = player.board()
                .lastMove()
                .map(Move::at)
                .filter(at -> at.equals(since))
                .isPresent();
        return player.onTurn() && !told ? since : null;
    }

    private static List<MoveView> moves(Board board, RivalsSee level, boolean hidesLast) {
        List<MoveView> moves = new ArrayList<>(board.moves().size());
        for (Move move : board.moves()) {
            boolean hidden = hidesLast
                    && level == RivalsSee.MOVES
                    && moves.size() == board.moves().size() - 1;
            moves.add(MoveView.of(move, hidden ? RivalsSee.RESULTS : level));
        }
        return moves;
    }
}

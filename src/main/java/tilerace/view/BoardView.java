package tilerace.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Status;
import tilerace.room.format.RoomFormat;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.Stake;

/**
 * {@code solution}, with its {@code spelling} and {@code meaning}, is in a player's own view alone, where the room's
 * format tells it before the round is over.
 */
public record BoardView(
        int version,
        Status status,
        boolean onTurn,
        int tries,
        List<MoveView> moves,
        @Nullable Integer rank,
        @Nullable Boolean picked,
        @Nullable String pick,
        @Nullable Integer stepsShort,
        @Nullable Long thinkingMillis,
        @Nullable Integer misses,
        @Nullable Integer lives,
        @Nullable Integer points,
        @Nullable Integer wordsLeft,
        @Nullable String solution,
        @Nullable String spelling,
        @Nullable String meaning) {

    static BoardView of(Player player, Visibility visibility, @Nullable Round round) {
        Board board = player.board();
        Stake stake = player.stake();
        RivalsSee level = visibility.on(player);
        boolean own = visibility.owns(player);
        boolean toldTheWord =
                own && round != null && RoomFormat.of(round.settings()).tellsSolution(player);
        Puzzle told = toldTheWord ? requireNonNull(round).puzzle() : null;
        return new BoardView(
                player.version(),
                board.status(),
                player.onTurn(),
                board.tries(),
                Lists.map(board.moves(), move -> MoveView.of(move, level)),
                player.rank(),
                player.pick() == null ? null : true,
                own || visibility.picks() ? player.pick() : null,
                board.stepsShort() == 0 || level == RivalsSee.PROGRESS ? null : board.stepsShort(),
                player.thinkingMillis() == 0 ? null : player.thinkingMillis(),
                player.misses() == 0 ? null : player.misses(),
                stake == null ? null : stake.lives(),
                stake == null ? null : stake.points(),
                visibility.audience() ? player.wordsLeft() : null,
                toldTheWord ? requireNonNull(round).secret() : null,
                told == null ? null : told.spelling(),
                told == null ? null : told.meaning());
    }
}

package tilerace.view;

import org.jspecify.annotations.Nullable;
import tilerace.game.Move;
import tilerace.round.RivalsSee;

public record MoveView(
        @Nullable String move,
        @Nullable String result,
        long at,
        @Nullable String spelling) {
    static MoveView of(Move move, RivalsSee level) {
        return switch (level) {
            case MOVES -> new MoveView(move.move(), move.result(), move.at(), move.spelling());
            case RESULTS -> new MoveView(null, move.result(), move.at(), null);
            case PROGRESS, NOTHING -> new MoveView(null, null, move.at(), null);
        };
    }
}

package tilerace.room.mode;

import java.util.List;
import tilerace.game.Game;
import tilerace.game.Lists;
import tilerace.game.SoloGame;
import tilerace.round.Pace;
import tilerace.round.SoloPace;

/** A game at a pace, and the source of its puzzles. The {@code game} and {@code pace} settings choose one. */
public record Mode(Game game, Pace pace, Dealer dealer) {
    /** The game as a race, in turns and in lockstep. */
    public static List<Mode> atUsualPaces(SoloGame game, Dealer dealer) {
        return Lists.map(SoloPace.all(game), pace -> new Mode(game, pace, dealer));
    }
}

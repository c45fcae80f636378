package tilerace.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilerace.round.RivalsSee;
import tilerace.round.RoundSettings;

/** The moves of a finished round, written down for a review. */
public final class Script {
    private final SoloGame game;
    private final String secret;
    private final Map<String, Object> settings;
    private final Map<String, Solo> boards = new HashMap<>();
    private final List<Played> played = new ArrayList<>();
    private long seq;

    public Script(SoloGame game, String secret, Map<String, Object> settings) {
        this.game = game;
        this.secret = secret;
        this.settings = settings;
    }

    public Script then(String player, String... moves) {
        for (String move : moves) {
            seq++;
            meanwhile(player, move);
        }
        return this;
    }

    /** A move in the same event as the one before, as in lockstep. */
    public Script meanwhile(String player, String move) {
        if (!boards.containsKey(player)) {
            // Everybody in a script is there from the start.
            played.add(
                    0,
                    new Played(
                            0,
                            player,
                            new Solo(game, secret, settings).board(),
                            Solo.puzzle(game, secret, new Settings(settings))));
        }
        Solo solo = boards.computeIfAbsent(player, id -> new Solo(game, secret, settings));
        Board board = solo.play(move).board();
        played.add(new Played(seq, player, board, Solo.puzzle(game, secret, new Settings(settings))));
        return this;
    }

    public Map<String, List<ReviewNote>> review(boolean movesWereShared) {
        return reviewBy(game, movesWereShared);
    }

    public Map<String, List<ReviewNote>> reviewBy(Game reviewer, boolean movesWereShared) {
        return reviewer.review(
                played,
                Solo.puzzle(game, secret, new Settings(settings)),
                new Settings(settings)
                        .with(RoundSettings.RIVALS_SEE, movesWereShared ? RivalsSee.MOVES : RivalsSee.RESULTS));
    }
}

package tilerace.game.bridge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Move;
import tilerace.game.Skill;
import tilerace.game.Status;

/** Walks on the panels that it has seen hold, unless it forgets one, and tosses a coin elsewhere. */
final class BridgeBot implements Bot {
    private final Map<Integer, Direction> holding = new HashMap<>();
    private final int forgetsPercent;
    private final RandomGenerator random;

    BridgeBot(Skill skill, RandomGenerator random) {
        this.forgetsPercent = switch (skill) {
            case EASY -> 20;
            case NORMAL -> 7;
            case HARD -> 0;
        };
        this.random = random;
    }

    @Override
    public void observe(List<Move> moves) {
        for (int step = 0; step < moves.size(); step++) {
            Move move = moves.get(step);
            if (move.move() != null) {
                Direction chosen = Direction.of(move.move());
                holding.put(step, move.result().equals(Bridge.HELD) ? chosen : chosen.opposite());
            }
        }
    }

    @Override
    public String choose(Board own) {
        if (own.status() == Status.FALLEN) {
            return BridgeGame.RETRY;
        }
        Direction known = holding.get(own.moves().size());
        if (known == null || random.nextInt(100) < forgetsPercent) {
            return Direction.drawn(random).letter();
        }
        return known.letter();
    }

    @Override
    public Pause pause(Board own) {
        boolean onKnownGround = own.status() == Status.PLAYING
                && holding.containsKey(own.moves().size());
        return onKnownGround ? new Pause(500, 900) : new Pause(1000, 1800);
    }
}

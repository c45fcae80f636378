package tilerace.game.battle;

import java.util.List;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Move;
import tilerace.game.Skill;

/** Guesses as the word game's bot does. Here speed is strength, so it takes as long over a guess as people do. */
record BattleBot(Bot guesser, Skill skill) implements Bot {

    @Override
    public void observe(List<Move> moves) {
        guesser.observe(moves);
    }

    @Override
    public String choose(Board own) {
        return guesser.choose(own);
    }

    @Override
    public Pause pause(Board own) {
        int usualMillis = switch (skill) {
            case EASY -> 25_000;
            case NORMAL -> 15_000;
            case HARD -> 11_000;
        };
        // An opening word needs only to be typed.
        int millis = own.moves().isEmpty() ? usualMillis / 3 : usualMillis;
        return new Pause(millis * 2 / 3, millis * 4 / 3);
    }
}

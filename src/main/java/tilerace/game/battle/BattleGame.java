package tilerace.game.battle;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Bot;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.WordleGame;
import tilerace.room.mode.Mode;

/** The word game as Battle plays it: with one more setting, and with slower bots. */
public final class BattleGame extends WordleGame {
    static final Setting<Integer> LIFE_SECONDS = Setting.number("lifeSeconds", 5, 300, 120);

    private BattleGame(Dictionaries dictionaries) {
        super(dictionaries);
    }

    public static Mode mode(Dictionaries dictionaries) {
        var game = new BattleGame(dictionaries);
        return new Mode(game, new BattlePace(game), new BattleDealer(dictionaries));
    }

    @Override
    public List<Setting<?>> settings() {
        return Lists.plus(super.settings(), LIFE_SECONDS);
    }

    @Override
    public Settings enforce(Settings settings, Set<String> chosen) {
        return super.enforce(WordSettings.forSeveralWords(settings, chosen), chosen);
    }

    @Override
    public Bot bot(Skill skill, Puzzle.@Nullable Shown puzzle, Settings settings, RandomGenerator random) {
        return new BattleBot(super.bot(skill, puzzle, settings, random), skill);
    }
}

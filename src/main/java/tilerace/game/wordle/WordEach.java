package tilerace.game.wordle;

import java.util.Set;
import tilerace.game.Settings;
import tilerace.round.RivalsSee;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;

/** The audience has a word of its own, so that a streamer and their chat can watch each other play. */
final class WordEach {

    private WordEach() {}

    /** The two words must be of one shape, and nobody's moves may be taken for clues to the other's. */
    static Settings enforce(Settings settings, Set<String> chosen) {
        Settings next =
                chosen.contains(WordleGame.WORD.name()) ? settings : settings.with(WordleGame.WORD, WordSource.RANDOM);
        if (RoundSettings.sharesMoves(next) && !chosen.contains(RoundSettings.RIVALS_SEE.name())) {
            next = next.with(RoundSettings.RIVALS_SEE, RivalsSee.RESULTS);
        }
        if (next.get(WordleGame.WORD) != WordSource.RANDOM || RoundSettings.sharesMoves(next)) {
            throw ErrorCode.BAD_SETTINGS.because("wordEach").refusal();
        }
        return next;
    }
}

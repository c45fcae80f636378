package tilerace.game.wordle.letters;

import java.util.Set;
import java.util.stream.Collectors;
import tilerace.text.RudeWords;

/** Korean tiles can spell more than one word, so a guess is also compared tile by tile with the rude ones. */
public final class RudeGuesses {
    private static final Set<String> KOREAN = RudeWords.all().stream()
            .flatMap(word -> Hangul.split(word).stream())
            .collect(Collectors.toSet());

    private RudeGuesses() {}

    public static boolean isRude(String tiles, String written, Alphabet alphabet) {
        return KOREAN.contains(tiles) || RudeWords.in(written, alphabet.language());
    }
}

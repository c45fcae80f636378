package tilerace.words;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;

/** Builds a dictionary from the bundled lists, or from files given in their place. */
public final class WordLists {

    private WordLists() {}

    /**
     * Null stands for the bundled list.
     *
     * @throws tilerace.text.Refusal naming the file and what is wrong with it
     */
    public static Dictionary load(Shape shape, @Nullable Path words, @Nullable Path guesses, FileOptions options) {
        List<String> everyday = BundledLists.answers(shape);
        List<String> answers = words == null ? everyday : new WordFile(words, shape, options).words();
        // The bundled guesses leave out the bundled answers, which must stay guessable beside a teacher's own.
        List<String> extraGuesses = guesses == null
                ? Stream.concat(everyday.stream(), BundledLists.guesses(shape).stream())
                        .toList()
                : new WordFile(guesses, shape, options).words();
        return Dictionary.of(shape, answers, extraGuesses);
    }
}

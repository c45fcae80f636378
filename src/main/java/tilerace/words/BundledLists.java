package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;

/** The lists in the jar. Each is loaded when it is first played, and then kept. */
public final class BundledLists implements Dictionaries {
    private final Map<Shape, Dictionary> loaded = new ConcurrentHashMap<>();

    public BundledLists() {}

    /** With one list in the place of the bundled one of its shape. */
    public BundledLists(Dictionary own) {
        loaded.put(own.shape(), own);
    }

    @Override
    public Optional<Dictionary> find(Shape shape) {
        return shape.isOffered()
                ? Optional.of(
                        loaded.computeIfAbsent(shape, unused -> Dictionary.of(shape, answers(shape), guesses(shape))))
                : Optional.empty();
    }

    static List<String> answers(Shape shape) {
        return lines(shape, "words.txt");
    }

    /** The words that can be guessed, but are never the answer. */
    static List<String> guesses(Shape shape) {
        return lines(shape, "guesses.txt");
    }

    private static List<String> lines(Shape shape, String kind) {
        String name = shape.isClassic() ? kind : shape.name() + "-" + kind;
        try (InputStream list = Objects.requireNonNull(BundledLists.class.getResourceAsStream(name), name)) {
            return new String(list.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

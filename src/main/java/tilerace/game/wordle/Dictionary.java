package tilerace.game.wordle;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tilerace.game.Daily;

/** The words of one shape that can be the answer, and those that can only be guessed. It gives words as tiles. */
public final class Dictionary {

    private final Shape shape;
    private final List<String> calendar;
    private final List<String> answers;
    private final Set<String> answerSet;
    private final Map<String, String> writtenByTiles = new LinkedHashMap<>();
    private final Solver wideSolver;
    private final Solver strictSolver;

    private Dictionary(Shape shape, List<String> writtenAnswers, List<String> extraGuesses) {
        this.shape = shape;
        this.calendar = writtenAnswers.stream().map(this::add).toList();
        this.answers = List.copyOf(writtenByTiles.keySet());
        this.answerSet = Set.copyOf(answers);
        extraGuesses.forEach(this::add);
        this.wideSolver = new Solver(shape, answers, guesses(true));
        this.strictSolver = new Solver(shape, answers, answers);
    }

    /**
     * Takes words as they are written, in lower case. The answers keep their order and their repeats, which decide the
     * word of each day. Of two words with the same tiles, the first gives the spelling.
     */
    public static Dictionary of(Shape shape, List<String> answers, List<String> extraGuesses) {
        if (answers.isEmpty()) {
            throw new IllegalArgumentException("A dictionary needs at least one answer.");
        }

        return new Dictionary(shape, answers, extraGuesses);
    }

    private String add(String word) {
        // This runs for every word at the start, before the JVM is warm, so it does without streams.
        String tiles = shape.alphabet().tiles(word).orElse("");
        if (tiles.length() != shape.length() || !word.toLowerCase(Locale.ROOT).equals(word)) {
            throw misfit(word);
        }
        writtenByTiles.putIfAbsent(tiles, word);
        return tiles;
    }

    private static IllegalArgumentException misfit(String word) {
        return new IllegalArgumentException("Not a lower-case word of the list's alphabet and length: " + word);
    }

    static long dayNumber(LocalDate date) {
        return ChronoUnit.DAYS.between(Daily.FIRST_DATE, date);
    }

    public Shape shape() {
        return shape;
    }

    public String wordOf(LocalDate date) {
        return calendar.get(Math.floorMod(dayNumber(date), calendar.size()));
    }

    /** The puzzle of that day. */
    public Word word(LocalDate date) {
        return word(wordOf(date)).withDaily(new Daily(date.toString(), dayNumber(date)));
    }

    public Word word(String tiles) {
        return Word.of(shape.alphabet(), tiles, spelling(tiles).orElse(null));
    }

    /** The answers as listed, repeats included. */
    public List<String> calendar() {
        return calendar;
    }

    /** Each word that may be guessed, once, answers first. */
    public List<String> guesses(boolean wide) {
        return wide ? List.copyOf(writtenByTiles.keySet()) : answers;
    }

    /** How the tiles are written, where that differs from the tiles themselves. */
    public Optional<String> spelling(String tiles) {
        return Optional.ofNullable(writtenByTiles.get(tiles))
                .filter(written -> !written.equals(tiles))
                .or(() -> shape.alphabet().spell(tiles));
    }

    public String written(String tiles) {
        return spelling(tiles).orElse(tiles);
    }

    /** Each answer, once. */
    public List<String> answers() {
        return answers;
    }

    boolean allows(String guess, boolean wide) {
        return wide ? writtenByTiles.containsKey(guess) : answerSet.contains(guess);
    }

    Solver solver(boolean wide) {
        return wide ? wideSolver : strictSolver;
    }
}

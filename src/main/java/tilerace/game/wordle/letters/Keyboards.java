package tilerace.game.wordle.letters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Arranges a language's tiles as its speakers' keyboards do. {@code scripts/keyboards} writes the layouts. */
final class Keyboards {
    private static final int MOST_IN_EXTRA_ROW = 11;

    private record Layout(String language, List<String> rows) {
        String letters() {
            return String.join("", rows);
        }
    }

    private static final List<Layout> LAYOUTS = read();

    private Keyboards() {}

    /**
     * The three rows of the language's layout, or else of the layout that is closest to its alphabet. Tiles that have no
     * key there get rows of their own above.
     *
     * @param alphabet the tiles when accents don't count, so that counting them moves no key
     */
    static List<List<String>> of(String language, String alphabet, String tiles) {
        Layout layout = LAYOUTS.stream()
                .min(Comparator.comparing((Layout each) -> !each.language().equals(language))
                        .thenComparing(each -> without(alphabet, each.letters()).size()
                                + without(each.letters(), alphabet).size()))
                .orElseThrow();
        List<String> extra = without(tiles, layout.letters());
        int extraRows = (extra.size() + MOST_IN_EXTRA_ROW - 1) / MOST_IN_EXTRA_ROW;
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < extraRows; row++) {
            rows.add(extra.subList(extra.size() * row / extraRows, extra.size() * (row + 1) / extraRows));
        }
        for (String row : layout.rows()) {
            rows.add(row.chars()
                    .mapToObj(Character::toString)
                    .filter(tiles::contains)
                    .toList());
        }
        return List.copyOf(rows);
    }

    private static List<String> without(String letters, String others) {
        return letters.chars()
                .mapToObj(Character::toString)
                .filter(letter -> !others.contains(letter))
                .toList();
    }

    private static List<Layout> read() {
        try (InputStream file = requireNonNull(Keyboards.class.getResourceAsStream("keyboards.txt"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> List.of(line.split(" ", -1)))
                    .map(fields -> new Layout(fields.get(0), fields.subList(1, fields.size())))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

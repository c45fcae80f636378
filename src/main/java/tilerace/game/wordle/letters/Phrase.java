package tilerace.game.wordle.letters;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns written words into tiles, and keeps the gaps between them. Punctuation is not played. */
public final class Phrase {
    /** What may stand between the tiles of a phrase. */
    public static final String GAPS = " -'";

    private static final String APOSTROPHES = "'’‘ʼʻ`´";
    private static final String PUNCTUATION = ".,;:!?¿¡…·\"«»“”„‚‹›\\u037E\\u0387\\p{Cf}";
    private static final String NOT_LETTERS = "\\h\\p{Pd}" + APOSTROPHES + PUNCTUATION;
    private static final Pattern PIECE = Pattern.compile("([%1$s]*+)([^%1$s]++)".formatted(NOT_LETTERS));
    private static final Pattern SPACE = Pattern.compile("\\h");
    private static final Pattern HYPHEN = Pattern.compile("\\p{Pd}");
    private static final Pattern APOSTROPHE = Pattern.compile("[" + APOSTROPHES + "]");
    private static final Pattern GAP = Pattern.compile("[" + Pattern.quote(GAPS) + "]");

    private Phrase() {}

    /** The tiles, with one of {@link Word#GAPS} wherever the text has a gap. Empty if the alphabet can't play it. */
    public static Optional<String> of(String text, Alphabet alphabet) {
        var phrase = new StringBuilder();
        for (Matcher piece = PIECE.matcher(text); piece.lookingAt(); piece.region(piece.end(), text.length())) {
            Optional<String> tiles = alphabet.tiles(piece.group(2));
            if (tiles.isEmpty()) {
                return tiles;
            }
            phrase.append(phrase.isEmpty() ? "" : gap(piece.group(1))).append(tiles.get());
        }
        return phrase.isEmpty() ? Optional.empty() : Optional.of(phrase.toString());
    }

    public static String withoutGaps(String phrase) {
        return GAP.matcher(phrase).replaceAll("");
    }

    /** As many letters as the phrase has tiles, written with its gaps. */
    public static String withGapsOf(String phrase, String letters, Alphabet alphabet) {
        var written = new StringBuilder();
        int from = 0;
        int end = -1;
        for (String word : GAP.split(phrase, -1)) {
            String piece = letters.substring(from, from + word.length());
            written.append(end < 0 ? "" : phrase.charAt(end))
                    .append(alphabet.spell(piece).orElse(piece));
            from += word.length();
            end += word.length() + 1;
        }
        return written.toString();
    }

    private static String gap(String between) {
        if (SPACE.matcher(between).find()) {
            return " ";
        }
        if (HYPHEN.matcher(between).find()) {
            return "-";
        }
        return APOSTROPHE.matcher(between).find() ? "'" : "";
    }
}

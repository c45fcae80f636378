package tilerace.text;

import com.ibm.icu.text.SpoofChecker;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names as people read them: counted by what is drawn, and compared by how they look. */
public final class Names {
    private static final Kind NAME = new Kind(
            20,
            ErrorCode.BAD_NAME.because("long"),
            ErrorCode.BAD_NAME.because("control"),
            ErrorCode.BAD_NAME.because("blank"));
    // As long as Twitch allows.
    private static final Kind CHAT_NAME = new Kind(25, NAME.tooLong(), NAME.control(), NAME.blank());
    private static final Kind TITLE = new Kind(
            40,
            ErrorCode.BAD_SETTINGS.because("titleLong"),
            ErrorCode.BAD_SETTINGS.because("titleControl"),
            ErrorCode.BAD_SETTINGS.because("titleBlank"));
    private static final Kind SAVED_NAME = new Kind(60, NAME.tooLong(), NAME.control(), NAME.blank());
    // The longest joined emoji has ten code points; more than this is a tower of accents.
    private static final int LONGEST_CHARACTER = 12;

    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
    private static final Pattern CONTROLS = Pattern.compile(
            "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{061C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
    // Format characters, Hangul fillers, variation selectors, and other code points that take no ink.
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{034F}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}"
            + "\\x{180B}-\\x{180F}\\x{2065}\\x{2800}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{FFF0}-\\x{FFF8}\\x{FFFC}"
            + "\\x{1D159}\\x{E0000}-\\x{E0FFF}]");
    private static final Pattern INK = Pattern.compile("[^\\p{M}\\p{Z}]");

    private static final SpoofChecker LOOK_ALIKES = new SpoofChecker.Builder().build();

    private Names() {}

    /** How long a player's name or a room's title may be, and how each fault in it is refused. */
    private record Kind(int longest, Reason tooLong, Reason control, Reason blank) {}

    public static String accept(String typed) {
        return accept(typed, NAME);
    }

    /** A name that another service gave: cut to fit, or else empty if it can't be shown. */
    public static Optional<String> fitForChat(String given) {
        String cut = CHARACTER
                .matcher(given.substring(0, Math.min(given.length(), CHAT_NAME.longest() * LONGEST_CHARACTER)))
                .results()
                .limit(CHAT_NAME.longest())
                .map(found -> found.group())
                .collect(Collectors.joining());
        try {
            return Optional.of(accept(cut, CHAT_NAME));
        } catch (Refusal unfit) {
            return Optional.empty();
        }
    }

    public static String acceptTitle(String typed) {
        return accept(typed, TITLE);
    }

    /** The name of a saved list or class. */
    public static String acceptSavedName(String typed) {
        return accept(typed, SAVED_NAME);
    }

    /** The text, or as much of it as a title may have. */
    public static String cutToTitle(String text) {
        List<String> characters =
                CHARACTER.matcher(text).results().map(found -> found.group()).toList();
        return characters.size() <= TITLE.longest()
                ? text
                : String.join("", characters.subList(0, TITLE.longest() - 1)) + "…";
    }

    private static String accept(String typed, Kind kind) {
        // Normalising a long run of accents takes quadratic time.
        if (typed.length() > kind.longest() * LONGEST_CHARACTER * 2) {
            throw kind.tooLong().refusal(kind.longest());
        }
        String name = SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        if (CONTROLS.matcher(name).find()) {
            throw kind.control().refusal();
        }
        if (!INK.matcher(INVISIBLE.matcher(name).replaceAll("")).find()) {
            throw kind.blank().refusal();
        }
        List<String> characters = CHARACTER
                .matcher(name)
                .results()
                .limit(kind.longest() + 1L)
                .map(found -> found.group())
                .toList();
        if (characters.size() > kind.longest()
                || characters.stream().anyMatch(drawn -> drawn.codePoints().count() > LONGEST_CHARACTER)) {
            throw kind.tooLong().refusal(kind.longest());
        }
        return name;
    }

    public static boolean alike(String one, String other) {
        return folded(one).equals(folded(other))
                || folded(latin(one)).equals(folded(latin(other)))
                || LOOK_ALIKES.getSkeleton(one).equals(LOOK_ALIKES.getSkeleton(other));
    }

    private static String folded(String name) {
        String plain = Normalizer.normalize(INVISIBLE.matcher(name).replaceAll(""), Normalizer.Form.NFKC);
        return SPACES.matcher(plain)
                .replaceAll(" ")
                .strip()
                // Down first, since the capital of "ß" has no upper case, and "ß" has "SS".
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** Only letters beyond ASCII are replaced: a capital I is drawn like an l, but once case is ignored it is an i. */
    private static String latin(String name) {
        return name.codePoints()
                .mapToObj(c -> c < 0x80 ? Character.toString(c) : LOOK_ALIKES.getSkeleton(Character.toString(c)))
                .collect(Collectors.joining());
    }
}

package tilerace.game.wordle.letters;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Korean text into the 24 basic jamo, and composes those into syllables again. */
public final class Hangul {
    private static final String BASIC_CONSONANTS = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ";
    private static final String BASIC_VOWELS = "ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ";
    static final String BASIC_JAMO = BASIC_CONSONANTS + BASIC_VOWELS;

    /** The two-set keyboard, less the keys that fill two tiles. */
    static final List<List<String>> KEYS =
            List.of(table("ㅂ ㅈ ㄷ ㄱ ㅅ ㅛ ㅕ ㅑ"), table("ㅁ ㄴ ㅇ ㄹ ㅎ ㅗ ㅓ ㅏ ㅣ"), table("ㅋ ㅌ ㅊ ㅍ ㅠ ㅜ ㅡ"));

    // Each table is in Unicode's order, and gives a jamo as its tiles.
    private static final List<String> INITIALS = table("ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ");
    private static final List<String> VOWELS = table("ㅏ ㅏㅣ ㅑ ㅑㅣ ㅓ ㅓㅣ ㅕ ㅕㅣ ㅗ ㅗㅏ ㅗㅏㅣ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅓㅣ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ");
    // The first is the empty final of an open syllable.
    private static final List<String> FINALS =
            table(" ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ");
    private static final List<String> COMPATIBILITY_CONSONANTS =
            table("ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄷㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ");

    private static final char FIRST_SYLLABLE = '가';
    private static final char LAST_SYLLABLE = '힣';

    /** A run of code points, and the tiles of each. */
    private record Block(int first, List<String> tiles) {}

    private static final List<Block> LONE_JAMO = List.of(
            new Block(0x3131, COMPATIBILITY_CONSONANTS),
            new Block(0x314F, VOWELS),
            new Block(0x1100, INITIALS),
            new Block(0x1161, VOWELS),
            new Block(0x11A8, FINALS.subList(1, FINALS.size())));

    // The final is as short as the next initial allows, so a double consonant opens the next syllable (오빠, 날짜).
    // ㄱㄱ and ㅅㅅ between vowels are divided, because words like 학교 and 햇살 outnumber 토끼 and 아저씨.
    private static final Pattern SYLLABLE =
            Pattern.compile("(%1$s)([%2$s]++)(ㄱ(?=ㄱ[%2$s])|ㅅ(?=ㅅ[%2$s])|[%3$s]*?)(?=(?:%1$s)[%2$s]|$)"
                    .formatted(String.join("|", INITIALS), BASIC_VOWELS, BASIC_CONSONANTS));

    private Hangul() {}

    private static List<String> table(String entries) {
        return List.of(entries.split(" ", -1));
    }

    /** Takes syllables, composed or decomposed, and lone jamo. Empty if the text has anything else. */
    public static Optional<String> split(String text) {
        var tiles = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= FIRST_SYLLABLE && c <= LAST_SYLLABLE) {
                int index = c - FIRST_SYLLABLE;
                tiles.append(INITIALS.get(index / FINALS.size() / VOWELS.size()))
                        .append(VOWELS.get(index / FINALS.size() % VOWELS.size()))
                        .append(FINALS.get(index % FINALS.size()));
            } else if (!appendLoneJamo(c, tiles)) {
                return Optional.empty();
            }
        }
        return Optional.of(tiles.toString());
    }

    public static boolean isSyllables(String text) {
        return text.chars().allMatch(c -> c >= FIRST_SYLLABLE && c <= LAST_SYLLABLE);
    }

    private static boolean appendLoneJamo(char c, StringBuilder tiles) {
        for (Block block : LONE_JAMO) {
            if (c >= block.first() && c < block.first() + block.tiles().size()) {
                tiles.append(block.tiles().get(c - block.first()));
                return true;
            }
        }
        return false;
    }

    /** Empty unless every tile is part of a syllable. */
    static Optional<String> compose(String tiles) {
        var text = new StringBuilder();
        Matcher syllable = SYLLABLE.matcher(tiles);
        for (int from = 0; from < tiles.length(); from = syllable.end()) {
            if (!syllable.region(from, tiles.length()).lookingAt()) {
                return Optional.empty();
            }
            int vowel = VOWELS.indexOf(syllable.group(2));
            int last = FINALS.indexOf(syllable.group(3));
            if (vowel < 0 || last < 0) {
                return Optional.empty();
            }
            int initial = INITIALS.indexOf(syllable.group(1));
            text.append((char) (FIRST_SYLLABLE + (initial * VOWELS.size() + vowel) * FINALS.size() + last));
        }
        return Optional.of(text.toString());
    }
}

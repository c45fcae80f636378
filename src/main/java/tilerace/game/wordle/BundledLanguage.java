package tilerace.game.wordle;

import java.util.Optional;
import java.util.stream.Stream;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.Keywords;

/** A language that has word lists in the jar, one for each length from {@code shortest} to {@code longest} tiles. */
public enum BundledLanguage {
    EN(4, 8, 5),
    ES(4, 6, 5),
    KO(5, 7, 6);

    private final String tag = Keywords.of(this);
    private final int shortest;
    private final int longest;
    private final int usualLength;

    BundledLanguage(int shortest, int longest, int usualLength) {
        this.shortest = shortest;
        this.longest = longest;
        this.usualLength = usualLength;
    }

    /** The lists are played without accents, so an alphabet that counts them has none. */
    public static Optional<BundledLanguage> of(Alphabet alphabet) {
        String general = alphabet.general().language();
        return Stream.of(values())
                .filter(each -> each.tag.equals(general) && !alphabet.accents())
                .findFirst();
    }

    public Alphabet alphabet() {
        return Alphabet.of(tag);
    }

    public boolean has(int length) {
        return length >= shortest && length <= longest;
    }

    public int shortest() {
        return shortest;
    }

    public int longest() {
        return longest;
    }

    public int usualLength() {
        return usualLength;
    }
}

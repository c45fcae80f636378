package tilerace.game.wordle;

import java.util.Arrays;
import java.util.List;

/**
 * Measures how well guesses split one set of possible answers. A search tries thousands of guesses, which have few
 * distinct (letter, places) parts between them, so each part's {@linkplain Tiles#share share} of the pattern is worked
 * out once for all answers, and a guess costs one addition for each of its letters and each answer.
 */
final class Splitter {
    private final Shape shape;
    private final List<String> answers;
    private final int[][] placesByLetter;
    private final int[][] sharesByPart;
    private final int[] patterns;
    private final int[] groupSizes;

    Splitter(Shape shape, List<String> answers) {
        this.shape = shape;
        this.answers = answers;
        this.placesByLetter = new int[shape.alphabet().size()][answers.size()];
        this.sharesByPart = new int[shape.alphabet().size() << shape.length()][];
        this.patterns = new int[answers.size()];
        this.groupSizes = new int[Tiles.patterns(shape.length())];
        for (int i = 0; i < answers.size(); i++) {
            for (int place = 0; place < shape.length(); place++) {
                placesByLetter[shape.alphabet().indexOf(answers.get(i).charAt(place))][i] |= 1 << place;
            }
        }
    }

    /** The answers that the guess leaves, summed over each answer that could be the secret. A hit leaves none. */
    long leftAfter(String guess) {
        Arrays.fill(patterns, 0);
        for (int place = 0; place < guess.length(); place++) {
            char letter = guess.charAt(place);
            // A repeated letter's whole share is counted at its first place.
            if (guess.indexOf(letter) == place) {
                add(shares(shape.alphabet().indexOf(letter), Tiles.places(guess, letter)));
            }
        }
        long pairs = 0;
        for (int pattern : patterns) {
            pairs += groupSizes[pattern]++;
        }
        int hits = groupSizes[groupSizes.length - 1];
        clearGroups();
        // A group of n answers has n(n-1)/2 pairs, and leaves n answers n times.
        return 2 * pairs + answers.size() - hits;
    }

    private void add(int[] shares) {
        for (int i = 0; i < patterns.length; i++) {
            patterns[i] += shares[i];
        }
    }

    /** Late in a round a few answers are left, and a long word has thousands of patterns. */
    private void clearGroups() {
        if (patterns.length * 8 > groupSizes.length) {
            Arrays.fill(groupSizes, 0);
            return;
        }
        for (int pattern : patterns) {
            groupSizes[pattern] = 0;
        }
    }

    private int[] shares(int letter, int places) {
        int part = letter << shape.length() | places;
        if (sharesByPart[part] == null) {
            int[] shares = new int[answers.size()];
            for (int i = 0; i < shares.length; i++) {
                int inAnswer = placesByLetter[letter][i];
                shares[i] = inAnswer == 0 ? 0 : (int) Tiles.share(inAnswer, places);
            }
            sharesByPart[part] = shares;
        }
        return sharesByPart[part];
    }
}

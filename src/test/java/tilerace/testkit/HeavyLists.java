package tilerace.testkit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilerace.testkit.Http.Answer;

/** Uploads that are as costly as a word list can be. */
public final class HeavyLists {
    /** It takes a megabyte of heap, since one Korean syllable doubles the size of its meaning. */
    public static final String LARGEST = IntStream.range(0, 2000)
            .mapToObj(number -> word(number) + "\t" + "a long meaning ".repeat(13) + "뜻\n")
            .collect(joining());

    /** Just under 512 KB, and far too many words. */
    private static final String DICTIONARY =
            IntStream.range(0, 85_000).mapToObj(number -> word(number) + "\n").collect(joining());

    private HeavyLists() {}

    private static String word(int number) {
        StringBuilder word = new StringBuilder();
        for (int rest = number; word.length() < 5; rest /= 26) {
            word.append((char) ('a' + rest % 26));
        }
        return word.toString();
    }

    /** Puts a dictionary sixteen times at once, and prints how long the last answer took. */
    public static List<Answer> putDictionaries(Http owner, String code) {
        long began = System.nanoTime();
        List<Answer> answers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> owner.put("/api/rooms/" + code + "/words", DICTIONARY), task -> new Thread(task).start()))
                .limit(16)
                .toList()
                .stream()
                .map(Wait::result)
                .toList();
        System.out.println("Sixteen dictionaries were answered in " + (System.nanoTime() - began) / 1_000_000 + " ms.");
        return answers;
    }
}

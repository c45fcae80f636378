package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.letters.Alphabet;

class BundledWordsTest {
    private static final Dictionary BUNDLED =
            new BundledLists().find(Shape.CLASSIC).orElseThrow();

    static String sha256(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "EN, 4, 592e1bcc772f19c57581fd420120854c596afac24a273aaaffe4ca5257c391f3",
        "EN, 5, a204aa6eeda1e224d00b5f0c50c9944139ae6c6cbc90f7f168e2c80bef625fde",
        "EN, 6, 79e9ea819fa28ba49806c82b69d4899afbb19ae14d3636f3ab1db7358b7a3500",
        "EN, 7, 11b56e6f688c71a01bd74d96f5d8a5b2de709ee916faad936717c83f7285e30e",
        "EN, 8, 4cbcd6864fbd42cdfd7b06b38836fc5fab1dc05770172e3e98606b6d728b5f53",
        "ES, 4, f0a5c2c174cff640cbe45e9a114b6d8b1dcd27d3059a8ea2d7e0950df41ddbc7",
        "ES, 5, 4c7cfb586fd8f06d16581586e6c8620030620d15db98c427629e17a9a406183a",
        "ES, 6, 1022f24d73d58facd7741224a4dd8d51c836b3ea74c45cfe4f5035944afb0ebe",
        "KO, 5, 27c1e24f19732784c4149b111be0154d2e6a5a6f5157dbd6029a39c55cd89d54",
        "KO, 6, 8aaae9a325761e0c8e8edbe8ecd66fbbf89d2c862016c5ffc1a9721f1d1b8f10",
        "KO, 7, ed7d0c57ccb3b16b2dd3d97196781e14f380d9ae95219979011170ea4aa71abb"
    })
    void noCalendarEverChanges(Alphabet alphabet, int length, String digest) {
        var shape = new Shape(alphabet, length);
        List<String> answers = BundledLists.answers(shape);
        assertThat(sha256(String.join("\n", answers) + "\n"))
                .as("Any change to a list of answers gives every server another word for today")
                .isEqualTo(digest);
        Dictionary dictionary = new BundledLists().find(shape).orElseThrow();
        assertThat(dictionary.shape()).isEqualTo(shape);
        assertThat(dictionary.guesses(true).size())
                .as("No two words have the same tiles")
                .isEqualTo(answers.size() + BundledLists.guesses(shape).size());
    }

    @ParameterizedTest
    @CsvSource({
        "간식, true",
        "날짜, true",
        "토끼, true",
        "한국, false",
        "인천, false",
        "새끼, false",
        "살인, false",
        "morning, true",
        "banana, true",
        "stopped, false",
        "walking, false",
        "happier, false",
        "bigger, false",
        "biggest, false",
        "firemen, false"
    })
    void placesRudeWordsAndInflectionsCanBeGuessedButAreNeverTheAnswer(String word, boolean answer) {
        Shape shape = Shape.of(word).orElseThrow();
        assertThat(BundledLists.answers(shape).contains(word)).isEqualTo(answer);
        assertThat(BundledLists.guesses(shape).contains(word)).isEqualTo(!answer);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "iraq italy korea egypt seoul paris tokyo sweden nairobi newyork portugal",
                "asia ohio busan mumbai england scotland april irish tuesday",
                "wifi covid tiktok selfie hashtag youtuber",
                "부산 몽골 이집트 캐나다 런던 오사카",
                "카톡 셀카 짜장 아이돌 치맥 먹방 유튜브"
            })
    void wellKnownPlacesAndNewWordsCanBeGuessed(String words) {
        assertThat(words.split(" "))
                .allSatisfy(
                        word -> assertThat(BundledLists.guesses(Shape.of(word).orElseThrow()))
                                .contains(word));
    }

    @Test
    void answersAreEverydayWordsAndGuessesAreMany() {
        assertThat(BUNDLED.calendar())
                .contains("hello", "label", "spell", "spill")
                .doesNotContain("tears", "baked", "cried", "idiot")
                .doesNotHaveDuplicates();
        assertThat(BUNDLED.guesses(true)).hasSize(12_995).contains("adieu", "tears");
    }

    @Test
    void spanishAnswersKeepTheirAccentsAndGuessesTakePluralsAndVerbForms() {
        Dictionary spanish =
                new BundledLists().find(new Shape(Alphabet.of("es-MX"), 5)).orElseThrow();
        assertThat(spanish.answers()).contains("arbol", "sueño").doesNotContain("gatos", "comes", "verga");
        assertThat(spanish.word("arbol").spelling()).isEqualTo("árbol");
        assertThat(spanish.guesses(true)).contains("gatos", "comes", "comio", "niños", "japon");
    }

    @Test
    void eachListCanBeReplacedByItself(@TempDir Path folder) throws IOException {
        Path own = Files.writeString(folder.resolve("own.txt"), "kimbo\nseoul\n");
        assertThat(load(own, null).calendar()).containsExactly("kimbo", "seoul");
        assertThat(load(own, null).guesses(true)).contains("seoul", "hello", "adieu");
        assertThat(load(null, own).calendar()).isEqualTo(BUNDLED.calendar());
        assertThat(load(null, own).guesses(true)).contains("seoul", "hello").doesNotContain("adieu");
    }

    private static Dictionary load(Path words, Path guesses) {
        return WordLists.load(Shape.CLASSIC, words, guesses, FileOptions.forServer(false));
    }
}

package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.letters.Alphabet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The web client splits and composes by itself. Its test holds it to the same file of examples and digests. */
class HangulTest {
    private static final JsonNode AGREED =
            JsonMapper.shared().readTree(HangulTest.class.getResourceAsStream("hangul-agreement.json"));

    private static String split(String text) {
        return Alphabet.KO.tiles(text).orElseThrow();
    }

    private static String line(String word) {
        return word + "\t" + split(word) + "\t" + Alphabet.KO.spell(split(word)).orElseThrow() + "\n";
    }

    @Test
    void theExamplesSplitAndComposeAsAgreed() {
        assertThat(AGREED.get("examples"))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(line(example.get(0).asString()))
                        .isEqualTo(example.valueStream()
                                .map(JsonNode::asString)
                                .collect(Collectors.joining("\t", "", "\n"))));
    }

    @Test
    void everyBundledWordSplitsAndComposesAsAgreed() throws IOException {
        Map<String, String> digests = new TreeMap<>();
        var all = new StringBuilder();
        for (int length = 5; length <= 7; length++) {
            var shape = new Shape(Alphabet.KO, length);
            Map<String, List<String>> files =
                    new TreeMap<>(Map.of("words", BundledLists.answers(shape), "guesses", BundledLists.guesses(shape)));
            files.forEach((kind, words) -> {
                String lines = words.stream().map(HangulTest::line).collect(Collectors.joining());
                digests.put(shape.name() + "-" + kind + ".txt", BundledWordsTest.sha256(lines));
                all.append(lines);
            });
        }
        // For finding the word at which the client differs.
        Files.writeString(Files.createDirectories(Path.of("target")).resolve("hangul.tsv"), all, UTF_8);
        assertThat(JsonMapper.shared().<JsonNode>valueToTree(digests)).isEqualTo(AGREED.get("sha256"));
    }

    @Property(seed = "1", tries = 2000)
    void anySyllablesGiveBasicJamoThatComposeToTheSameTiles(
            @ForAll @CharRange(from = '가', to = '힣') @StringLength(min = 1, max = 4) String word) {
        String tiles = split(word);
        assertThat(tiles).matches("[ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ]+");
        assertThat(split(Normalizer.normalize(word, Normalizer.Form.NFD))).isEqualTo(tiles);
        assertThat(split(tiles)).isEqualTo(tiles);
        assertThat(Alphabet.KO.spell(tiles).map(HangulTest::split)).contains(tiles);
    }

    @ParameterizedTest
    @CsvSource({"ㄲㅙㄳ, ㄱㄱㅗㅏㅣㄱㅅ", "ㅒㅖㅢㅄㅉ, ㅑㅣㅕㅣㅡㅣㅂㅅㅈㅈ", "간ㅅㅣㄱ, ㄱㅏㄴㅅㅣㄱ", "\u1101\u11AA, ㄱㄱㄱㅅ"})
    void loneJamoAreSplitToo(String typed, String tiles) {
        assertThat(split(typed)).isEqualTo(tiles);
    }

    @ParameterizedTest
    @ValueSource(strings = {"간 식", "간식a", "ㅿ", "\u3164", "間食"})
    void otherCharactersAreNoTiles(String typed) {
        assertThat(Alphabet.KO.tiles(typed)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ㅋㅋㅋ", "ㅏㄱㅏ", "ㄱㅏㅓ", "ㄱㅏㄷㄷ", "ㄱㄴㅏ", "ㄱㅏㄴㄷㄹㅏ"})
    void tilesThatAreNotAllSyllablesHaveNoSpelling(String tiles) {
        assertThat(Alphabet.KO.spell(tiles)).isEmpty();
    }
}

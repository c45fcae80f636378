package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.words.Lists.read;
import static tilerace.words.Lists.typed;
import static tilerace.words.Lists.words;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

class RoomListTest {
    @ParameterizedTest
    @ValueSource(strings = {"MS949", "UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
    void aKoreanTeachersSpreadsheet(String encoding) {
        String csv = "3학년 단어,,\r\n번호,단어,뜻\r\n1,apple,사과\r\n2,school,학교\r\n3,friend,친구\r\n";
        assertThat(words(read(csv.getBytes(Charset.forName(encoding))))).isEqualTo("apple=사과; school=학교; friend=친구");
    }

    @Test
    void decomposedSyllablesComeBackComposed() {
        assertThat(words(read(Normalizer.normalize("토끼: 귀가 긴 동물", Normalizer.Form.NFD))))
                .isEqualTo("토끼=귀가 긴 동물");
    }

    @Test
    void aListWithNoUsableWordNamesTheCause() {
        assertThatThrownBy(() -> read("")).hasMessageContaining("has no words");
        assertThatThrownBy(() -> read("no,word,meaning")).hasMessageContaining("has no words");
        assertThatThrownBy(() -> read("word,meaning\n,table\n,chair")).hasMessageContaining("Line 2");
        assertThatThrownBy(() -> read("a\nb")).hasMessageContaining("Line 1, \"a\", has fewer than 2 tiles");
        assertThatThrownBy(() -> read("{\"words\": [\"cat\"]}")).hasMessageContaining("not a JSON array of strings");
        assertThatThrownBy(() -> read("[\"cat\",\n3]")).hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("사과\r\n".getBytes(Charset.forName("MS949"))))
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> read(HexFormat.of().parseHex("504b030414000600080000002100")))
                .hasMessageContaining("paste them, or save it as CSV");
    }

    @Test
    void twoThousandWordsIsTheLimit() {
        var words = BundledLists.guesses(Shape.CLASSIC);
        assertThat(read(String.join("\n", words.subList(0, 2000))).words()).hasSize(2000);
        for (String text : new String[] {String.join("\n", words.subList(0, 2001)), "cat\n".repeat(2002)}) {
            assertThatThrownBy(() -> read(text))
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.TOO_LARGE));
        }
    }

    @Test
    void readingStopsAtTheLimitAndNeverReachesALaterFault() {
        assertThatThrownBy(() -> read("[" + "\"cat\",".repeat(5000) + "broken"))
                .hasMessageContaining("up to 2,000 words");
    }

    @Property(seed = "1", tries = 3000)
    void anyTextGivesPlayableWordsOrARefusal(
            @ForAll
                    @Chars({
                        'a', 'b', 'W', '가', 'ㄱ', '1', ' ', ',', ';', '\t', '\n', '"', '-', ':', '(', ')', '[', '#', '.'
                    })
                    @StringLength(max = 60)
                    String text) {
        try {
            assertThat(read(text).words())
                    .anyMatch(word -> OwnWord.read(word.word(), Alphabet.EN).playable());
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(ErrorCode.BAD_WORD_LIST);
            assertThat(refusal.message(Locale.KOREAN)).containsPattern("\\p{IsHangul}");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "weather,날씨⏎station,역",
                "apple,사과⏎school,학교⏎harvest,수확",
                "there 거기⏎nation 국가⏎mother 어머니",
                "the other one,다른 것⏎in the end,결국"
            })
    void aKoreanWindowsListTooShortToRecogniseIsToldToBeSavedAsUtf8(String list) {
        assertThatThrownBy(() -> read(typed(list).getBytes(Charset.forName("MS949"))))
                .hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void oneAccentAmongEnglishWordsIsReadFromUtf8() {
        assertThat(words(read("the niño\nthe other\n".getBytes(UTF_8)))).isEqualTo("the niño; the other");
    }

    @Test
    void aSpanishWindowsListKeepsItsAccents() {
        String list = "el niño;the child⏎la canción;the song⏎el árbol;the tree⏎la estación;the station";
        assertThat(read(typed(list).getBytes(Charset.forName("windows-1252"))).words())
                .map(OwnWord::word)
                .containsExactly("el niño", "la canción", "el árbol", "la estación");
    }
}

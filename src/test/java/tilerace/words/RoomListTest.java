package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;
import tilerace.text.Refusal;

class RoomListTest {
    private static RoomList read(String text) {
        return RoomList.read(text.getBytes(UTF_8), null);
    }

    private static String words(RoomList list) {
        return list.words().stream()
                .map(word -> word.word() + (word.meaning() == null ? "" : "=" + word.meaning()))
                .collect(Collectors.joining("; "));
    }

    private static String skipped(RoomList list) {
        return list.skipped().stream()
                .map(entry -> entry.line() + " " + Keywords.of(entry.reason()) + " " + entry.text())
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat\nelephant\n사과\n",
                "\uFEFFCat\r\n ELEPHANT. \r\n\r\n“사과”",
                "cat, elephant, 사과",
                "cat elephant\n사과\n",
                "1. cat\n2) elephant\n(3) 사과",
                "1. cat 2. elephant 3. 사과",
                "①cat\n② elephant\n③ 사과",
                "- cat\n• elephant\n* 사과",
                "1\tcat\n2\telephant\n3\t사과",
                "1,cat,0.5,2024-01-01\n2,elephant,0.25,2024-01-02\n3,사과,0.1,2024-01-03",
                "word,frequency,day\ncat,12,Monday\nelephant,3,Tuesday\n사과,1,Friday",
                "# week 3\nｃａｔ\nelephant\n사과",
                "[\"Cat\", \"elephant\",\n \"\\uc0ac\\uacfc\"]",
                "['cat', 'elephant', '사과',]"
            })
    void aListOfWordsAlone(String text) {
        assertThat(words(read(text))).isEqualTo("cat; elephant; 사과");
        assertThat(read(text).skipped()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat\t고양이\nelephant\t코끼리, 코가 긴 동물",
                "cat,고양이\nelephant,\"코끼리, 코가 긴 동물\"",
                "cat,고양이\nelephant,코끼리, 코가 긴 동물",
                "sep=;\ncat;고양이\nelephant;코끼리, 코가 긴 동물",
                "번호,단어,품사,뜻,예문\n1,cat,명사,고양이,I have a cat.\n2,elephant,명사,\"코끼리,\n코가 긴 동물\",\n,,,,",
                "뜻\t영어\n고양이\tcat\n코끼리, 코가 긴 동물\telephant",
                "\t1\tcat\t고양이\tnoun\n\t2\telephant\t코끼리, 코가 긴 동물\tnoun",
                "animal\tcat\t고양이\nanimal\telephant\t코끼리, 코가 긴 동물",
                "번호\t단어\t뜻\t번호\t단어\t뜻\n1\tcat\t고양이\t2\telephant\t코끼리, 코가 긴 동물",
                "1\tcat\t고양이\t2\telephant\t코끼리, 코가 긴 동물",
                "```markdown\n| 단어 | 뜻 |\n|---|---|\n| **cat** | 고양이 |\n| elephant | 코끼리, 코가 긴 동물 |\n```",
                "cat - 고양이\nelephant – 코끼리, 코가 긴 동물",
                "1. cat: 고양이\n2. elephant (n.) ： 코끼리, 코가 긴 동물",
                "cat 고양이\nelephant n. 코끼리, 코가 긴 동물",
                "cat (고양이)\nelephant(코끼리, 코가 긴 동물)",
                "#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n"
                        + "Basic\tWeek 3\t<b>c</b>at[sound:cat.mp3]\t고양이&nbsp;\tpets\n"
                        + "Basic\tWeek 3\telephant\t<div>코끼리,<br>코가 긴 동물</div>\t"
            })
    void aListWithMeanings(String text) {
        assertThat(words(read(text))).isEqualTo("cat=고양이; elephant=코끼리, 코가 긴 동물");
        assertThat(read(text).skipped()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Animals/1. cat/2. elephant | Animals",
                "Animals:/cat/elephant | Animals:",
                "Animals//cat/elephant | Animals",
                "[Animals]/cat/elephant | [Animals]",
                "Week 3: Animals/-----/cat/elephant | Week 3: Animals",
                "3학년 2반 단어/cat/elephant | 3학년 2반 단어",
                "Spelling words/cat elephant | Spelling words",
                "Word/cat/elephant | Word",
                "Animals,,/No,Word,Level/1,cat,easy/2,elephant,hard | Animals,,",
                "Nr;Wort/1;cat/2;elephant | Nr;Wort"
            })
    void aTitleIsReported(String lines, String title) {
        RoomList list = read(lines.replace('/', '\n'));
        assertThat(words(list)).isEqualTo("cat; elephant");
        assertThat(skipped(list)).isEqualTo("1 title " + title);
    }

    @Test
    void aRowOfTotalsIsReported() {
        RoomList list = read("word,count\ncat,2\nelephant,3\nTotal,5");
        assertThat(words(list)).isEqualTo("cat; elephant");
        assertThat(skipped(list)).isEqualTo("4 title Total,5");
    }

    @Test
    void vocabularyThatCouldNameAColumnIsKept() {
        assertThat(words(read("answer,대답\nword,단어\nmeaning,의미"))).isEqualTo("answer=대답; word=단어; meaning=의미");
        assertThat(words(read("name\nlist\nword"))).isEqualTo("name; list; word");
    }

    @Test
    void everyRowThatCannotBePlayedIsReportedWithItsLine() {
        RoomList list = read("""
                cat,"고양이,
                야옹"
                ice cream,아이스크림

                a,가다
                internationalizations,국제화
                CAT,또 고양이
                café,카페
                ,빈칸
                dog,%s
                fox,여\uFFFD
                hen,%s
                owl,""".formatted("개".repeat(201), "닭".repeat(200)));
        assertThat(words(list)).isEqualTo("cat=고양이, 야옹; hen=" + "닭".repeat(200) + "; owl");
        assertThat(skipped(list))
                .isEqualTo("3 phrase ice cream; 5 short a; 6 long internationalizations; 7 duplicate CAT; "
                        + "8 letters café; 9 noWord ,빈칸; 10 meaning dog; 11 encoding fox");
    }

    @Test
    void spacesSeparateWordsOnlyInAListThatIsWrittenSo() {
        assertThat(skipped(read("cat\nice cream\ndog"))).isEqualTo("2 phrase ice cream");
        assertThat(words(read("cat dog\nfox hen\nowl"))).isEqualTo("cat; dog; fox; hen; owl");
    }

    @Test
    void aSecondColumnInTheSameScriptMayBeEither() {
        byte[] synonyms = "big,large\nsmall,tiny".getBytes(UTF_8);
        assertThat(RoomList.read(synonyms, null).second()).isEqualTo(SecondColumn.WORDS);
        assertThat(words(RoomList.read(synonyms, null))).isEqualTo("big; large; small; tiny");
        assertThat(words(RoomList.read(synonyms, SecondColumn.MEANINGS))).isEqualTo("big=large; small=tiny");

        RoomList definitions = read("사과\t빨간 과일\n학교\t\"배우는 곳");
        assertThat(definitions.second()).isEqualTo(SecondColumn.MEANINGS);
        assertThat(words(definitions)).isEqualTo("사과=빨간 과일; 학교=\"배우는 곳");
        assertThat(words(RoomList.read("cat,사과".getBytes(UTF_8), SecondColumn.WORDS)))
                .isEqualTo("cat; 사과");
        assertThat(RoomList.read("cat\ndog".getBytes(UTF_8), SecondColumn.MEANINGS)
                        .second())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"MS949", "UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
    void aKoreanTeachersSpreadsheet(String encoding) {
        String csv = "3학년 단어,,\r\n번호,단어,뜻\r\n1,apple,사과\r\n2,school,학교\r\n3,friend,친구\r\n";
        assertThat(words(RoomList.read(csv.getBytes(Charset.forName(encoding)), null)))
                .isEqualTo("apple=사과; school=학교; friend=친구");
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
        assertThatThrownBy(() -> read("a\nb")).hasMessageContaining("Line 1, \"a\", has fewer than 3 tiles");
        assertThatThrownBy(() -> read("{\"words\": [\"cat\"]}")).hasMessageContaining("not a JSON array of strings");
        assertThatThrownBy(() -> read("[\"cat\",\n3]")).hasMessageContaining("line 2");
        assertThatThrownBy(() -> RoomList.read("사과\r\n".getBytes(Charset.forName("MS949")), null))
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> RoomList.read(HexFormat.of().parseHex("504b030414000600080000002100"), null))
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
                    .isNotEmpty()
                    .allSatisfy(word -> assertThat(
                                    Shape.of(word.word()).orElseThrow().length())
                            .isBetween(2, 20));
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(ErrorCode.BAD_WORD_LIST);
            assertThat(refusal.message(Locale.KOREAN)).containsPattern("\\p{IsHangul}");
        }
    }

    @Test
    void meaningsInOtherAlphabetsAndWithAccentsAreNotTakenForGarbled() {
        List<String> meanings = List.of("créée", "μήλο", "öğün", "사과", "90°", "яблоко");
        String list = IntStream.range(0, meanings.size())
                .mapToObj(row -> "word" + (char) ('a' + row) + "\t" + meanings.get(row))
                .collect(Collectors.joining("\n"));

        assertThat(RoomList.read(list.getBytes(UTF_8), SecondColumn.MEANINGS).words())
                .map(OwnWord::meaning)
                .isEqualTo(meanings);
    }
}

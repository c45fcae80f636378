package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.words.Lists.read;
import static tilerace.words.Lists.skipped;
import static tilerace.words.Lists.typed;
import static tilerace.words.Lists.words;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.words.ListPreview.Line;

class ListFormsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat\nelephant\n사과\n",
                "\uFEFFCat\r\n ELEPHANT. \r\n\r\n“사과”",
                "cat, elephant, 사과",
                "cat, elephant\n사과\n",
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
                "Spelling words/cat/elephant | Spelling words",
                "Word/cat/elephant | Word",
                "English/cat/elephant | English",
                "Animals,,/No,Word,Level/1,cat,easy/2,elephant,hard | Animals,,",
                "Nr;Begriff/1;cat/2;elephant | Nr;Begriff"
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

                I,나
                counterrevolutionaries,반혁명가
                CAT,또 고양이
                b2b,기업 간
                ,빈칸
                dog,%s
                fox,여\uFFFD
                hen,%s
                owl,""".formatted("개".repeat(201), "닭".repeat(200)));
        assertThat(words(list)).isEqualTo("cat=고양이, 야옹; ice cream=아이스크림; hen=" + "닭".repeat(200) + "; owl");
        assertThat(skipped(list))
                .isEqualTo("5 short I; 6 long counterrevolutionaries; 7 duplicate CAT; "
                        + "8 letters b2b; 9 noWord ,빈칸; 10 meaning dog; 11 encoding fox");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Spanish,English⏎correr,to run⏎nadar,to swim | correr=to run; nadar=to swim
            Wort;Übersetzung⏎laufen;to run | laufen=to run
            Mots,Sens⏎courir,to run⏎nager,to swim | courir=to run; nager=to swim
            Day,VOCA,TRANS⏎day 1,harbor,항구⏎day 2,lantern,등불 | harbor=항구; lantern=등불
            단어,정의⏎광합성,빛으로 양분을 만드는 일⏎증발,액체가 기체로 바뀌는 일 | 광합성=빛으로 양분을 만드는 일; 증발=액체가 기체로 바뀌는 일
            mesa,table⏎silla,chair⏎puerta,door | mesa=table; silla=chair; puerta=door
            apple⇥fruit⏎pear⇥fruit⏎plum⇥fruit | apple=fruit; pear=fruit; plum=fruit
            apple,meaning 1⏎pear,meaning 2 | apple=meaning 1; pear=meaning 2
            harbor⏎항구⏎meadow⏎초원, 풀밭⏎lantern⏎등불 | harbor=항구; meadow=초원, 풀밭; lantern=등불
            harbor > 항구⏎meadow > 초원 | harbor=항구; meadow=초원
            harbor///a place for ships⏎meadow///a field | harbor=a place for ships; meadow=a field
            apple (n.) a fruit⏎run (v.) to move fast⏎happy (adj.) glad | apple=a fruit; run=to move fast; happy=glad
            apple⇥사과;lemon⇥레몬;melon⇥멜론; | apple=사과; lemon=레몬; melon=멜론
            번호⇥단어⇥뜻⏎#REF!⇥harbor⇥항구⏎2⇥meadow⇥초원 | harbor=항구; meadow=초원
            `#guid column:1⏎"#x9!"⇥harbor⇥항구⏎k2Pq⇥meadow⇥초원` | harbor=항구; meadow=초원
            `#,Word,Meaning⏎1,harbor,항구⏎#meadow,초원` | harbor=항구
            사과⇥빨간 과일⏎학교⇥"배우는 곳 | 사과=빨간 과일; 학교="배우는 곳
            Food⏎pan⇥bread⏎Drinks⏎té⇥tea⏎leche⇥milk | pan=bread; té=tea; leche=milk
            ¿Qué tal?⇥How are you?⏎hermano/a⇥sibling⏎amigo(a)⇥friend | ¿Qué tal?=How are you?; hermano/a=sibling; amigo=friend
            cat⏎ice cream⏎by the way⏎don't⏎well-known | cat; ice cream; by the way; don't; well-known
            cat dog fox hen⏎owl | cat; dog; fox; hen; owl
            cat,dog,fox⏎hen,owl,bee | cat; dog; fox; hen; owl; bee
            cat, dog | cat; dog
            malo - bad⏎bueno, -a - good | malo=bad; bueno, -a=good
            palabra,word⏎mesa,table⏎silla,chair | mesa=table; silla=chair
            // exported⏎["cat", "dog"] | cat; dog
            `"#x9!"⇥harbor⇥항구⏎k2Pq⇥meadow⇥초원` | harbor=항구; meadow=초원
            cat 사과 dog | cat; 사과; dog
            [{"word": "Word", "meaning": "Meaning"}, {"word": "in the nick of time"}] | word=Meaning; in the nick of time
            """)
    void aListAsTeachersHaveIt(String list, String words) {
        assertThat(words(read(typed(list)))).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            big,large⏎small,tiny | second=words | big; large; small; tiny
            cat, dog | second=meanings | cat=dog
            cat⏎dog | second=meanings | cat; dog
            Spanish,English⏎mesa,table | wordColumn=2 | table=mesa
            mesa,f,table⏎sol,m,sun | wordColumn=1&meaningColumn=3 | mesa=table; sol=sun
            mesa,table⏎sol,sun | meaningColumn=0 | mesa; sol
            mesa⏎table⏎sol⏎sun, sunshine | alternate=true | mesa=table; sol=sun, sunshine
            cat⏎고양이⏎dog⏎강아지 | alternate=false | cat; 고양이; dog; 강아지
            ice cream⏎cat dog | split=2 | ice cream; cat; dog
            fox hen⏎cat dog | split=all | fox; hen; cat; dog
            ice cream⇥a dessert | split=all | ice cream=a dessert
            """)
    void theAuthorCanSayHowItIsLaidOut(String list, String query, String words) {
        assertThat(words(read(typed(list), query))).isEqualTo(words);
    }

    @Test
    void aPreviewShowsEveryLineAndAsksForTheLanguage() {
        byte[] list = typed("\uFEFF# week 3⏎Word,Level,Meaning⏎niño,a,child⏎дом,b,house⏎sol,a,sun")
                .getBytes(UTF_8);
        ListPreview preview = ListPreview.read(list, Choices.NONE, Alphabet.EN);

        assertThat(preview.entries())
                .containsExactly(
                        new Line(1, "# week 3", null, null, SkipReason.COMMENT, null),
                        new Line(2, "Word,Level,Meaning", "Word", "Meaning", SkipReason.HEADER, null),
                        new Line(3, "niño", "niño", "child", null, true),
                        new Line(4, "дом", "дом", "house", SkipReason.LETTERS, true),
                        new Line(5, "sol", "sol", "sun", null, null));
        assertThat(preview.columns().get(1).sample()).containsExactly("Level", "a");
        assertThat(List.of(preview.wordColumn(), preview.meaningColumn())).containsExactly(1, 3);
        assertThat(ListPreview.read("\uFEFFniño\nárbol".getBytes(UTF_8), Choices.NONE, Alphabet.EN)
                        .withLanguages()
                        .languages())
                .startsWith("es");
    }
}

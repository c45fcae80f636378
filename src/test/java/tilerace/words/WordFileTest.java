package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.Shape;
import tilerace.text.Refusal;

class WordFileTest {
    private static final String CLEAN = "spill\nhello\nspill\nlabel\n";
    private static final List<String> WORDS = List.of("spill", "hello", "spill", "label");

    private final List<String> notes = new ArrayList<>();

    private boolean skipOtherLengths;

    @TempDir
    Path folder;

    private List<String> read(Path file) {
        return new WordFile(
                        file, Shape.CLASSIC, new FileOptions(skipOtherLengths, "--skip", Locale.ENGLISH, notes::add))
                .words();
    }

    private List<String> read(byte[] content) throws IOException {
        return read(Files.write(folder.resolve("list.txt"), content));
    }

    private List<String> read(String content) throws IOException {
        return read(content.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\uFEFFspill\nhello\n\uFEFFspill\nlabel\n",
                "spill\r\nhello\r\nspill\r\nlabel\r\n",
                "spill\rhello\rspill\rlabel\r",
                "spill\nhello\nspill\nlabel",
                "spill\nhello\nspill\nlabel\r\n\u001A",
                "SPILL\nHello\nspill\nｌａｂｅｌ\n",
                "\n\nspill\n \nhello\n,,\n\"\"\nspill\nlabel\n\n",
                " spill \n\u00A0hello\u00A0\n\u3000spill\u200B\n\tlabel\t\n",
                "\"spill\"\n'hello'\n“spill”\n\" label \"\n",
                "**spill**\nhello.\n(spill)\nlabel!\n",
                "spill,hello, spill,\nlabel,,\n",
                "sep=;\nspill;hello;spill;label",
                "spill\thello\nspill\tlabel",
                "spill hello  spill label",
                "\"spill, hello\",\"spill\",\"label\"",
                "# week 1\nspill\nhello\n  #apple\n\"# week 2, hard\",\nspill\nlabel\n"
            })
    void aSavedListGivesItsWordsInOrder(String content) throws IOException {
        assertThat(read(content)).isEqualTo(WORDS);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '\uFEFF# 단어', '\u00A0'",
        "UTF-16LE, '\uFEFF# 단어', '\u00A0'",
        "UTF-16BE, '\uFEFF# 단어', '\u00A0'",
        "UTF-16LE, '# 단어', '\u00A0'",
        "UTF-16BE, '# 단어', '\u00A0'",
        "UTF-32LE, '\uFEFF# 단어', '\u00A0'",
        "MS949, '# 똠방 단어', ' '",
        "Shift_JIS, '# 単語の表', ' '",
        "windows-1252, '# Café … crème', '\u00A0'"
    })
    void anyEncodingGivesTheSameWords(String encoding, String comment, String space) throws IOException {
        String text = comment + "\r\n" + CLEAN.replace("\n", space + "\r\n");
        assertThat(read(text.getBytes(Charset.forName(encoding)))).isEqualTo(WORDS);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "word",
                "Vocabulary",
                "Week3",
                "Words:",
                "단어",
                "3학년 단어 목록",
                "Spelling words",
                "Class 3 words",
                "word,word,word",
                "\"My list, week 3\",,"
            })
    void aTitleIsSkippedWithANote(String title) throws IOException {
        assertThat(read("\n" + title + "\n" + CLEAN)).isEqualTo(WORDS);
        assertThat(notes).singleElement().asString().contains("list.txt, line 2", title);
    }

    @Test
    void aTitleAndAHeaderAreBothSkipped() throws IOException {
        assertThat(read("Spelling list, week 3\n\nWord\nspill hello\nspill label"))
                .isEqualTo(WORDS);
        assertThat(notes).hasSize(2);
    }

    @Test
    void aHeaderThatIsAWordIsKeptWithANote() throws IOException {
        assertThat(read("Words\nspill\n")).containsExactly("words", "spill");
        assertThat(notes).singleElement().asString().contains("line 1", "counts as a word");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "spill/helo/label | 2 | helo",
                "spill//# note/hello,labels | 4 | labels",
                "spill/кошка | 2 | кошка",
                "spill/사과 | 2 | 사과",
                "spill/don't | 2 | don't",
                "spill/Week 2 | 2 | Week 2",
                "spill,hello/spell,label/spill,labl | 3 | labl",
                "helo/spill | 1 | helo",
                "spill,helo,label/spell | 1 | helo",
                "spill helo label/spell hello | 1 | helo",
                "spill helo label | 1 | helo",
                "Word/Helo/spill | 2 | Helo",
                "word,day/spill,1/helo,2 | 3 | helo",
                "word,day/spill,1/,2/hello,3 | 3 | ,2",
                "1. spill/2. helo | 2 | helo",
                "elephant/dinosaur | 1 | elephant"
            })
    void aBadEntryIsNamedWithItsFileAndLine(String lines, int number, String entry) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(
                        "[ERROR] %s, line %d: \"%s\" is not", folder.resolve("list.txt"), number, entry);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[\"spill\", \"Hello\",\n\"spill\", \"label\"]",
                "word,frequency,day\nspill,0.5,1\nhello,12,2\nspill,0.5,3\nlabel,3,4",
                "day;word;note\n2024-01-01;spill;tough\n2024-01-02;hello;\n2024-01-03;spill;again\n2024-01-04;label;",
                "spill,1,1\nhello,2,2\nspill,3,3\nlabel,4,4",
                "spill\nhello # greet\nspill (verb)\nlabel\n",
                "Week 3\n1. spill\n2. hello\n3. spill\n4. label",
                "spill - drops\nhello - greet\nspill - drops\nlabel - title"
            })
    void aTableOrAnArrayGivesItsColumnOfWords(String content) throws IOException {
        assertThat(read(content)).isEqualTo(WORDS);
    }

    @Test
    void aWordOfAnotherLengthStopsTheStartUnlessAnOptionSkipsAndCountsIt() throws IOException {
        String mixed = "spill\ncat\nhello\nelephant\nspill\nlabel";
        assertThatThrownBy(() -> read(mixed)).hasMessageContaining("line 2").hasMessageEndingWith("add --skip.");
        skipOtherLengths = true;
        assertThat(read(mixed)).isEqualTo(WORDS);
        assertThat(notes).singleElement().asString().contains("skipped 2 words of other lengths, which leaves 4");
        assertThatThrownBy(() -> read("spill\nsp1ll")).hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("cat\ndog")).hasMessageContaining("no word has a length of 5");
    }

    @Test
    void aLongEntryFarDownIsQuotedBriefly() {
        assertThatThrownBy(() -> read("spill\n".repeat(1200) + "\u001B[2J" + "x".repeat(5000)))
                .hasMessageContaining("line 1201: \"2Jxx")
                .message()
                .hasSizeLessThan(300);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", " \r\n\r\n", "# nothing yet\n"})
    void aFileWithoutWordsIsRefused(String content) {
        assertThatThrownBy(() -> read(content)).hasMessageContaining("list.txt: the file is empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"504b030414000600080000002100", "89504e470d0a1a0a0000000d49484452", "00000000"})
    void aBinaryFileIsRefused(String hex) {
        assertThatThrownBy(() -> read(HexFormat.of().parseHex(hex)))
                .hasMessageContaining("list.txt: this is not a text file");
    }

    @Test
    void tenMegabytesIsTheLimit() throws IOException {
        String full = "spill\n#" + "x".repeat(10 * 1024 * 1024 - 7);
        assertThat(read(full)).containsExactly("spill");
        assertThatThrownBy(() -> read(full + "x")).hasMessageContaining("list.txt: the file is over 10 MB");
    }

    @Test
    void aMissingFileAndAFolderAreRefused() {
        assertThatThrownBy(() -> read(folder.resolve("gone.txt")))
                .hasMessageContaining("gone.txt: there is no such file");
        assertThatThrownBy(() -> read(folder)).hasMessageContaining("this is a folder");
    }
}

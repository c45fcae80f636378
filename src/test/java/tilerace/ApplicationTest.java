package tilerace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import tilerace.console.Terminal;

class ApplicationTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final CommandLine commands =
            Application.commands(new Terminal(InputStream.nullInputStream(), out, err, UTF_8));

    @ParameterizedTest
    @CsvSource({
        "'', true",
        "--server.port=9000 --tilerace.words=wordle, true",
        "bridge, false",
        "wordel, false",
        "--lang en wordle, false",
        "--server.port=9000 --help, false",
        "-V, false"
    })
    void onlySpringsOptionsStartTheServer(String line, boolean server) {
        assertThat(Application.isForServer(line.isEmpty() ? new String[0] : line.split(" "), () -> commands))
                .isEqualTo(server);
    }

    @Test
    void theHelpNamesTheGamesAndTheServer() {
        assertThat(commands.execute("--help")).isZero();
        assertThat(out.toString(UTF_8)).contains("bridge", "wordle", "the server starts", "--server.port");
    }

    @Test
    void aCommandTakesItsLanguageInLowerCase() {
        assertThat(commands.execute("bridge", "--lang", "en")).isZero();
        assertThat(out.toString(UTF_8)).startsWith("Let's cross the bridge.\n");
    }

    @ParameterizedTest
    @CsvSource({"wordel, Did you mean", "bridge --lang fr, --lang", "wordle --words, --words"})
    void aMistakeIsExplainedInTwoLines(String line, String explanation) {
        assertThat(commands.execute(line.split(" "))).isEqualTo(2);
        assertThat(err.toString(UTF_8))
                .startsWith("[ERROR] ")
                .contains(explanation)
                .hasLineCount(2);
    }
}

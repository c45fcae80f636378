package tilerace.console;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Function;
import tilerace.text.Messages;
import tilerace.text.Refusal;

/** Prints a game's lines in one language, and asks again until an answer is accepted. */
final class Dialogue {

    private static final class EndOfInput extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final BufferedReader in;
    private final PrintWriter out;
    private final Locale language;

    Dialogue(Terminal terminal, Locale language) {
        this.in = new BufferedReader(new InputStreamReader(terminal.in(), terminal.encoding()));
        this.out = terminal.output();
        this.language = language;
    }

    /** Plays the game to its end, or to the end of the input. */
    void run(Runnable game) {
        try {
            game.run();
        } catch (EndOfInput e) {
            say("endOfInput");
        }
    }

    void say(String key, Object... arguments) {
        print(Messages.text(language, "console." + key, arguments));
    }

    /** Ends the line with a line feed on every system, so that a transcript is the same everywhere. */
    void print(String line) {
        out.print(line + "\n");
        out.flush();
    }

    void blankLine() {
        print("");
    }

    <T> T ask(String promptKey, Function<String, T> accept) {
        while (true) {
            say(promptKey);
            try {
                return accept.apply(readLine());
            } catch (Refusal refusal) {
                print(refusal.message(language));
            }
        }
    }

    private String readLine() {
        try {
            String line = in.readLine();
            if (line == null) {
                throw new EndOfInput();
            }
            // PowerShell and Notepad put a byte-order mark before piped text.
            return line.replace("\uFEFF", "").strip();
        } catch (IOException e) {
            throw new EndOfInput();
        }
    }
}

package tilerace.words;

import com.ibm.icu.text.CharsetDetector;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import tilerace.game.ErrorCode;

/** Reads a text file, whichever encoding an editor or a spreadsheet gave it. */
final class SavedText {
    private static final int MOST_BYTES = 10 * 1024 * 1024;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19\\x1C-\\x1F]");

    // Byte-order marks, zero-width characters, and the end-of-file mark of old Windows programs.
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]");
    private static final Pattern COMMENT = Pattern.compile("[\\h\"]*#");
    // Korean Windows' full-width spaces and commas, in a file with too little Korean to be known as such.
    static final String LATIN_1_PUNCTUATION = "[\\xA1-\\xBF&&[\\p{P}\\p{S}]]";
    private static final Pattern MISREAD_SPACE = Pattern.compile(LATIN_1_PUNCTUATION);

    private SavedText() {}

    /** Empty if the bytes are not text. */
    static Optional<String> decode(byte[] saved) {
        return Optional.ofNullable(new CharsetDetector().getString(saved, null))
                .filter(text -> !CONTROL.matcher(text).find());
    }

    static String read(Path file) {
        return decode(bytes(file))
                .orElseThrow(() -> WordLists.MESSAGES.refusal(ErrorCode.BAD_WORD_LIST, "binary", file));
    }

    private static byte[] bytes(Path file) {
        if (Files.isDirectory(file)) {
            throw WordLists.MESSAGES.refusal(ErrorCode.BAD_WORD_LIST, "folder", file);
        }
        try (InputStream content = Files.newInputStream(file)) {
            byte[] bytes = content.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw WordLists.MESSAGES.refusal(ErrorCode.BAD_WORD_LIST, "large", file);
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw WordLists.MESSAGES.refusal(ErrorCode.BAD_WORD_LIST, "missing", file);
        } catch (IOException e) {
            throw WordLists.MESSAGES.refusal(ErrorCode.BAD_WORD_LIST, "unreadable", file);
        }
    }

    static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }

    static boolean isComment(String line) {
        return COMMENT.matcher(misreadAsSpaces(line)).lookingAt();
    }

    static String misreadAsSpaces(String text) {
        return MISREAD_SPACE.matcher(text).replaceAll(" ");
    }
}

package tilerace.words;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * A file's text, in whichever encoding an editor or a spreadsheet saved it.
 *
 * @param recognised false if the encoding is no more than a guess
 */
record SavedText(String text, boolean recognised) {
    // Out of 100. Below this, ICU has found hardly any of a language's common letter sequences.
    private static final int LEAST_CONFIDENCE = 30;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19\\x1C-\\x1F]");

    static SavedText of(byte[] saved) {
        CharsetMatch match = new CharsetDetector().setText(saved).detect();
        if (match == null) {
            return new SavedText("", false);
        }
        try {
            String text = match.getString();
            // ASCII reads the same in all the encodings that ICU may doubt between.
            return new SavedText(
                    text,
                    match.getConfidence() >= LEAST_CONFIDENCE
                            || US_ASCII.newEncoder().canEncode(text));
        } catch (IOException unknownToJava) {
            return new SavedText("", false);
        }
    }

    /** Such as a workbook or a picture. */
    boolean binary() {
        return text.isEmpty() ? !recognised : CONTROL.matcher(text).find();
    }
}

package tilerace.words;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file's text, in the encoding that ICU finds most likely.
 *
 * @param sure false if ICU has doubts, so that all but the ASCII may be garbled
 */
record SavedText(String text, boolean sure) {
    private static final int LEAST_CONFIDENCE = 30;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19\\x1C-\\x1F]");

    /** Empty for what is not text, such as a workbook or a picture. */
    static Optional<SavedText> of(byte[] saved) {
        List<CharsetMatch> matches =
                List.of(new CharsetDetector().setText(saved).detectAll());
        if (matches.isEmpty()) {
            return Optional.empty();
        }
        // ICU rates a Western encoding by a list's English alone, so its other offers say more about the rest.
        CharsetMatch match = matches.stream()
                .filter(offer -> offer.getName().matches("UTF-8|EUC-KR"))
                .filter(offer -> matches.get(0).getName().matches("(ISO-8859|windows)-.*"))
                .findFirst()
                .orElse(matches.get(0));
        try {
            return Optional.of(new SavedText(match.getString(), match.getConfidence() >= LEAST_CONFIDENCE))
                    .filter(file -> !CONTROL.matcher(file.text()).find());
        } catch (IOException unknownToJava) {
            return Optional.empty();
        }
    }
}

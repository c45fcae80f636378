package tilerace.words;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tilerace.text.ErrorCode;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads a JSON array of strings, also as it is copied from a program: with single quotes, or a last comma. */
final class JsonRows {
    // A title such as "[Week 3]" starts with a bracket too.
    private static final Pattern START = Pattern.compile("\\s*+(?:\\[\\s*+[\"'\\[\\]{]|\\{\\s*+\")");
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private JsonRows() {}

    static boolean isJson(String text) {
        return START.matcher(text).lookingAt();
    }

    /** @throws tilerace.game.Refusal naming the line at which it stops being such an array */
    static List<Row> of(String text, String source, int most) {
        List<Row> rows = new ArrayList<>();
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
            boolean array = parser.nextToken() == JsonToken.START_ARRAY;
            while (array && parser.nextToken() == JsonToken.VALUE_STRING) {
                String element = parser.getString().strip();
                if (!element.isEmpty()) {
                    rows.add(new Row(parser.currentTokenLocation().getLineNr(), element, List.of(element), false));
                }
                if (rows.size() > most) {
                    return rows;
                }
            }
            if (parser.currentToken() != JsonToken.END_ARRAY || parser.nextToken() != null) {
                throw notAnArray(source, parser.currentTokenLocation().getLineNr());
            }
        } catch (JacksonException e) {
            throw notAnArray(
                    source, e.getLocation() == null ? 1 : e.getLocation().getLineNr());
        }
        return rows;
    }

    private static RuntimeException notAnArray(String source, int line) {
        return ErrorCode.BAD_WORD_LIST.because("json").refusal(source, line);
    }
}

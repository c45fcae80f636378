package tilerace.words;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tilerace.text.ErrorCode;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads a JSON array of strings, or of objects with a word and a meaning. It may be written as in a program: with
 * single quotes, or a last comma.
 */
final class JsonRows {
    // A title such as "[Week 3]" starts with a bracket too.
    private static final Pattern START =
            Pattern.compile("(?:\\s*+//.*+){0,20}+\\s*+(?:\\[\\s*+[\"'\\[\\]{]|\\{\\s*+\")");
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private JsonRows() {}

    static boolean isJson(String text) {
        return START.matcher(text).lookingAt();
    }

    /**
     * Stops at the first row past {@code most}.
     *
     * @throws tilerace.text.Refusal naming the line at which it stops being such an array
     */
    static List<Row> of(String text, String source, int most) {
        List<Row> rows = new ArrayList<>();
        try (JsonParser parser = JSON.createParser(text)) {
            boolean array = parser.nextToken() == JsonToken.START_ARRAY;
            while (array && rows.size() <= most && parser.nextToken() != JsonToken.END_ARRAY) {
                int line = parser.currentTokenLocation().getLineNr();
                JsonNode element = JSON.readTree(parser);
                JsonNode word = element.isObject() ? element.path("word") : element;
                if (!word.isString()) {
                    throw notAnArray(source, line);
                }
                List<String> cells =
                        List.of(word.asString().strip(), element.path("meaning").asString(""));
                if (!String.join("", cells).isEmpty()) {
                    rows.add(new Row(line, String.join(" ", cells), cells, true));
                }
            }
            if (!array || (rows.size() <= most && parser.nextToken() != null)) {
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

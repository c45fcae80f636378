package tilerace.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The protocol's JSON: what is sent leaves out fields with no value, and what is read is bounded in depth. */
public final class Json {
    private final JsonMapper mapper;
    private final int depth;

    public Json(int depth) {
        this.depth = depth;
        StreamReadConstraints constraints =
                StreamReadConstraints.builder().maxNestingDepth(depth).build();
        this.mapper = JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(constraints).build())
                .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
                .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
    }

    public JsonMapper mapper() {
        return mapper;
    }

    public byte[] encode(Object message) {
        return mapper.writeValueAsBytes(message);
    }

    /** Reads a request's body, which must be an object. */
    public Map<String, @Nullable Object> decode(byte[] body) {
        try {
            return asObject(mapper.readValue(body, Object.class)).orElseThrow(this::unreadable);
        } catch (JacksonException malformed) {
            throw unreadable();
        }
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
    public static Optional<Map<String, @Nullable Object>> asObject(@Nullable Object value) {
        return value instanceof Map<?, ?> ? Optional.of((Map<String, @Nullable Object>) value) : Optional.empty();
    }

    private Refusal unreadable() {
        return ErrorCode.BAD_REQUEST.because("body").refusal(depth);
    }
}

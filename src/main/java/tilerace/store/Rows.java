package tilerace.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.function.UnaryOperator;
import tilerace.game.Board;
import tilerace.game.Puzzle;
import tilerace.room.Member;
import tilerace.room.Part;
import tilerace.room.live.DamagedData;
import tilerace.round.Player;
import tilerace.round.Schedule;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.MutableConfigOverride;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The stored form of commits and snapshots: their records as JSON. The names of their components and enum constants are
 * part of the format, and so is the class name of each record that a mode or a format owns.
 */
public final class Rows {
    public static final int FORMAT = 2;

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .changeDefaultVisibility(visibility -> visibility.withIsGetterVisibility(JsonAutoDetect.Visibility.NONE))
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .withConfigOverride(boolean.class, Rows::leaveOutDefault)
            .withConfigOverride(int.class, Rows::leaveOutDefault)
            .withConfigOverride(
                    List.class,
                    lists -> lists.setInclude(JsonInclude.Value.construct(JsonInclude.Include.NON_EMPTY, null))
                            .setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .addMixIn(Puzzle.class, WithClassName.class)
            .addMixIn(Board.Details.class, WithClassName.class)
            .addMixIn(Player.Details.class, WithClassName.class)
            .addMixIn(Schedule.class, WithClassName.class)
            .addMixIn(Part.class, WithClassName.class)
            .build();

    @JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS)
    private interface WithClassName {}

    private Rows() {}

    /** Most flags and counters are false or 0 on most moves, and they read as that when they are absent. */
    private static void leaveOutDefault(MutableConfigOverride type) {
        type.setIncludeAsProperty(JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, null));
    }

    public static String write(Record value) {
        return JSON.writeValueAsString(value);
    }

    public static <T> T read(int format, String body, Class<T> type) {
        if (format != FORMAT) {
            throw new DamagedData(
                    "A row has format " + format + ", from an older or a newer version of Tilerace", null);
        }
        try {
            return JSON.readValue(body, type);
        } catch (JacksonException unreadable) {
            // Not Jackson's message, which may quote a secret.
            throw new DamagedData("A row is not in the stored format", unreadable);
        }
    }

    /** A row with each member in it changed, in whatever record holds one. */
    static String eachMember(String body, UnaryOperator<Member> change) {
        JsonNode row = read(FORMAT, body, JsonNode.class);
        eachMember(row, change);
        return JSON.writeValueAsString(row);
    }

    private static void eachMember(JsonNode node, UnaryOperator<Member> change) {
        if (node instanceof ObjectNode fields && node.has("id") && node.has("guest") && node.has("name")) {
            ObjectNode changed = JSON.valueToTree(change.apply(JSON.treeToValue(node, Member.class)));
            fields.removeAll().setAll(changed);
        } else {
            node.forEach(child -> eachMember(child, change));
        }
    }
}

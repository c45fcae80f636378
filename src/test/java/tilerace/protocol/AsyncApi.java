package tilerace.protocol;

import static tilerace.testkit.Jsons.object;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.yaml.snakeyaml.Yaml;
import tilerace.testkit.Jsons;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code docs/asyncapi.yaml}, read strictly: the file allows fields that it doesn't list, and this does not. */
public final class AsyncApi {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    private final JsonNode document;
    private final Map<String, Schema> schemas = new HashMap<>();

    public AsyncApi() {
        Object yaml = new Yaml().load(read("asyncapi.yaml"));
        document = Jsons.MAPPER.valueToTree(yaml);
        close(document);
    }

    static String read(String page) {
        try {
            return Files.readString(Path.of("docs", page));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void close(JsonNode node) {
        node.forEach(AsyncApi::close);
        if (isRecord(node)) {
            ((ObjectNode) node).put("additionalProperties", false);
        }
    }

    private static boolean isRecord(JsonNode schema) {
        return schema.has("properties") && schema.path("type").asString("").equals("object");
    }

    Set<String> messages() {
        return new TreeSet<>(document.at("/components/messages").propertyNames());
    }

    /** The names of the messages on the channels whose address starts so. */
    public Set<String> messagesAt(String prefix) {
        Set<String> names = new TreeSet<>();
        for (JsonNode channel : document.get("channels")) {
            if (channel.get("address").asString("").startsWith(prefix)) {
                names.addAll(channel.get("messages").propertyNames());
            }
        }
        return names;
    }

    /** The address of the channel that carries a message; empty for the ERROR frame. */
    String address(String message) {
        return document.get("channels")
                .valueStream()
                .filter(channel -> channel.get("messages").has(message))
                .map(channel -> channel.get("address").asString(""))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No channel carries " + message));
    }

    List<String> fieldsOf(String message) {
        return List.copyOf(document.at(payload(message) + "/properties").propertyNames());
    }

    JsonNode schema(String name) {
        return document.at("/components/schemas/" + name);
    }

    List<String> values(String schema) {
        return schema(schema).get("enum").valueStream().map(JsonNode::asString).toList();
    }

    /** What is wrong with a body, taken as this message. */
    List<String> faults(String message, JsonNode body) {
        return schemas.computeIfAbsent(message, this::compile).validate(body).stream()
                .map(fault -> message + " " + fault + " in " + body)
                .toList();
    }

    private Schema compile(String message) {
        JsonNode root = object("allOf", List.of(document.requiredAt(payload(message))))
                .set("definitions", document.at("/components/schemas"));
        return REGISTRY.getSchema(Jsons.parse(root.toString().replace("#/components/schemas/", "#/definitions/")));
    }

    /** Every described field, as a pointer into the file. */
    Set<String> fields() {
        Set<String> fields = new TreeSet<>();
        addFields("/components", fields);
        return fields;
    }

    private void addFields(String pointer, Set<String> fields) {
        JsonNode node = document.at(pointer);
        if (isRecord(node)) {
            node.get("properties").propertyNames().forEach(name -> fields.add(pointer + "/properties/" + name));
        }
        node.propertyNames().forEach(name -> addFields(pointer + "/" + name, fields));
    }

    /** The described fields that this body has. */
    Set<String> fieldsIn(String message, JsonNode body) {
        Set<String> fields = new TreeSet<>();
        addFieldsIn(payload(message), body, fields);
        return fields;
    }

    private void addFieldsIn(String pointer, JsonNode value, Set<String> fields) {
        JsonNode schema = document.at(pointer);
        if (schema.has("$ref")) {
            addFieldsIn(schema.get("$ref").asString().substring(1), value, fields);
        } else if (schema.has("allOf")) {
            addFieldsIn(pointer + "/allOf/0", value, fields);
        } else if (schema.has("items")) {
            value.forEach(item -> addFieldsIn(pointer + "/items", item, fields));
        } else if (isRecord(schema)) {
            value.forEachEntry((name, field) -> {
                fields.add(pointer + "/properties/" + name);
                addFieldsIn(pointer + "/properties/" + name, field, fields);
            });
        }
    }

    private static String payload(String message) {
        return "/components/messages/" + message + "/payload";
    }
}

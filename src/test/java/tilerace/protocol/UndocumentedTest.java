package tilerace.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.protocol.ProtocolPage.names;
import static tilerace.protocol.ProtocolPage.rows;
import static tilerace.protocol.ProtocolPage.words;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.messaging.handler.annotation.MessageMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import tilerace.game.Settings;
import tilerace.round.EventType;
import tilerace.testkit.Jsons;
import tilerace.view.Event;
import tilerace.view.Snapshot;

/** Starts from the code, so it finds an addition that no tour sends and neither document has. */
class UndocumentedTest {
    private static final AsyncApi API = new AsyncApi();

    @Test
    void everyRouteHasItsRow() {
        assertThat(rows("HTTP").map(row -> row.get(0).split("`")[1]).filter(route -> route.contains(" /api/")))
                .containsExactlyInAnyOrderElementsOf(routes().keySet());
    }

    @Test
    void everyParameterAndAnswerOfARouteIsNamed() {
        Set<String> used = new TreeSet<>();
        for (Method route : routes().values()) {
            used.addAll(fieldsIn(route.getGenericReturnType()));
            Stream.of(route.getParameters())
                    .filter(parameter -> parameter.isAnnotationPresent(RequestParam.class))
                    .map(Parameter::getName)
                    .forEach(used::add);
        }

        assertThat(used).contains("clubsOnly", "furthest").isSubsetOf(ProtocolPage.codeWords());
    }

    @Test
    void everyTypeOfEventHasItsRow() {
        assertThat(names(rows("Events")))
                .containsExactlyInAnyOrderElementsOf(Stream.of(EventType.values())
                        .map(type -> Jsons.MAPPER.valueToTree(type).asString())
                        .toList());
    }

    @Test
    void everyFieldOfTheTopicIsInBoth() {
        Set<String> sent = fieldsIn(Snapshot.class);
        sent.addAll(fieldsIn(Event.class));

        assertThat(sent)
                .contains("solution", "wordsLeft")
                .isSubsetOf(ProtocolPage.codeWords())
                .isSubsetOf(API.fields().stream()
                        .map(pointer -> pointer.substring(pointer.lastIndexOf('/') + 1))
                        .toList());
    }

    /** A command's method names the record that its body is read into. */
    @Test
    void everyFieldOfACommandIsInBoth() {
        List<JavaMethod> commands = methodsIn("tilerace.stomp.command")
                .filter(method -> method.isAnnotatedWith(MessageMapping.class))
                .toList();

        assertThat(commands).isNotEmpty().allSatisfy(method -> {
            String name =
                    method.getAnnotationOfType(MessageMapping.class).value()[0].substring(1);
            List<String> read = new ArrayList<>();
            method.getReferencedClassObjects()
                    .forEach(body -> Stream.of(body.getValue().reflect().getRecordComponents())
                            .forEach(field -> read.add(field.getName())));
            assertThat(rows("Commands")
                            .filter(row -> row.get(0).contains('`' + name + '`'))
                            .flatMap(row -> words(row.get(1))))
                    .as(name)
                    .containsExactlyInAnyOrderElementsOf(read);
            read.add("id");
            assertThat(API.fieldsOf(name)).as(name).containsExactlyInAnyOrderElementsOf(read);
        });
    }

    private static Map<String, Method> routes() {
        Map<String, Method> routes = new TreeMap<>();
        methodsIn("tilerace.api")
                .filter(method -> method.isMetaAnnotatedWith(RequestMapping.class))
                .map(JavaMethod::reflect)
                .forEach(method -> {
                    RequestMapping mapping = AnnotatedElementUtils.findMergedAnnotation(method, RequestMapping.class);
                    Stream.of(mapping.path())
                            .filter(path -> path.startsWith("/api/"))
                            .forEach(path -> routes.put(mapping.method()[0] + " " + path, method));
                });
        return routes;
    }

    private static Stream<JavaMethod> methodsIn(String name) {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(name).stream()
                        .flatMap(type -> type.getMethods().stream());
    }

    private static Set<String> fieldsIn(Type type) {
        Set<String> fields = new TreeSet<>();
        addFields(type, new HashSet<>(), fields);
        return fields;
    }

    /** Settings are written as their map, whose names {@link ReferenceTest} and {@link AsyncApiTest} check. */
    private static void addFields(Type type, Set<Type> visited, Set<String> fields) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> addFields(argument, visited, fields));
        } else if (type instanceof Class<?> plain && plain != Settings.class && visited.add(plain)) {
            if (plain.isRecord()) {
                for (RecordComponent field : plain.getRecordComponents()) {
                    fields.add(field.getName());
                    addFields(field.getGenericType(), visited, fields);
                }
            } else if (plain.isSealed()) {
                Stream.of(plain.getPermittedSubclasses()).forEach(kind -> addFields(kind, visited, fields));
            }
        }
    }
}

package tilerace.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.protocol.ProtocolPage.names;
import static tilerace.protocol.ProtocolPage.rows;
import static tilerace.protocol.ProtocolPage.words;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.test.util.ReflectionTestUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Command;
import tilerace.round.EventType;
import tilerace.view.Event;
import tilerace.view.Snapshot;

/** Starts from the code, so it finds an addition that no tour sends and neither document has. */
class UndocumentedTest {
    private static final AsyncApi API = new AsyncApi();
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tilerace");

    @Test
    void everyRouteHasItsRow() {
        assertThat(Stream.of("protocol.md", "operators/admin.md").flatMap(ProtocolPage::routesOn))
                .containsExactlyInAnyOrderElementsOf(routes().keySet());
    }

    @Test
    void everySettingHasItsRow() {
        assertThat(names(rows("Settings")))
                .containsExactlyInAnyOrderElementsOf(
                        constants(Setting.class).map(Setting::name).collect(Collectors.toSet()));
    }

    @Test
    void everyParameterAndAnswerOfARouteIsNamed() {
        Set<String> used = new TreeSet<>();
        Map<String, Method> routes = routes();
        routes.keySet().removeIf(route -> route.contains(" /api/admin/"));
        for (Method route : routes.values()) {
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
                .containsExactlyInAnyOrderElementsOf(
                        constants(EventType.class).map(EventType::name).toList());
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

    @Test
    void everyFieldOfACommandIsInBoth() {
        Map<String, Class<?>> commands =
                new TreeMap<>(Command.sendable(Table.bridge("UDD").catalog()));
        commands.put("vote", Audience.Vote.class);

        commands.forEach((name, type) -> {
            List<String> read = new ArrayList<>();
            Stream.of(type.getRecordComponents()).forEach(field -> read.add(field.getName()));
            assertThat(rows("Commands")
                            .filter(row -> row.get(0).contains('`' + name + '`'))
                            .flatMap(row -> words(row.get(1))))
                    .as(name)
                    .containsExactlyInAnyOrderElementsOf(read);
            read.add("id");
            assertThat(API.fieldsOf(name)).as(name).containsExactlyInAnyOrderElementsOf(read);
        });
    }

    /** Every constant of that type, since a mode may have its own. */
    private static <T> Stream<T> constants(Class<T> kind) {
        return SOURCE.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getRawType().isEquivalentTo(kind)
                        && field.getModifiers().contains(JavaModifier.STATIC))
                .map(field ->
                        kind.cast(ReflectionTestUtils.getField(field.getOwner().reflect(), field.getName())));
    }

    private static Map<String, Method> routes() {
        Map<String, Method> routes = new TreeMap<>();
        methodsIn("tilerace.api")
                .filter(method -> method.isMetaAnnotatedWith(RequestMapping.class))
                .map(JavaMethod::reflect)
                .forEach(method -> {
                    RequestMapping mapping = AnnotatedElementUtils.findMergedAnnotation(method, RequestMapping.class);
                    RequestMapping shared = method.getDeclaringClass().getAnnotation(RequestMapping.class);
                    Stream.of(mapping.path())
                            .map(path -> shared == null ? path : shared.value()[0] + path)
                            .filter(path -> path.startsWith("/api/"))
                            .forEach(path -> routes.put(mapping.method()[0] + " " + path, method));
                });
        return routes;
    }

    private static Stream<JavaMethod> methodsIn(String name) {
        return SOURCE.stream()
                .filter(type -> type.getPackageName().startsWith(name))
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
        } else if (type instanceof Class<?> plain
                && plain != Settings.class
                && plain != EventType.class
                && plain != Record.class
                && visited.add(plain)) {
            if (plain.isRecord()) {
                for (RecordComponent field : plain.getRecordComponents()) {
                    Method accessor = field.getAccessor();
                    JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
                    if (!accessor.isAnnotationPresent(JsonUnwrapped.class)
                            && !accessor.isAnnotationPresent(JsonAnyGetter.class)) {
                        fields.add(renamed == null ? field.getName() : renamed.value());
                    }
                    addFields(field.getGenericType(), visited, fields);
                }
            } else if (plain.isInterface() && SOURCE.contain(plain)) {
                SOURCE.get(plain).getAllSubclasses().forEach(kind -> addFields(kind.reflect(), visited, fields));
            }
        }
    }
}

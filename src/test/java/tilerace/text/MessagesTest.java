package tilerace.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.RiggedGames;
import tilerace.words.BundledLists;
import tilerace.words.SkipReason;

class MessagesTest {
    private static final Path CATALOGUES = Path.of("src/main/resources/tilerace/text");
    private static final Pattern LITERAL = Pattern.compile("\"([\\w.]+)\"");

    /** A call that names a key, with the start of the key that the callee adds. */
    private static final Map<String, String> CALLS =
            Map.of("Messages\\.text\\(\\s*\\w+,", "", "\\b(?:say|ask)\\(", "console.", "\\bnote\\(", "wordFile.");

    static List<Path> catalogues() throws IOException {
        try (var files = Files.newDirectoryStream(CATALOGUES, "messages_*.properties")) {
            return StreamSupport.stream(files.spliterator(), false).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("catalogues")
    void everyCatalogueHasTheKeysAndArgumentsOfTheEnglishOne(Path file) throws IOException {
        Map<String, String> english = english();
        Map<String, String> texts = read(file);

        assertThat(texts.keySet()).isEqualTo(english.keySet());
        texts.forEach((key, text) -> assertThat(arguments(text)).as(key).isEqualTo(arguments(english.get(key))));
    }

    @Test
    void everyKeyThatTheSourceNamesExists() throws IOException {
        assertThat(named(sources()))
                .contains("NOT_HOST", "BAD_MOVE.panel", "console.bridge.welcome", "preview.site")
                .isSubsetOf(english().keySet());
    }

    /** Some keys are put together from a code or a prefix, and a cause that is chosen elsewhere. */
    @Test
    void everyKeyIsUsed() throws IOException {
        List<String> sources = sources();
        Set<String> unused = new TreeSet<>(english().keySet());
        unused.removeAll(named(sources));
        Stream.of(SkipReason.values()).forEach(reason -> unused.remove("BAD_WORD_LIST.none." + Keywords.of(reason)));
        RiggedGames.offering(new BundledLists())
                .forEach(mode -> unused.remove("preview.game." + mode.game().name()));
        for (String source : sources) {
            List<String> literals = literals(source).toList();
            unused.removeAll(literals);
            Pattern.compile("ErrorCode\\.(\\w+)").matcher(source).results().forEach(code -> {
                unused.remove(code.group(1));
                literals.forEach(cause -> unused.remove(code.group(1) + "." + cause));
            });
        }

        assertThat(unused).isEmpty();
    }

    private static Set<String> named(List<String> sources) {
        Set<String> keys = new TreeSet<>();
        for (String source : sources) {
            Pattern.compile("ErrorCode\\.([A-Z_]+)\\s*(?:\\.|::)refusal")
                    .matcher(source)
                    .results()
                    .forEach(call -> keys.add(call.group(1)));
            keysAfter("ErrorCode\\.([A-Z_]+)\\s*\\.because\\(", source, call -> call.group(1) + ".", keys);
            CALLS.forEach((call, prefix) -> keysAfter(call, source, found -> prefix, keys));
        }
        return keys;
    }

    /** The argument is a literal, or a choice between two. */
    private static void keysAfter(String call, String source, Function<MatchResult, String> prefix, Set<String> keys) {
        Pattern.compile(call + "[^\";,]*?(\"[\\w.]+\"(?:\\s*:\\s*\"[\\w.]+\")?)\\s*[,)]")
                .matcher(source)
                .results()
                .forEach(found ->
                        literals(found.group(found.groupCount())).forEach(key -> keys.add(prefix.apply(found) + key)));
    }

    private static Stream<String> literals(String source) {
        return LITERAL.matcher(source).results().map(literal -> literal.group(1));
    }

    private static Set<String> arguments(String text) {
        return new MessageFormat(text).getArgumentNames();
    }

    private static List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.add(Files.readString(file));
            }
        }
        return sources;
    }

    private static Map<String, String> english() throws IOException {
        return read(CATALOGUES.resolve("messages_en.properties"));
    }

    private static Map<String, String> read(Path file) throws IOException {
        var texts = new PropertyResourceBundle(new StringReader(Files.readString(file)));
        return texts.keySet().stream().collect(Collectors.toMap(key -> key, texts::getString));
    }
}

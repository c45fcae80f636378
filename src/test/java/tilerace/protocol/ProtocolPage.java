package tilerace.protocol;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code docs/protocol.md}. */
final class ProtocolPage {
    private static final String PAGE = AsyncApi.read("protocol.md");

    private ProtocolPage() {}

    /** Every word that the page sets as code. */
    static Set<String> codeWords() {
        return Pattern.compile("`[^`\\n]+`")
                .matcher(PAGE)
                .results()
                .flatMap(code -> words(code.group()))
                .collect(Collectors.toSet());
    }

    static Stream<String> words(String text) {
        return Pattern.compile("\\w+").matcher(text).results().map(word -> word.group());
    }

    /** The cells of the table rows between a heading and the next, without the tables' own heads. */
    static Stream<List<String>> rows(String heading) {
        return PAGE.lines()
                .dropWhile(line -> !line.matches("#+ " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("#"))
                .filter(line -> line.startsWith("| `"))
                .map(line -> List.of(line.substring(1).split("\\|")));
    }

    /** The routes, such as {@code GET /api/rooms}, in the first column of any table on a page of the manual. */
    static Stream<String> routesOn(String page) {
        Pattern route = Pattern.compile("`([A-Z]+ /api/[^`]+)`");
        return AsyncApi.read(page)
                .lines()
                .filter(line -> line.startsWith("| `"))
                .flatMap(line -> route.matcher(line.split("\\|")[1]).results())
                .map(found -> found.group(1));
    }

    static Stream<String> names(Stream<List<String>> rows) {
        return rows.flatMap(row -> words(row.get(0)));
    }
}

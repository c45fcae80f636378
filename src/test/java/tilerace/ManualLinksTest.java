package tilerace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Links within the repository lead somewhere, and both READMEs lead to every page. */
class ManualLinksTest {
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    private static List<Path> manual() throws IOException {
        try (var files = Files.walk(Path.of("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    static Stream<Path> pages() throws IOException {
        var readmes = Stream.of("README.md", "README.ko.md", "examples/README.md");
        return Stream.concat(readmes.map(Path::of), manual().stream());
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```", "");
        return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
    }

    /** The anchor that GitHub gives a heading. */
    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }

    private static boolean leadsSomewhere(Path page, String link) throws IOException {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        if (parts.length == 1 || !Files.exists(target)) {
            return Files.exists(target);
        }
        return find(HEADING, target).stream().map(ManualLinksTest::anchor).anyMatch(parts[1]::equals);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void noLinkOrAnchorIsBroken(Path page) throws IOException {
        var broken = new ArrayList<String>();
        for (String link : find(LOCAL_LINK, page)) {
            if (!leadsSomewhere(page, link)) {
                broken.add(link);
            }
        }
        assertThat(broken).as("broken links in %s", page).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md"})
    void theReadmeLinksToEveryPage(String readme) throws IOException {
        assertThat(find(LOCAL_LINK, Path.of(readme)).stream().map(Path::of)).containsAll(manual());
    }
}

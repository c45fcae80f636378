package tilerace.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Parameter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.DefaultValue;
import tilerace.api.server.SiteOptions;
import tilerace.limit.Limits;

/** The manual's two tables stay true. */
class OptionsTest {
    private static List<Parameter> options(Class<?> record) {
        return List.of(record.getDeclaredConstructors()[0].getParameters());
    }

    private static String name(Parameter option) {
        return option.getName().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
    }

    @Test
    void eachOptionIsListedOnce() throws IOException {
        String page = Files.readString(Path.of("docs/operators/running-a-server.md"));
        for (Class<?> record : List.of(Options.class, SiteOptions.class)) {
            assertThat(options(record))
                    .allSatisfy(option -> assertThat(page).containsOnlyOnce("\n| `--tilerace." + name(option) + "` |"));
        }
    }

    @Test
    void eachLimitIsListedWithItsDefault() throws IOException {
        String page = Files.readString(Path.of("docs/operators/limits.md")).replace("` * |", "` |");
        assertThat(options(Limits.class))
                .filteredOn(limit -> limit.getType() != boolean.class)
                .allSatisfy(limit -> assertThat(page)
                        .containsOnlyOnce("\n| `%s` | %s |".formatted(name(limit), shownDefault(limit))));
    }

    private static String shownDefault(Parameter limit) {
        DefaultValue fixed = limit.getAnnotation(DefaultValue.class);
        return fixed == null ? "[by heap](#memory)" : "`" + fixed.value()[0] + "`";
    }
}

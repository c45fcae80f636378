package tilerace.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Parameter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.mock.env.MockEnvironment;
import tilerace.api.server.SiteOptions;
import tilerace.limit.Limits;

/** The manual's two tables stay true, and a name that is in neither is refused. */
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

    @ParameterizedTest
    @CsvSource({
        "tilerace.limit.connections, --tilerace.limits.connections?",
        "tilerace.connections, --tilerace.limits.connections?",
        "tilerace.limits.zone, --tilerace.zone?",
        "tilerace.data.dir, --tilerace.data-dir?",
        "tilerace.trusted-proxy, --tilerace.trusted-proxies?",
        "tilerace.allowedOrigin[0], --tilerace.allowed-origins?",
        "TILERACE_PUBLICULR, TILERACE_PUBLICURL?",
        "TILERACE_LIMITS_CONECTIONS, TILERACE_LIMITS_CONNECTIONS?"
    })
    void aMisspeltOptionIsRefusedWithTheNearest(String given, String nearest) {
        assertThatThrownBy(() -> check(given)).hasMessageEndingWith("Did you mean " + nearest);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tilerace.dataDir",
                "tilerace.data_dir",
                "tilerace.allowed-origins[1]",
                "TILERACE_DATADIR",
                "TILERACE_DATA_DIR",
                "TILERACE_TRUSTEDPROXIES_0",
                "TILERACE_DOMAIN",
                "TILERACE_PUBLISH",
                "TILERACE_PORT_8080_TCP"
            })
    void springsOtherSpellingsAndOtherProgramsVariablesPass(String given) {
        assertThatNoException().isThrownBy(() -> check(given));
    }

    private static void check(String name) {
        MockEnvironment environment = new MockEnvironment();
        Map<String, Object> given = Map.of(name, "1");
        environment
                .getPropertySources()
                .addFirst(
                        name.startsWith("TILERACE")
                                ? new SystemEnvironmentPropertySource("systemEnvironment", given)
                                : new MapPropertySource("arguments", given));
        ConfigurationPropertySources.attach(environment);
        OptionNames.check(environment, List.of(Options.class, SiteOptions.class, Limits.class));
    }

    private static String shownDefault(Parameter limit) {
        DefaultValue fixed = limit.getAnnotation(DefaultValue.class);
        return fixed == null ? "[by heap](#memory)" : "`" + fixed.value()[0] + "`";
    }
}

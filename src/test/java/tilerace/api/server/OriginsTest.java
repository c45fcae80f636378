package tilerace.api.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.testkit.CapturedLog;

class OriginsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            https://b.example/,          https://b.example,           true
            HTTPS://B.example:443/play/, https://b.example,           true
            http://my_host:8080,         http://my_host:8080,         true
            https://한글.example,        https://xn--bj0bj06e.example, true
            capacitor://localhost,       capacitor://localhost,       true
            https://b.example,           http://b.example,            false
            https://b.example,           https://b.example:8443,      false
            https://b.example,           https://b.example.c.example, false
            https://b.example,           https://b.example@c.example, false
            """)
    void anAllowedSiteIsComparedAsAnOrigin(String allowed, String page, boolean admitted) {
        assertThat(new SiteOptions(null, List.of(allowed), List.of()).admits(page, "own.example"))
                .isEqualTo(admitted);
    }

    @ParameterizedTest
    @CsvSource({"https://games.example, true", "https://own.example, true", "https://games.example:8443, false"})
    void aDefaultPortInThePublicUrlOrTheHostChangesNothing(String page, boolean admitted) {
        SiteOptions site = new SiteOptions(URI.create("https://games.example:443/play/"), List.of(), List.of());

        assertThat(site.admits(page, "own.example:443")).isEqualTo(admitted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.example", "https://*.example", "null", "file://"})
    void aSiteThatNoPageCouldMatchIsRefused(String unusable) {
        assertThatThrownBy(() -> new SiteOptions(null, List.of(unusable), List.of()))
                .hasMessageContainingAll(unusable, "--tilerace.allowed-origins", "must look like");
    }

    @Test
    void aStarIsReportedAndLetsNobodyIn() {
        try (CapturedLog log = new CapturedLog(SiteOptions.class)) {
            SiteOptions site = new SiteOptions(null, List.of("*", "https://c.example"), List.of());

            assertThat(Stream.of("https://b.example", "https://c.example", "https://own.example"))
                    .filteredOn(page -> site.admits(page, "own.example"))
                    .containsExactly("https://c.example", "https://own.example");
            assertThat(log.lines()).singleElement().asString().contains("*", "--tilerace.allowed-origins");
        }
    }
}

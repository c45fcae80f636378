package tilerace.api.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.testkit.Expect;
import tilerace.testkit.Http;
import tilerace.testkit.Http.Answer;
import tilerace.testkit.Metrics;
import tilerace.testkit.RawSocket;
import tilerace.testkit.SharedServers;
import tilerace.testkit.TestServer;

/** Origins, security headers, what is public, and the form of every error. */
class HttpSecurityTest {
    private final TestServer server = TestServer.common();
    private final Http http = server.http();
    private final Http site =
            SharedServers.withLowRateLimits().http().with("X-Forwarded-For", SharedServers.newAddress());

    @ParameterizedTest
    @ValueSource(
            strings = {"https://evil.example", "null", "http://localhost.evil.example", "http://localhost:1", "file://"
            })
    void anotherSitesPageIsRefused(String origin) {
        Expect.problem(http.with("Origin", origin).post("/api/guests", ""), 403, "FORBIDDEN_ORIGIN");
        Expect.problem(site.with("Origin", origin).get("/api/rooms"), 403, "FORBIDDEN_ORIGIN");
        Expect.problem(
                RawSocket.ask(server, RawSocket.HANDSHAKE + "Origin: " + origin + "\r\n\r\n"), 403, "FORBIDDEN_ORIGIN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/%61pi/guests",
                "/api;x/guests",
                "/x/../api/guests",
                "/./api/guests",
                "//api/guests",
                "/API/guests"
            })
    void noSpellingOfAPathGetsRoundTheFilter(String path) {
        Answer answer = RawSocket.ask(
                server, "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nOrigin: https://evil.example\r\n\r\n");
        assertThat(answer.status()).isBetween(400, 405);
    }

    /** The second is how the server's own page looks behind a TLS proxy. */
    @ParameterizedTest
    @ValueSource(strings = {"http://localhost", "https://localhost", "https://games.example", "https://friend.example"})
    void itsOwnPagesAndListedSitesAreLetIn(String origin) {
        String headers = "X-Forwarded-For: " + SharedServers.newAddress() + "\r\nOrigin: " + origin + "\r\n\r\n";
        assertThat(RawSocket.ask(
                                SharedServers.withLowRateLimits(),
                                "GET /api/rooms HTTP/1.1\r\nHost: localhost\r\n" + headers)
                        .status())
                .isEqualTo(200);
        assertThat(RawSocket.ask(SharedServers.withLowRateLimits(), RawSocket.HANDSHAKE + headers)
                        .status())
                .isEqualTo(101);
    }

    @ParameterizedTest
    @CsvSource({"POST, /api/rooms", "PUT, /api/rooms/ABCDEF/words"})
    void aListedSiteMaySendItsToken(String method, String path) {
        Answer preflight = site.with("Origin", "https://friend.example")
                .with("Access-Control-Request-Method", method)
                .with("Access-Control-Request-Headers", "authorization")
                .send("OPTIONS", path, BodyPublishers.noBody());
        assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo("*");
        assertThat(preflight.header("Access-Control-Allow-Headers")).isEqualTo("authorization");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/r/ABCDEF", "/assets/site.css", "/api/server", "/nothing"})
    void everyAnswerHasTheStrictPolicyAndNamesNoSoftware(String path) {
        Answer answer = site.get(path);
        String host = SharedServers.withLowRateLimits().url().getAuthority();
        assertThat(answer.status()).isEqualTo(path.equals("/nothing") ? 404 : 200);
        assertThat(answer.header("Content-Security-Policy"))
                .isEqualTo(
                        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self';"
                                + " connect-src 'self' ws://" + host + " wss://" + host + "; worker-src 'self' blob:;"
                                + " manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'");
        assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(answer.header("Referrer-Policy")).isEqualTo("no-referrer");
        assertThat(answer.header("Server")).isNull();
    }

    @ParameterizedTest
    @CsvSource({"/, ./", "/r/ABCDEF, ../", "/r/ABCDEF/screen, ../../", "/r/ABCDEF/rounds/2, ../../../"})
    void aPageFindsTheRootUnderAnyPrefix(String path, String base) {
        assertThat(site.get(path).body()).contains("<base href=\"" + base + "\">");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/actuator",
                "/actuator/env",
                "/actuator/heapdump",
                "/actuator/prometheus",
                "/actuator/metrics",
                "/actuator/health/liveness",
                "/actuator/health/storage",
                "/metrics",
                "/error",
                "/application.properties"
            })
    void ofTheManagementEndpointsOnlyHealthIsPublic(String path) {
        Expect.problem(SharedServers.withLowCapacity().http().get(path), 404, "NOT_FOUND");
    }

    @Test
    void healthTellsNothingButItsStatus() {
        assertThat(http.get("/actuator/health").expect(200)).hasToString("{\"status\":\"UP\"}");
    }

    @Test
    void metricsHaveAPortOfTheirOwn() {
        SharedServers.withLowCapacity();
        assertThat(Metrics.at(SharedServers.METRICS_PORT).text())
                .contains(
                        "\ntilerace_connections ",
                        "\ntilerace_rooms ",
                        "\ntilerace_commits_total ",
                        "\njvm_memory_used_bytes");
        assertThat(new Http(URI.create("http://127.0.0.1:" + SharedServers.METRICS_PORT + "/"))
                        .get("/api/rooms")
                        .status())
                .isEqualTo(404);
    }

    static Stream<Arguments> malformedRequests() {
        String rest = " HTTP/1.1\r\nHost: localhost\r\n";
        return Stream.of(
                Arguments.of("NONSENSE\r\n", 400),
                Arguments.of("GET / HTTP/1.1\r\n", 400),
                Arguments.of("GET /%zz" + rest, 400),
                Arguments.of("GET /assets/%2e%2e/application.properties" + rest, 400),
                Arguments.of("GET /api/rooms/ABCDEF/rounds/1?after=%zz" + rest, 400),
                Arguments.of("GET /api/rooms/ABCDEF/rounds/first" + rest, 400),
                Arguments.of("GET /" + "a".repeat(9000) + rest, 414),
                Arguments.of("GET /" + rest + "Cookie: " + "a".repeat(9000) + "\r\n", 431),
                Arguments.of("GET /api/guests" + rest, 405),
                Arguments.of("TRACE /" + rest, 405),
                Arguments.of("PATCH /api/rooms/ABCDEF" + rest, 405),
                Arguments.of("POST /api/guests" + rest + "Content-Length: many\r\n", 400),
                Arguments.of("POST /api/guests" + rest + "Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
                Arguments.of("GET /api/rooms" + rest + "Accept: image/png\r\n", 406),
                Arguments.of("GET /actuator/health" + rest + "Accept: /\r\n", 406),
                Arguments.of(RawSocket.HANDSHAKE.replace("13", "8"), 400),
                Arguments.of(RawSocket.HANDSHAKE.replace("Sec-WebSocket-Key", "Key"), 400));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("malformedRequests")
    void aMalformedRequestGetsAProblemAndLeavesNoLog(String request, int status) {
        int logged = server.log().length();
        Answer answer = RawSocket.ask(server, request + "\r\n");
        Expect.problem(answer, status, "BAD_REQUEST");
        assertThat(answer.header("Server")).isNull();
        assertThat(server.log().substring(logged)).isEmpty();
    }

    @Test
    void aHandshakeThatLostItsUpgradeHeaderIsToldSo() {
        Answer answer = http.get("/ws");
        Expect.problem(answer, 400, "BAD_REQUEST");
        assertThat(answer.body()).contains("proxy", "Upgrade");
    }
}

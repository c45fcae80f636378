package tilerace.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import tilerace.testkit.Http;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.SharedServers;
import tilerace.testkit.TestServer;

class ActuatorTest {
    @ParameterizedTest
    @CsvSource({
        "MANAGEMENT_SERVER_PORT, true",
        "TILERACE_METRICSPORT, true",
        "TILERACE_METRICS_PORT, true",
        "SPRING_SSL_BUNDLE_PEM_WEB_KEYSTORE_CERTIFICATE, true",
        "SPRING_JMX_ENABLED, true",
        "SERVER_PORT, false"
    })
    void aVariableCanAskForIt(String variable, boolean asks) {
        String source = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        var environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .replace(source, new SystemEnvironmentPropertySource(source, Map.of(variable, "1")));
        ConfigurationPropertySources.attach(environment);

        assertThat(ActuatorOptions.givenIn(environment)).isEqualTo(asks);
    }

    @Test
    void aPlainServerDoesNotLoadIt() {
        InProcessServer plain = (InProcessServer) TestServer.common();

        assertThatThrownBy(() -> plain.bean(HealthEndpoint.class)).isInstanceOf(NoSuchBeanDefinitionException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*/*",
                "application/json",
                "application/vnd.spring-boot.actuator.v2+json",
                "text/html,*/*;q=0.8",
                "text/plain"
            })
    void healthIsTheSameWithAndWithoutIt(String accept) {
        assertThat(health(TestServer.common(), accept)).isEqualTo(health(SharedServers.withLowCapacity(), accept));
    }

    private static List<Object> health(TestServer server, String accept) {
        Http.Answer answer = server.http().with("Accept", accept).get("/actuator/health");
        return List.of(answer.status(), answer.header("Content-Type"), answer.body());
    }

    @Test
    void springsManagementOptionsTakeEffect() {
        int port = TestServer.freePort();
        try (TestServer server = TestServer.inProcess(
                "--management.server.address=127.0.0.1",
                "--management.server.port=" + port,
                "--management.endpoint.health.show-components=always",
                "--management.endpoints.web.exposure.include=health,prometheus")) {
            Http management = new Http(URI.create("http://127.0.0.1:" + port + "/"));

            assertThat(management
                            .get("/actuator/health")
                            .expect(200)
                            .at("/components/storage/status")
                            .asString())
                    .isEqualTo("UP");
            assertThat(management.get("/actuator/prometheus").body()).contains("jvm_memory_used_bytes");
            server.http().get("/actuator/health").expect(404);
        }
    }
}

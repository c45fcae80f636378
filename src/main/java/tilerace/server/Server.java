package tilerace.server;

import static java.util.Objects.requireNonNull;

import java.net.Inet6Address;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.context.LifecycleAutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.http.converter.autoconfigure.HttpMessageConvertersAutoConfiguration;
import org.springframework.boot.jetty.autoconfigure.servlet.JettyServletWebServerAutoConfiguration;
import org.springframework.boot.servlet.autoconfigure.HttpEncodingAutoConfiguration;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import tilerace.admin.OperatorOptions;
import tilerace.api.server.SiteOptions;
import tilerace.limit.Limits;

/**
 * Starts the server, and says where it is or why it can't start. It names the packages that have beans and the
 * auto-configurations that it needs, because trying them all is slow. {@link Actuator} adds the rest on demand.
 */
@SpringBootConfiguration(proxyBeanMethods = false)
@ComponentScan({
    "tilerace.account",
    "tilerace.admin",
    "tilerace.api",
    "tilerace.server",
    "tilerace.stomp",
    "tilerace.teaching"
})
@ImportAutoConfiguration({
    DispatcherServletAutoConfiguration.class,
    ErrorMvcAutoConfiguration.class,
    HttpEncodingAutoConfiguration.class,
    HttpMessageConvertersAutoConfiguration.class,
    JettyServletWebServerAutoConfiguration.class,
    LifecycleAutoConfiguration.class,
    WebMvcAutoConfiguration.class
})
@EnableConfigurationProperties({Options.class, Limits.class, SiteOptions.class, OperatorOptions.class})
public final class Server {
    private Server() {}

    /** Returns an exit status, which is 0 once the server is serving. */
    public static int run(String[] args) {
        try {
            System.out.println(welcome(SpringApplication.run(Server.class, args)));
            return 0;
        } catch (RuntimeException failure) {
            StartFailures.sentence(failure).ifPresent(System.err::println);
            return 1;
        }
    }

    static String hostInUrl(@Nullable InetAddress listening) {
        if (listening == null || listening.isAnyLocalAddress() || listening.isLoopbackAddress()) {
            return "localhost";
        }
        return listening instanceof Inet6Address ? "[" + listening.getHostAddress() + "]" : listening.getHostAddress();
    }

    private static String welcome(ConfigurableApplicationContext context) {
        int port = requireNonNull(((WebServerApplicationContext) context).getWebServer())
                .getPort();
        InetAddress listening = context.getBean(ServerProperties.class).getAddress();

        return "Tilerace is ready at http://" + hostInUrl(listening) + ":" + port + "/"
                + context.getBean(SiteOptions.class)
                        .addressForFriends(listening, port)
                        .map(address -> System.lineSeparator() + "Friends can join at " + address)
                        .orElse("");
    }
}

package tilerace.server;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.text.MessageFormat;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.crypto.Mac;
import org.eclipse.jetty.ee11.webapp.WebAppContext;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.ReactiveAdapterRegistry;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteDataSource;
import tools.jackson.databind.json.JsonMapper;

/**
 * Loads the slowest libraries on threads of their own while Spring reads its configuration, by using each once and
 * discarding the result. That helps on one core too, where a lone thread gets only as much time as the JIT compiler.
 */
final class Preloader implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private static final Logger LOG = LoggerFactory.getLogger(Preloader.class);

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        boolean embedded = context.getEnvironment()
                .getProperty("spring.datasource.url", "")
                .isBlank();
        List<CompletableFuture<Void>> loading = Stream.<Callable<?>>of(
                        Preloader::useJackson,
                        () -> embedded && useSqlite(),
                        () -> List.of(new QueuedThreadPool(), new WebAppContext(), new HttpConnectionFactory()),
                        ReactiveAdapterRegistry::getSharedInstance,
                        () -> Caffeine.newBuilder()
                                .maximumSize(1)
                                .expireAfterAccess(Duration.ofSeconds(1))
                                .build(),
                        () -> List.of(new MessageFormat("{0}"), Mac.getInstance("HmacSHA256")))
                .map(Preloader::inBackground)
                .toList();
        // Before any bean uses them: two threads that initialise one library's classes can deadlock.
        context.addBeanFactoryPostProcessor(beans -> loading.forEach(CompletableFuture::join));
    }

    private static CompletableFuture<Void> inBackground(Callable<?> use) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        use.call();
                    } catch (Exception failure) {
                        LOG.debug("A library did not load. The bean that needs it will say why.", failure);
                    }
                },
                task -> new Thread(task, "preloader").start());
    }

    private static Object useJackson() {
        JsonMapper mapper = JsonMapper.builder().build();
        return mapper.readValue(mapper.writeValueAsString(Map.of("numbers", List.of(1))), Map.class);
    }

    private static boolean useSqlite() {
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite::memory:");
        return JdbcClient.create(source).sql("SELECT true").query(Boolean.class).single();
    }
}

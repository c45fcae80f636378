package tilerace.bench.servers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A cluster's PostgreSQL, with its default durability, and its Redis. */
final class Services {
    static final String USER = "tilerace";

    private Services() {}

    static Program postgres(List<String> cores, Path folder) throws IOException {
        int port = Program.freePort();
        Program postgres = Program.launch("PostgreSQL", port, command(cores, "scripts/run-postgres", folder, port));
        postgres.await(() -> accepting(port));
        return postgres;
    }

    static Program redis(List<String> cores, Path folder) throws IOException {
        int port = Program.freePort();
        Program redis = Program.launch(
                "Redis", port, command(cores, "redis-server", "--dir", folder, "--bind", "127.0.0.1", "--port", port));
        redis.await(redis::listening);
        return redis;
    }

    private static boolean accepting(int port) {
        try {
            return !Program.run(List.of("pg_isready", "-h", "127.0.0.1", "-p", "" + port))
                    .isEmpty();
        } catch (IOException starting) {
            return false;
        }
    }

    private static List<String> command(List<String> cores, Object... words) {
        return Stream.concat(cores.stream(), Stream.of(words).map(String::valueOf))
                .toList();
    }
}

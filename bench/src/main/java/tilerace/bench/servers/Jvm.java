package tilerace.bench.servers;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** A JDK, and the options that a server is started with. */
public record Jvm(Path home, List<String> options) {
    private static final List<String> TUNED = List.of(
            "-XX:+UseParallelGC", "-Xms1g", "-Xmn700m", "-XX:MaxTenuringThreshold=1", "-XX:+UseTransparentHugePages");

    public static Jvm plain(Path home) {
        return new Jvm(home, List.of());
    }

    public static Jvm tuned(Path home) throws IOException {
        List<String> options = new ArrayList<>(TUNED);
        if (plain(home).feature() >= 25) {
            options.add("-XX:+UseCompactObjectHeaders");
        }
        return new Jvm(home, options);
    }

    /** Starts sooner, and never gets fast. */
    public static Jvm quickToStart(Path home) {
        return new Jvm(home, List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    }

    public String describe() throws IOException {
        return "Java " + feature() + " with " + (options.isEmpty() ? "no flags" : String.join(" ", options));
    }

    Jvm with(List<String> more) {
        return new Jvm(home, Stream.concat(options.stream(), more.stream()).toList());
    }

    String tool(String name) {
        return home.resolve("bin").resolve(name).toString();
    }

    public int feature() throws IOException {
        Properties release = new Properties();
        try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
            release.load(reader);
        }
        return Runtime.Version.parse(release.getProperty("JAVA_VERSION").replace("\"", ""))
                .feature();
    }
}

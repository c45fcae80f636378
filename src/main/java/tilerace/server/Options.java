package tilerace.server;

import java.net.InetAddress;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/** The {@code tilerace.*} options for the games and their storage. Paths are text, which Spring would read as URLs. */
@ConfigurationProperties("tilerace")
record Options(
        @DefaultValue("data") String dataDir,
        int backups,
        @Nullable String words,
        @Nullable String guesses,
        boolean skipOtherLengths,
        @Nullable ZoneId zone,

        @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
        Duration hostGrace,

        @Nullable Integer metricsPort,
        @DefaultValue("127.0.0.1") InetAddress metricsAddress) {
    Options {
        if (backups < 0) {
            throw new IllegalArgumentException("--tilerace.backups is how many to keep, or 0 for none.");
        }
    }
}

package tilerace.server;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tilerace.store.Database;
import tilerace.store.backup.DailyBackups;
import tilerace.time.MachineClock;

/** Sees to it that today has a backup, at the start and soon after each midnight. One that failed is tried again. */
@Component
record BackupTask(Options options, Database database, MachineClock clock) {
    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void run() {
        if (options.backups() > 0) {
            ZoneId zone = Objects.requireNonNullElseGet(options.zone(), ZoneId::systemDefault);
            new DailyBackups(database, Path.of(options.dataDir()), options.backups())
                    .makeIfDue(Instant.ofEpochMilli(clock.wall()).atZone(zone));
        }
    }
}

package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.room.live.StorageFailure;
import tilerace.testkit.SettableClock;
import tilerace.time.HeartbeatClock;

class JdbcHeartbeatsTest {
    private final AtomicLong now = new AtomicLong(1000);
    private Database database;
    private HeartbeatClock pulse;

    @BeforeEach
    void start(@TempDir Path folder) {
        database = Sqlite.open(folder);
        pulse = new HeartbeatClock(new JdbcHeartbeats(database), new SettableClock(now::get));
        pulse.beat();
    }

    @AfterEach
    void stop() throws IOException {
        database.close();
    }

    @Test
    void aTimeInWhichOnlyOtherWritesFailedIsAnOutageToo() {
        assertThatThrownBy(() -> database.write(sql ->
                        sql.sql("INSERT INTO commits (room) VALUES ('X')").update()))
                .isInstanceOf(StorageFailure.class);
        now.set(1500);
        assertThatThrownBy(pulse::confirm).isInstanceOf(StorageFailure.class);

        await().ignoreExceptionsInstanceOf(StorageFailure.class).untilAsserted(pulse::confirm);

        assertThat(pulse.now().timeline().downtime()).isEqualTo(500);
    }

    @Test
    void whileTheDatabaseIsOutOfReachOnlyTheHeartbeatWaitsForIt() {
        AtomicInteger attempts = new AtomicInteger();
        Function<JdbcClient, Object> query = sql -> {
            attempts.incrementAndGet();
            throw new CannotGetJdbcConnectionException("No answer");
        };
        assertThatThrownBy(() -> database.read(query)).isInstanceOf(StorageFailure.class);
        assertThatThrownBy(() -> database.write(query)).isInstanceOf(StorageFailure.class);
        assertThat(attempts).hasValue(1);

        assertThatThrownBy(pulse::beat).isInstanceOf(StorageFailure.class);

        assertThat(SigningKey.of(database)).hasSize(32);
    }
}

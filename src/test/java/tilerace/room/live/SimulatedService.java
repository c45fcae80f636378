package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.helpers.MessageFormatter;
import tilerace.room.Commit;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.mode.Mode;
import tilerace.room.rules.RuleContext;
import tilerace.testkit.ManualScheduler;
import tilerace.testkit.SettableClock;
import tilerace.time.Heartbeat;
import tilerace.time.HeartbeatClock;
import tilerace.time.Heartbeats;

/** Nodes with the real clock, room loop and chores, on one thread. They share a journal and a heartbeat in memory. */
final class SimulatedService implements Heartbeats, AutoCloseable {
    static final Duration RETENTION = Duration.ofHours(2);
    private static final Duration SECOND = Duration.ofSeconds(1);

    final ManualScheduler time = new ManualScheduler(Instant.parse("2026-03-06T12:00:00Z"));
    final MemoryJournal journal = new MemoryJournal();
    final List<Node> nodes = new ArrayList<>();
    final List<String> log = new ArrayList<>();
    Runnable whileANodeJoins = () -> {};
    private final RuleContext context;
    private final TurboFilter recorder = new LogRecorder();
    private Heartbeat heartbeat = Heartbeat.NONE;
    private boolean failing;

    SimulatedService(int nodeCount, List<Mode> modes) {
        context = new RuleContext(
                new ModeCatalog(modes, ZoneId.of("UTC")), new Random(7), Duration.ofSeconds(60), 3, 300);
        if (nodeCount > 1) {
            journal.share();
        }
        IntStream.range(0, nodeCount).forEach(index -> nodes.add(new Node()));
        recorder.start();
        loggers().addTurboFilter(recorder);
    }

    /** A machine, whose clock outlasts its server. */
    final class Node implements RoomListener {
        final SettableClock machine = new SettableClock(time::millis) {
            @Override
            public void sleep(long millis) {
                time.advance(Duration.ofMillis(millis));
                if (nodes.stream().anyMatch(Node::running)) {
                    whileANodeJoins.run();
                }
            }
        };
        HeartbeatClock clock;
        RoomManager rooms;
        Presence presence;
        private Future<?> chores;

        boolean running() {
            return rooms != null;
        }

        Node start() {
            clock = new HeartbeatClock(SimulatedService.this, machine);
            presence = new Presence();
            RoomServices services = new RoomServices(
                    context,
                    journal,
                    new NoDailyPlays(),
                    presence,
                    clock,
                    Runnable::run,
                    time,
                    new RoomMemory(Long.MAX_VALUE));
            rooms = new RoomManager(services);
            rooms.listen(this);
            doChores(new RoomMaintenance(rooms, services, Duration.ofSeconds(20), RETENTION, 100));
            return this;
        }

        private void doChores(RoomMaintenance maintenance) {
            chores = time.schedule(() -> doChores(maintenance), SECOND.toMillis(), TimeUnit.MILLISECONDS);
            for (Runnable chore : List.<Runnable>of(clock::beat, maintenance::run)) {
                try {
                    chore.run();
                } catch (StorageFailure failure) {
                    assertThat(failing).as("the database is failing").isTrue();
                }
            }
        }

        void kill() {
            chores.cancel(false);
            rooms.live().forEach(LiveRoom::retire);
            rooms = null;
        }

        @Override
        public void committed(String code, Commit commit) {
            nodes.stream()
                    .filter(other -> other != this && other.running())
                    .map(other -> other.rooms)
                    .forEach(others -> time.execute(() -> others.follow(code, commit)));
        }
    }

    void setFailing(boolean now) {
        failing = now;
        journal.setFailing(now);
    }

    @Override
    public Heartbeat read() {
        requireInReach();
        return heartbeat;
    }

    @Override
    public Heartbeat peek() {
        return heartbeat;
    }

    @Override
    public boolean replace(Heartbeat last, Heartbeat next) {
        boolean unchanged = read().equals(last);
        heartbeat = unchanged ? next : heartbeat;
        return unchanged;
    }

    @Override
    public boolean healthy() {
        return !failing;
    }

    @Override
    public void requireInReach() {
        if (failing) {
            throw new StorageFailure("The test broke the database", null);
        }
    }

    @Override
    public boolean shared() {
        return journal.shared();
    }

    @Override
    public void close() {
        loggers().getTurboFilterList().remove(recorder);
    }

    private static LoggerContext loggers() {
        return (LoggerContext) LoggerFactory.getILoggerFactory();
    }

    /** Keeps this thread's lines out of the log that the tests' servers share. */
    private final class LogRecorder extends TurboFilter {
        private final Thread test = Thread.currentThread();

        @Override
        public FilterReply decide(
                Marker marker, Logger logger, Level level, String format, Object[] values, Throwable cause) {
            if (!Thread.currentThread().equals(test) || format == null) {
                return FilterReply.NEUTRAL;
            }
            if (level.isGreaterOrEqual(Level.INFO)) {
                log.add(level + " "
                        + MessageFormatter.arrayFormat(format, values).getMessage() + " " + Arrays.toString(values));
            }
            return FilterReply.DENY;
        }
    }
}

package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.slf4j.LoggerFactory;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.mode.Mode;
import tilerace.room.rules.RuleContext;
import tilerace.testkit.ManualScheduler;
import tilerace.time.Moment;
import tilerace.time.ServiceClock;
import tilerace.time.Timeline;

/** What the real room loop needs of a server, without threads: a journal in memory, and time that a test moves. */
public final class ManualNode implements ServiceClock {
    private static final Instant START = Instant.parse("2026-03-06T12:00:00Z");

    private final RuleContext context;
    private final MemoryJournal journal;
    private final Presence presence = new Presence();

    private ManualScheduler timers = new ManualScheduler(START);
    private Timeline timeline = Timeline.UNBROKEN;
    private Timeline unconfirmed = Timeline.UNBROKEN;

    public ManualNode(List<Mode> modes, MemoryJournal journal) {
        ModeCatalog catalog = new ModeCatalog(modes, ZoneId.of("UTC"));
        this.context = new RuleContext(catalog, new Random(7), Duration.ofSeconds(60), 3, 300);
        this.journal = journal;
    }

    /** Reads of the journal run at once, on the caller's thread. */
    public RoomServices services() {
        return services(new RoomMemory(Long.MAX_VALUE));
    }

    RoomServices services(RoomMemory memory) {
        return new RoomServices(context, journal, new NoDailyPlays(), presence, this, Runnable::run, timers, memory);
    }

    @Override
    public Moment now() {
        return new Moment(timers.millis(), timeline);
    }

    ManualScheduler timers() {
        return timers;
    }

    /** Lets time pass, with each timer firing when it is due. */
    public void advance(Duration time) {
        failingOnLoggedErrors(() -> timers.advance(time));
    }

    /** The timers are lost, so the rooms must be loaded again with new {@link #services}. */
    public void restartAfter(Duration downtime) {
        unconfirmed = unconfirmed.afterOutage(timers.millis(), timers.millis() + downtime.toMillis());
        timers = new ManualScheduler(timers.instant().plus(downtime));
    }

    /** Sets the wall clock forward or back. The timers are not disturbed. */
    public void step(Duration step) {
        unconfirmed = unconfirmed.afterStep(step.toMillis());
        confirm();
    }

    /** Nobody waits for a room's background work, so its exceptions reach only the log. */
    public static void failingOnLoggedErrors(Runnable action) {
        Thread test = Thread.currentThread();
        List<String> errors = new ArrayList<>();
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                if (Thread.currentThread().equals(test)) {
                    errors.add(ThrowableProxyUtil.asString(event.getThrowableProxy()));
                }
            }
        };
        Logger log = (Logger) LoggerFactory.getLogger(LiveRoom.class);
        appender.start();
        log.addAppender(appender);
        // Tests of servers expect the shared log to stay empty.
        log.setAdditive(false);
        try {
            action.run();
        } finally {
            log.setAdditive(true);
            log.detachAppender(appender);
        }
        assertThat(errors).as("errors that the room logged").isEmpty();
    }

    /** As on a real node, an outage is known only once somebody has asked the database. */
    @Override
    public boolean confirmed() {
        return timeline.equals(unconfirmed);
    }

    @Override
    public void confirm() {
        timeline = unconfirmed;
    }

    @Override
    public long monotonic() {
        return timers.millis();
    }

    @Override
    public long uptime() {
        return now().uptime();
    }
}

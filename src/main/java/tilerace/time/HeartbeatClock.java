package tilerace.time;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tilerace.room.live.StorageFailure;

/**
 * The service's clock on one node. It runs on the monotonic clock, and meets the database once a second, in {@link
 * #beat}. A gap between beats is an outage: the servers were down, or the database was. A difference from the wall
 * clock is a step, which the service follows. In a cluster only the leader's wall clock counts.
 */
public final class HeartbeatClock implements ServiceClock {
    private static final Logger LOG = LoggerFactory.getLogger(HeartbeatClock.class);
    private static final long GAP_MILLIS = 2500;
    private static final long STEP_MILLIS = 1000;
    private static final long LOGGED_OUTAGE_MILLIS = 60_000;
    // When every node's clock is set at once, a node may notice just before the leader does.
    private static final int BEATS_TO_DISAGREE = 4;
    private static final long LISTEN_MILLIS = 1500;
    private static final long POLL_MILLIS = 20;
    private static final long SAME_TIME_MILLIS = 200;

    private final String node = UUID.randomUUID().toString();
    private final Heartbeats store;
    private final MachineClock machine;
    private volatile Reading last;
    private volatile long uptime;
    // This node was not serving since its last beat.
    private volatile boolean interrupted;
    // No node was running when this one started.
    private boolean alone;
    private int beatsInDisagreement;

    /** The service's time at one reading of the monotonic clock. */
    private record Reading(Moment moment, long monotonic) {
        long steadyAt(long later) {
            return moment.steady() + later - monotonic;
        }
    }

    /** Blocks for a moment on a shared database, to hear whether other nodes are running. */
    public HeartbeatClock(Heartbeats store, MachineClock machine) {
        this.store = store;
        this.machine = machine;
        Heartbeat found = store.peek();
        Heartbeat latest = store.shared() && !found.equals(Heartbeat.NONE) ? awaitBeatAfter(found) : found;
        alone = latest.equals(found);
        Moment stored = latest.moment();
        long ahead = machine.wall() - stored.millis();
        // Only the wall clock can say how long the service was down. If it is running, its own time counts.
        long since = alone || ahead < SAME_TIME_MILLIS ? Math.max(0, ahead) : 0;
        last = new Reading(new Moment(stored.steady() + since, stored.timeline()), machine.monotonic());
        uptime = stored.uptime();
        try {
            beat();
        } catch (StorageFailure reported) {
            LOG.debug("The first heartbeat waits for the database: {}", reported.getMessage());
        }
        // The service is still down until the port is open.
        interrupted = true;
    }

    private Heartbeat awaitBeatAfter(Heartbeat found) {
        long until = machine.monotonic() + LISTEN_MILLIS;
        Heartbeat latest = found;
        while (latest.equals(found) && machine.monotonic() < until) {
            machine.sleep(POLL_MILLIS);
            latest = store.peek();
        }
        return latest;
    }

    @Override
    public Moment now() {
        Reading reading = last;
        return new Moment(
                reading.steadyAt(machine.monotonic()), reading.moment().timeline());
    }

    @Override
    public long monotonic() {
        return machine.monotonic();
    }

    @Override
    public long uptime() {
        return uptime;
    }

    @Override
    public boolean confirmed() {
        return store.healthy() && !interrupted && machine.monotonic() - last.monotonic() <= GAP_MILLIS;
    }

    @Override
    public void confirm() {
        store.requireInReach();
        synchronized (this) {
            if (!confirmed()) {
                beat();
            }
        }
    }

    /** Call about once a second; it blocks. The write is also how a failing database is seen to recover. */
    public synchronized void beat() {
        if (!store.healthy()) {
            interrupted = true;
        }
        Heartbeat stored;
        Heartbeat next;
        long monotonic;
        long wall;
        do {
            stored = store.read();
            monotonic = machine.monotonic();
            wall = machine.wall();
            next = after(stored, last.steadyAt(monotonic), wall);
        } while (!store.replace(stored, next));
        report(last.moment().timeline(), next.moment(), wall);
        last = new Reading(next.moment(), monotonic);
        uptime = next.moment().uptime();
        interrupted = false;
        alone = false;
    }

    private Heartbeat after(Heartbeat stored, long ownSteady, long wall) {
        long before = stored.moment().steady();
        long steady = Math.max(ownSteady, before);
        Timeline timeline = stored.moment().timeline();
        // The only server has certainly been down when it was interrupted, however briefly.
        boolean down = alone || (interrupted && !store.shared()) || steady - before > GAP_MILLIS;
        if (down && !stored.equals(Heartbeat.NONE)) {
            timeline = timeline.afterOutage(before, steady);
        }
        Moment moment = new Moment(steady, timeline);
        boolean leads = alone || stored.leader().equals(node) || moment.uptime() - stored.ledAt() > GAP_MILLIS;
        if (!leads) {
            return new Heartbeat(moment, stored.leader(), stored.ledAt());
        }
        long step = wall - moment.millis();
        return new Heartbeat(
                Math.abs(step) > STEP_MILLIS ? new Moment(steady, timeline.afterStep(step)) : moment,
                node,
                moment.uptime());
    }

    private void report(Timeline before, Moment now, long wall) {
        long step = now.timeline().stepped() - before.stepped();
        if (step != 0) {
            LOG.warn(
                    "The clock was set {} by {}, to {}. Rounds keep the time that they had left.",
                    step > 0 ? "forward" : "back",
                    inWords(step),
                    Instant.ofEpochMilli(now.millis()));
        }
        long down = now.timeline().downtime() - before.downtime();
        if (down >= LOGGED_OUTAGE_MILLIS) {
            LOG.info("By the clock, the service was down for {}. That time counts against no room.", inWords(down));
        }
        long ahead = wall - now.millis();
        beatsInDisagreement = Math.abs(ahead) > 2 * STEP_MILLIS ? beatsInDisagreement + 1 : 0;
        if (beatsInDisagreement == BEATS_TO_DISAGREE) {
            LOG.warn(
                    "This node's clock is {} {} the cluster's, which it uses instead. Check NTP on every node.",
                    inWords(ahead),
                    ahead > 0 ? "ahead of" : "behind");
        }
    }

    private static String inWords(long millis) {
        Duration length = Duration.ofSeconds(Math.round(Math.abs(millis) / 1000.0));
        return (length.toDays() + "d " + length.toHoursPart() + "h " + length.toMinutesPart() + "m "
                        + length.toSecondsPart() + "s")
                .replaceAll("\\b0[dhms] ?", "")
                .strip();
    }
}

package tilerace.room.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.daily.DailyPlay;
import tilerace.room.rules.Deadlines;
import tilerace.room.rules.Draft;
import tilerace.room.rules.FirstPlays;
import tilerace.round.Clocks;
import tilerace.text.Refusal;
import tilerace.text.Refusals;
import tilerace.time.ServiceClock;

/** A room in memory. Commands, reads and clocks pass through its mailbox one at a time. */
final class LiveRoom {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRoom.class);
    private static final long RETRY_MILLIS = 500;
    private static final int MOST_STORED_TOGETHER = 100;

    private final String code;
    private final RoomServices services;
    private final Mailbox mailbox;
    private final Replica replica;
    private final DeadlineTimer timer;
    private final DailyLookup daily;
    private final RoomMaintenance.Usage usage = new RoomMaintenance.Usage();
    private long hostAwaySince = Clocks.NEVER;
    private String watchedHost = "";
    private volatile boolean retired;

    LiveRoom(String code, RoomServices services, List<RoomListener> listeners) {
        this.code = code;
        this.services = services;
        this.mailbox = new Mailbox(services.timers());
        this.replica = new Replica(code, services, listeners);
        this.daily = new DailyLookup(code, services);
        this.timer = new DeadlineTimer(services, () -> inBackground(this::meetDeadlines));
    }

    Replica replica() {
        return replica;
    }

    RoomMaintenance.Usage usage() {
        return usage;
    }

    boolean retired() {
        return retired;
    }

    void retire() {
        retired = true;
        timer.cancel();
        replica.memory().close();
    }

    <T> CompletableFuture<T> inOrder(Supplier<CompletableFuture<T>> task) {
        return inOrder(null, task);
    }

    /** A task that names the command which it will {@link #run} may find it stored with an earlier one. */
    <T> CompletableFuture<T> inOrder(@Nullable SentCommand command, Supplier<CompletableFuture<T>> task) {
        return mailbox.submit(command, () -> task.get().whenComplete((value, failure) -> finished(failure)));
    }

    /** For work that nobody waits for, and that has no point once the room has left memory. */
    void inBackground(Supplier<CompletableFuture<Void>> task) {
        inOrder(() -> retired || replica.loaded().isEmpty() ? completedFuture(null) : task.get());
    }

    private void finished(@Nullable Throwable failure) {
        Throwable cause = failure == null ? null : Refusals.cause(failure);
        boolean failed = cause != null && !(cause instanceof Refusal);
        if (failed && !(cause instanceof StorageFailure || cause instanceof RejectedExecutionException)) {
            LOG.error("Room {} failed", code, cause);
        }
        if (!retired && replica.loaded().isPresent()) {
            if (failed) {
                timer.fireWithin(RETRY_MILLIS);
            } else {
                setTimer();
            }
        }
    }

    private void setTimer() {
        Room room = replica.room();
        Draft draft = draft(room);
        long deadline = draft.changed() ? draft.now() : Deadlines.nextDeadline(draft, hostAwaySince(room, draft));
        if (deadline != Clocks.NEVER) {
            timer.fireWithin(deadline - draft.now());
        }
    }

    /** The room as it is now. While the database fails, watchers get the last that is known to be stored. */
    CompletableFuture<Room> current() {
        return (services.journal().shared() ? replica.refresh() : replica.ready())
                .thenCompose(loaded -> meetDeadlines())
                .handle((done, failure) -> replica.loaded()
                        .filter(room -> !replica.gone())
                        .orElseThrow(() -> new CompletionException(Refusals.cause(failure))));
    }

    /** Completes with the reply's {@code seq}. */
    CompletableFuture<Long> run(SentCommand sent) {
        return run(sent, !services.journal().shared());
    }

    private CompletableFuture<Long> run(SentCommand sent, boolean current) {
        return readyToDecide(sent.guest()).thenCompose(plays -> {
            Room room = replica.room();
            OptionalLong earlier = room.receipts().find(sent.guest(), sent.id());
            if (earlier.isPresent()) {
                return completedFuture(earlier.getAsLong());
            }
            Draft draft = afterDeadlines(room, plays);
            if (draft.changed()) {
                return append(List.of(draft.commit())).thenCompose(stored -> run(sent, current));
            }
            try {
                sent.command().decide(draft, sent.guest());
                FirstPlays.catchUp(draft);
            } catch (Refusal refusal) {
                // An accepted command is checked by its append. A refusal needs its own proof that the copy is current.
                return current
                        ? CompletableFuture.failedFuture(refusal)
                        : replica.refresh().thenCompose(fresh -> run(sent, true));
            }
            return append(withWaitingCommands(room, sent, draft))
                    .thenCompose(stored -> stored ? noteSettings(draft) : run(sent, true));
        });
    }

    /**
     * A command's commit, and those of the commands that wait behind it, so that a busy room needs one sync for them
     * all. When their own turn comes they find their receipts, as a resend does, or else are decided afresh.
     */
    private List<Commit> withWaitingCommands(Room room, SentCommand first, Draft decided) {
        CommitBatch batch = new CommitBatch(room, first, decided);
        for (SentCommand next : mailbox.nextCommands(MOST_STORED_TOGETHER - 1)) {
            if (!services.clock().confirmed() || !batch.offer(next, this::batchedDraft)) {
                break;
            }
        }
        return batch.commits();
    }

    /** The public list, the operator's search and expiry read the database, so it hears of a change to them before the host does. */
    private CompletableFuture<Long> noteSettings(Draft draft) {
        Room room = replica.room();
        if (!draft.changedFiling()) {
            return completedFuture(draft.seq());
        }
        return CompletableFuture.runAsync(
                        () -> services.journal()
                                .visited(List.of(room), services.clock().uptime()),
                        services.readers())
                .handle((noted, failure) -> draft.seq());
    }

    /** Stores whatever the clocks have decided, so that a late move meets the turn that has passed. */
    CompletableFuture<Void> meetDeadlines() {
        return readyToDecide(null).thenCompose(plays -> {
            Draft draft = afterDeadlines(replica.room(), plays);
            return draft.changed()
                    ? append(List.of(draft.commit())).thenCompose(stored -> meetDeadlines())
                    : completedFuture(null);
        });
    }

    private CompletableFuture<List<DailyPlay>> readyToDecide(@Nullable String sender) {
        return replica.ready()
                .thenCompose(ready -> confirmUptime())
                .thenCompose(confirmed -> daily.before(replica.room().state(), sender));
    }

    private CompletableFuture<Boolean> append(List<Commit> commits) {
        RoomState before = replica.room().state();
        return replica.append(commits)
                .thenCompose(stored -> stored ? daily.after(before, commits) : completedFuture(false));
    }

    /** A command that may depend on its guest's daily play waits for its own turn, in which that is looked up. */
    private @Nullable Draft batchedDraft(Room room) {
        return daily.concerns(room.state()) ? null : afterDeadlines(room, List.of());
    }

    private Draft afterDeadlines(Room room, List<DailyPlay> plays) {
        Draft draft = draft(room).knowing(plays);
        Deadlines.catchUp(draft, hostAwaySince(room, draft));
        return draft;
    }

    private CompletableFuture<Void> confirmUptime() {
        return services.clock().confirmed()
                        || !Deadlines.dependsOnTime(replica.room().state(), services.context())
                ? completedFuture(null)
                : CompletableFuture.runAsync(services.clock()::confirm, services.readers());
    }

    /** Measured on the monotonic clock, and given on the draft's. */
    private long hostAwaySince(Room room, Draft draft) {
        String host = room.state().host();
        if (!services.presence().absent(code, host)) {
            hostAwaySince = Clocks.NEVER;
            return Clocks.NEVER;
        }
        if (hostAwaySince == Clocks.NEVER || !host.equals(watchedHost)) {
            watchedHost = host;
            hostAwaySince = services.clock().monotonic();
        }
        return draft.now() - (services.clock().monotonic() - hostAwaySince);
    }

    private Draft draft(Room room) {
        ServiceClock clock = services.clock();
        return Draft.open(
                services.context(), room, clock.now(), services.presence().of(code));
    }
}

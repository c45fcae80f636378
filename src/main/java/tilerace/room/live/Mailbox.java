package tilerace.room.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs asynchronous tasks one at a time, in order, without a thread of its own: a task starts on the thread that
 * brought it, or else on the one that finished the task before.
 */
final class Mailbox {
    private static final int TASKS_IN_A_ROW = 16;

    private final Executor overflow;
    private final Queue<Task> waiting = new ArrayDeque<>();
    private boolean busy;

    private record Task(
            Supplier<CompletableFuture<?>> start, @Nullable SentCommand command) {}

    /** A long queue goes on in {@code overflow}, as the borrowed thread has other rooms to serve. */
    Mailbox(Executor overflow) {
        this.overflow = overflow;
    }

    /** {@code command} is the one that the task will run, if it runs one. */
    <T> CompletableFuture<T> submit(@Nullable SentCommand command, Supplier<CompletableFuture<T>> task) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        Supplier<CompletableFuture<?>> reporting = () -> attempt(task)
                .handle((value, failure) ->
                        failure == null ? outcome.complete(value) : outcome.completeExceptionally(failure));
        synchronized (this) {
            waiting.add(new Task(reporting, command));
            if (busy) {
                return outcome;
            }
            busy = true;
        }
        drain();
        return outcome;
    }

    /** The commands that are next in line, up to the first task of another kind. They stay in line. */
    synchronized List<SentCommand> nextCommands(int most) {
        List<SentCommand> commands = new ArrayList<>();
        for (Task task : waiting) {
            if (task.command() == null || commands.size() == most) {
                break;
            }
            commands.add(task.command());
        }
        return commands;
    }

    private static <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> task) {
        try {
            return task.get();
        } catch (RuntimeException failure) {
            return CompletableFuture.failedFuture(failure);
        }
    }

    private void drain() {
        for (int done = 0; done < TASKS_IN_A_ROW; done++) {
            Task task = next();
            if (task == null) {
                return;
            }
            CompletableFuture<?> running = task.start().get();
            if (!running.isDone()) {
                running.thenRun(this::drain);
                return;
            }
        }
        overflow.execute(this::drain);
    }

    private synchronized @Nullable Task next() {
        busy = !waiting.isEmpty();
        return waiting.poll();
    }
}

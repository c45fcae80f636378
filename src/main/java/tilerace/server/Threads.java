package tilerace.server;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import tilerace.room.live.DamagedData;
import tilerace.room.live.StorageFailure;

/** The server's own threads. Their number is fixed, however many rooms and sockets there are. */
@Configuration(proxyBeanMethods = false)
final class Threads {
    private static final Logger LOG = LoggerFactory.getLogger(Threads.class);
    private static final int READERS = 4;
    private static final int TASK_THREADS = 7;
    static final int WAITING_REVIEWS = 32;

    /** Apply and broadcast what has been committed. */
    @Bean(destroyMethod = "shutdown")
    ExecutorService completions() {
        return Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), named("rooms"));
    }

    /** Wait for the database, so that no socket's thread does. */
    @Bean(destroyMethod = "shutdownNow")
    ExecutorService readers() {
        return Executors.newFixedThreadPool(READERS, named("reader"));
    }

    @Bean(destroyMethod = "shutdownNow")
    ScheduledExecutorService timers() {
        return scheduler("timer");
    }

    /** Runs the {@code @Scheduled} methods, with a thread for each that may wait for the database or Redis. */
    @Bean
    ThreadPoolTaskScheduler taskScheduler() {
        ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(TASK_THREADS);
        scheduler.setThreadFactory(named("task"));
        // Otherwise stopping would wait for a task that waits for the database.
        scheduler.setAcceptTasksAfterContextClose(true);
        scheduler.setErrorHandler(Threads::logTaskFailure);
        return scheduler;
    }

    private static void logTaskFailure(Throwable failure) {
        if (failure instanceof StorageFailure && !(failure instanceof DamagedData)) {
            LOG.debug("A scheduled task waits for the database: {}", failure.getMessage());
        } else {
            LOG.error("A scheduled task failed", failure);
        }
    }

    @Bean(destroyMethod = "shutdownNow")
    ScheduledExecutorService fanOut() {
        return scheduler("fan-out");
    }

    /** Encodes the first snapshots of those who arrive in big rooms, so that no move waits for a crowd. */
    @Bean(destroyMethod = "shutdownNow")
    ExecutorService arrivals() {
        return Executors.newSingleThreadExecutor(named("arrivals"));
    }

    @Bean(destroyMethod = "shutdownNow")
    ScheduledExecutorService botThread() {
        return scheduler("bots");
    }

    @Bean(destroyMethod = "shutdownNow")
    ExecutorService reviewThread() {
        return new ThreadPoolExecutor(
                1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(WAITING_REVIEWS), named("review"));
    }

    private static ScheduledExecutorService scheduler(String name) {
        ScheduledThreadPoolExecutor scheduler = new ScheduledThreadPoolExecutor(1, named(name)) {
            /** A scheduler keeps a task's exception in its future, which nobody reads. */
            @Override
            protected void afterExecute(Runnable task, @Nullable Throwable thrown) {
                if (task instanceof Future<?> future && future.isDone() && !future.isCancelled()) {
                    logOutcome(future);
                }
            }
        };
        scheduler.setRemoveOnCancelPolicy(true);
        return scheduler;
    }

    private static void logOutcome(Future<?> done) {
        try {
            done.get();
        } catch (ExecutionException failure) {
            // Another executor refuses work only when the server is stopping.
            if (!(failure.getCause() instanceof RejectedExecutionException)) {
                LOG.error("A background task failed", failure.getCause());
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private static ThreadFactory named(String name) {
        CustomizableThreadFactory factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        return task -> {
            Thread thread = factory.newThread(task);
            thread.setUncaughtExceptionHandler((failed, failure) -> LOG.error("A background task failed", failure));
            return thread;
        };
    }
}

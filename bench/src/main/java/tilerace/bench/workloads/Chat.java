package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.SEATS;
import static tilerace.bench.workloads.Plan.report;
import static tilerace.bench.workloads.Plan.summary;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import tilerace.bench.load.Chatters;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Step;
import tilerace.bench.servers.ChatRoom;
import tilerace.bench.servers.Tilerace;

/** A large stream's chat plays for a long time. At even intervals, other rooms are timed and the heap is read. */
final class Chat {

    private static final int USERS = 10_000;
    private static final int MESSAGES_PER_SECOND = 200;
    private static final int OTHER_ROOMS = 100;
    private static final int READINGS = 6;
    private static final Duration REST = Duration.ofMillis(50);

    private Chat() {}

    static void run(Plan plan) throws IOException {
        Path data = plan.servers().newFolder();
        Tilerace server = plan.servers().rateLimited(data);
        Generator generator = plan.drive(server);
        var others = Contender.of(generator, plan.sized(OTHER_ROOMS), SEATS);
        WarmUp.run(plan, List.of(others));
        Offer moves = others.at(plan.sized(OTHER_ROOMS) * SEATS);
        List<Step> before = plan.steps(generator, moves);

        List<Step> during = new ArrayList<>();
        List<String> heaps = new ArrayList<>();
        try (var chat = new Chatters(server, generator)) {
            ChatRoom.Stored atFirst = chat.room().stored(data);
            long startedAt = System.nanoTime();
            chat.talk(USERS, MESSAGES_PER_SECOND);
            for (int reading = 1; reading <= READINGS; reading++) {
                Duration due = plan.chatLength().multipliedBy(reading).dividedBy(READINGS);
                restUntil(startedAt + due.minus(plan.stepLength()).toNanos(), generator, chat);
                during.add(plan.step(generator, moves));
                heaps.add(String.format(Locale.ROOT, "%.1f", server.liveHeap() / 1e6));
            }
            chat.requireTaken();
            double seconds = (System.nanoTime() - startedAt) / 1e9;
            ChatRoom.Stored atLast = chat.room().stored(data);
            if (atLast.commits() == atFirst.commits()) {
                throw new IllegalStateException("None of the chat's guesses was played");
            }
            report(
                    "chat: %,d messages in %.0f s, of which %,d counted, over %,d words",
                    chat.sent(), seconds, chat.counted(), atLast.rounds());
            report(
                    "chat: its journal grew by %.2f commits a second, and by %.1f MB an hour",
                    (atLast.commits() - atFirst.commits()) / seconds,
                    (atLast.bytes() - atFirst.bytes()) / 1e6 * 3600 / seconds);
        }
        report("chat: MB of live heap after each sixth: %s", String.join(", ", heaps));
        report("chat: other rooms had %s before it", summary(before));
        report("chat: other rooms had %s meanwhile", summary(during));
    }

    /** Reads the sockets now and then, without the busy waiting of a step. */
    private static void restUntil(long nanos, Generator generator, Chatters chat) {
        while (System.nanoTime() < nanos) {
            generator.loop().turn();
            chat.requireTaken();
            LockSupport.parkNanos(REST.toNanos());
        }
    }
}

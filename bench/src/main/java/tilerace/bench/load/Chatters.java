package tilerace.bench.load;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.bench.servers.ChatRoom;
import tilerace.bench.servers.Tilerace;
import tilerace.bench.wire.Client;

/**
 * A stream's chat, forwarded five times a second as an overlay does. Half of it is talk. The other half is guesses from
 * the room's own list, so a word is found after about twenty seconds.
 */
public final class Chatters implements AutoCloseable {

    private static final int BATCHES_PER_SECOND = 5;
    private static final int WORDS = 2000;
    private static final int LETTERS = 5;
    private static final int FIRST_USER = 100_000_000;
    private static final String TALK = "that was so close, what a stream, greetings from the night shift";

    private final Random random = new Random(1);
    private final List<String> words =
            Stream.generate(this::word).distinct().limit(WORDS).toList();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLong counted = new AtomicLong();
    private final ChatRoom room;
    private final Client watcher;
    private Future<?> talking = new CompletableFuture<Void>();

    public Chatters(Tilerace server, Generator generator) {
        room = ChatRoom.open(server, String.join("\n", words));
        watcher = new Client(server.protocol(), room.code(), room.ownerToken(), (json, seq) -> {});
        generator.loop().awaitAll(List.of(watcher.connect(generator.loop(), room.port())));
        generator.loop().awaitAll(List.of(watcher.command("start", "")));
    }

    public void talk(int users, int messagesPerSecond) {
        talking = thread.scheduleAtFixedRate(
                () -> post(users, messagesPerSecond / BATCHES_PER_SECOND),
                0,
                1000 / BATCHES_PER_SECOND,
                TimeUnit.MILLISECONDS);
    }

    private String word() {
        return random.ints(LETTERS, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
    }

    private void post(int users, int count) {
        var messages = new StringJoiner(",", "{\"messages\":[", "]}");
        for (int message = 0; message < count; message++) {
            int user = random.nextInt(users);
            String text = random.nextBoolean() ? words.get(random.nextInt(WORDS)) : TALK;
            messages.add("{\"user\":\"%d\",\"name\":\"viewer_%d\",\"text\":\"%s\"}"
                    .formatted(FIRST_USER + user, user, text));
        }
        counted.addAndGet(room.post(messages.toString()));
        sent.addAndGet(count);
    }

    public ChatRoom room() {
        return room;
    }

    public long sent() {
        return sent.get();
    }

    public long counted() {
        return counted.get();
    }

    /** A request that was refused ends the run. */
    public void requireTaken() {
        try {
            if (talking.isDone()) {
                talking.get();
            }
        } catch (ExecutionException | InterruptedException failure) {
            throw new IllegalStateException("The server did not take the chat", failure);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
        watcher.disconnect();
    }
}

package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MailboxTest {
    @Test
    void aLongQueueKeepsItsOrderAndDoesNotKeepTheThreadThatFreedIt() {
        Queue<Runnable> elsewhere = new ArrayDeque<>();
        Mailbox mailbox = new Mailbox(elsewhere::add);
        CompletableFuture<Void> commit = new CompletableFuture<>();
        List<Integer> done = new ArrayList<>();
        mailbox.submit(null, () -> commit);
        IntStream.range(0, 100)
                .forEach(task -> mailbox.submit(null, () -> CompletableFuture.completedFuture(done.add(task))));
        assertThat(done).isEmpty();

        commit.complete(null);
        assertThat(done).hasSizeBetween(1, 20);
        while (!elsewhere.isEmpty()) {
            elsewhere.remove().run();
        }

        assertThat(done).hasSize(100).isSorted();
    }
}

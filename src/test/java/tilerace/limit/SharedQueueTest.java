package tilerace.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import tilerace.text.Refusal;

class SharedQueueTest {
    @Test
    void anAddressWithItsShareWaitingIsRefusedAndOthersAreNot() {
        List<Runnable> waiting = new ArrayList<>();
        SharedQueue queue = new SharedQueue(waiting::add, 2);
        Executor greedy = queue.of("greedy");
        greedy.execute(() -> {});
        greedy.execute(() -> {});

        assertThatThrownBy(() -> greedy.execute(() -> {})).isInstanceOf(Refusal.class);
        queue.of("other").execute(() -> {});
        waiting.remove(0).run();
        greedy.execute(() -> {});

        assertThat(waiting).hasSize(3);
    }
}

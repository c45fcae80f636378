package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PrivateStateTest {
    @Test
    void onlyTheLatestKicksAreKept() {
        PrivateState state = new PrivateState(Map.of(), null, List.of(), "key", false, Sanctions.NONE, null, null);
        for (int guest = 1; guest <= 501; guest++) {
            state = state.kicking("g" + guest);
        }
        assertThat(state.kicked()).hasSize(500).startsWith("g2").endsWith("g501");
    }
}

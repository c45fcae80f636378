package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReceiptsTest {
    @Test
    void aGuestsLastSixteenCommandsAreKept() {
        Receipts receipts = Receipts.NONE;
        for (int command = 1; command <= 17; command++) {
            receipts = receipts.with(new Receipt("ana", "c" + command, command), guest -> true);
        }

        assertThat(receipts.find("ana", "c2")).hasValue(2);
        assertThat(receipts.find("ana", "c1")).isEmpty();
        assertThat(receipts.find("ben", "c2")).isEmpty();
    }

    @Test
    void anIdIsFoundOnlyWholeWhateverItHolds() {
        List<String> ids = List.of("b", "ab", "a\nb", "a\\nb", "b\t1", "b\t1\nc", "\\", "\0가");
        Receipts receipts = Receipts.NONE;
        for (String id : ids) {
            assertThat(receipts.find("ana", id)).isEmpty();
            receipts = receipts.with(new Receipt("ana", id, ids.indexOf(id)), "ana"::equals);
        }

        for (String id : ids) {
            assertThat(receipts.find("ana", id)).hasValue(ids.indexOf(id));
        }
        assertThat(receipts.find("ana", "c")).isEmpty();
        assertThat(receipts.find("ana", "a")).isEmpty();
    }

    @Test
    void passersByAreForgottenAndPushOutNobodyWhoStays() {
        Receipts receipts = Receipts.NONE.with(new Receipt("ana", "c", 1), "ana"::equals);
        for (int guest = 0; guest < 600; guest++) {
            receipts = receipts.with(new Receipt("passer" + guest, "c", 2), "ana"::equals);
        }

        assertThat(receipts.byGuest())
                .hasSize(500)
                .containsKeys("ana", "passer599")
                .doesNotContainKey("passer0");
    }
}

package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.bridge;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.room.RoomSettings.SeatAccess;
import tilerace.room.live.Headcount;

class ListingTest {
    @Test
    void aListingSumsUpARoom() {
        var table = bridge("UDD", "maxPlayers", 8).playedBy(HOST, ANA);

        assertThat(Listing.of(table.play(HOST, "U").room(), new Headcount(List.of(), 7)))
                .isEqualTo(new Listing(
                        table.room().code(),
                        "bridge",
                        "turns",
                        false,
                        SeatAccess.OPEN,
                        2,
                        8,
                        true,
                        HOST,
                        null,
                        7,
                        new Listing.Progress(1, null, 2, 0, 1)));
    }
}

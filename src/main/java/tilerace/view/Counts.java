package tilerace.view;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.Player;

/**
 * All that anybody may know of a class whose seats are private.
 *
 * @param pupils those with a seat, and those on the roster who have none yet
 */
public record Counts(int pupils, int started, int done) {

    static @Nullable Counts of(RoomState state) {
        if (!state.seatsArePrivate()) {
            return null;
        }

        List<Seat> seated = state.seated();
        long awaited = state.members().stream()
                        .filter(member -> member.pupil() && !member.hidden())
                        .count()
                - seated.stream().filter(seat -> seat.member().pupil()).count();
        List<Player> started = seated.stream()
                .flatMap(seat -> Stream.ofNullable(seat.player()))
                .filter(Player::hasMoved)
                .toList();
        return new Counts(seated.size() + (int) awaited, started.size(), (int)
                started.stream().filter(player -> !player.open()).count());
    }
}

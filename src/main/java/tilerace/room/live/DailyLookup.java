package tilerace.room.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.room.Commit;
import tilerace.room.RoomState;
import tilerace.room.daily.DailyPlay;
import tilerace.room.rules.FirstPlays;

/** Gives a room's rules what its guests have played of the day's puzzle, and notes what they play here. */
record DailyLookup(String code, RoomServices services) {
    private static final CompletableFuture<List<DailyPlay>> NONE = completedFuture(List.of());

    boolean concerns(RoomState state) {
        return puzzleOf(state) != null;
    }

    CompletableFuture<List<DailyPlay>> before(RoomState state, @Nullable String sender) {
        Daily.Id puzzle = puzzleOf(state);
        if (puzzle == null) {
            return NONE;
        }
        Set<String> guests = Stream.concat(
                        Stream.ofNullable(sender),
                        FirstPlays.guestsOf(state, services.presence().of(code)))
                .collect(Collectors.toSet());
        return guests.isEmpty()
                ? NONE
                : CompletableFuture.supplyAsync(() -> services.dailyPlays().find(puzzle, guests), services.readers());
    }

    /** The commits are stored already, so a failure here must not refuse them. The next move notes the whole board. */
    CompletableFuture<Boolean> after(RoomState before, List<Commit> stored) {
        List<DailyPlay> plays = DailyPlay.in(code, before.round(), stored);
        return plays.isEmpty()
                ? completedFuture(true)
                : CompletableFuture.runAsync(
                                () -> services.dailyPlays()
                                        .note(
                                                plays,
                                                services.clock().millis(),
                                                services.clock().uptime()),
                                services.readers())
                        .handle((noted, failure) -> true);
    }

    private Daily.@Nullable Id puzzleOf(RoomState state) {
        return FirstPlays.puzzleOf(
                state, services.context().catalog(), services.clock().millis());
    }
}

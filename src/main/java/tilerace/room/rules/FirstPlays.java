package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Daily;
import tilerace.game.Move;
import tilerace.game.Puzzle;
import tilerace.game.Status;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.daily.DailyPlay;
import tilerace.round.Player;
import tilerace.round.Round;

/** A guest plays a day's puzzle once. In every room, they rank only by the moves of that one play. */
public final class FirstPlays {
    private FirstPlays() {}

    /** The daily puzzle that the room is playing, or else the one that it would deal now. */
    public static Daily.@Nullable Id puzzleOf(RoomState state, ModeCatalog catalog, long now) {
        Round round = state.round();
        if (round == null || round.over()) {
            Map<String, Object> entry = catalog.format(state.settings()).nextSettings(state);
            RoomState next = entry.isEmpty()
                    ? state
                    : state.withSettings(state.settings().with(entry));
            return catalog.mode(next.settings()).dealer().nextDaily(next, now);
        }
        return round.firstPlaysOnly() ? round.puzzle().dailyId() : null;
    }

    /** The guests whose plays of that puzzle the next decision may depend on, besides a command's sender. */
    public static Stream<String> guestsOf(RoomState state, Draft.Visitors visitors) {
        Stream<Seat> people = state.seated().stream().filter(Seat::person);
        if (state.playing() && !requireNonNull(state.round()).asynchronous()) {
            return Stream.empty();
        }
        return state.playing() || RoomSettings.asynchronous(state.settings())
                ? people.filter(seat -> seat.player() == null || seat.player().open() || !state.playing())
                        .map(Seat::guest)
                        .filter(visitors::online)
                : people.map(Seat::guest);
    }

    /** The plays of this puzzle that were made in other rooms. */
    static Stream<DailyPlay> elsewhere(Draft draft, Puzzle puzzle) {
        return draft.dailyPlays().stream()
                .filter(play ->
                        play.puzzle().equals(puzzle.dailyId()) && !play.room().equals(draft.code()));
    }

    /** Where people play together, moves that were made elsewhere can't be fitted in, so that board gets no rank. */
    static Player checked(Draft draft, Player mover) {
        Round round = requireNonNull(draft.state().round());
        boolean playedElsewhere = !draft.dailyPlays().isEmpty()
                && !round.asynchronous()
                && elsewhere(draft, round.puzzle())
                        .anyMatch(play -> play.guest().equals(mover.id()));
        return playedElsewhere ? mover.withUnranked(true) : mover;
    }

    /** Where people play whenever they like, brings each open board up to its player's play. */
    public static void catchUp(Draft draft) {
        Round round = draft.state().round();
        if (draft.dailyPlays().isEmpty() || round == null || round.over() || !round.asynchronous()) {
            return;
        }
        elsewhere(draft, round.puzzle())
                .forEach(play -> draft.state()
                        .occupied(play.guest())
                        .map(Seat::player)
                        .filter(player -> player.open() && isBehind(player.board(), play, draft.now()))
                        .ifPresent(player -> {
                            if (play.board() != null) {
                                copy(draft, play);
                            } else {
                                RunningRound.record(
                                        draft, RunningRound.referee(draft).resign(player));
                            }
                        }));
    }

    private static boolean isBehind(Board board, DailyPlay play, long now) {
        return !play.status(now).open()
                || sharedMoves(board, play) < play.moves().size();
    }

    private static int sharedMoves(Board board, DailyPlay play) {
        int shared = 0;
        while (shared < Math.min(board.moves().size(), play.moves().size())
                && Objects.equals(
                        board.moves().get(shared).move(),
                        play.moves().get(shared).move())) {
            shared++;
        }
        return shared;
    }

    /** One move at a time, so that the replay and the review have each. */
    private static void copy(Draft draft, DailyPlay play) {
        int last = play.moves().size();
        for (int count = Math.min(sharedMoves(player(draft, play).board(), play) + 1, last); count <= last; count++) {
            Player player = player(draft, play);
            Move move = play.moves().get(count - 1);
            Board board = player.board()
                    .withMoves(player.board().moves().subList(0, count - 1))
                    .plus(move.later(draft.now() - move.at()))
                    .withTries(count)
                    .withStatus(count == last ? play.status(draft.now()) : Status.PLAYING);
            RunningRound.record(draft, RunningRound.referee(draft).copy(player, board));
        }
    }

    private static Player player(Draft draft, DailyPlay play) {
        return requireNonNull(draft.state().seat(play.guest()).orElseThrow().player());
    }
}

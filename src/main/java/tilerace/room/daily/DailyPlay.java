package tilerace.room.daily;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Daily;
import tilerace.game.Move;
import tilerace.game.Status;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Seat;
import tilerace.round.Clocks;
import tilerace.round.Player;
import tilerace.round.Round;

/**
 * A guest's one play of a day's puzzle, whichever rooms they played it in.
 *
 * @param room where they last moved, or saw the solution
 * @param board absent if they saw the solution before they made a move
 * @param closesAt when the solution was, or will be, shown to them
 */
public record DailyPlay(
        String guest,
        Daily.Id puzzle,
        String room,
        int round,
        @Nullable Board board,
        long closesAt) {

    public List<Move> moves() {
        return board == null ? List.of() : board.moves();
    }

    /** A play that was left unfinished has failed once its solution is shown. */
    public Status status(long now) {
        if (board == null) {
            return Status.QUIT;
        }
        return board.status().open() && closesAt <= now ? Status.FAILED : board.status();
    }

    /** What some commits of a room say about its players' plays. {@code before} is the round that they found. */
    public static List<DailyPlay> in(String room, @Nullable Round before, List<Commit> commits) {
        List<DailyPlay> plays = new ArrayList<>();
        Round round = before;
        for (Commit commit : commits) {
            for (Change change : commit.changes()) {
                round = change.round() == null ? round : change.round();
                if (round != null && (!round.over() || change.cause().endsRound())) {
                    plays.addAll(of(room, round, change.seats(), change.cause().by(), change.at()));
                }
            }
        }
        return plays;
    }

    /**
     * A round's end shows its solution to all who were playing, and to whoever ended it. Where people play whenever
     * they like, someone who has made no move may not have come at all.
     */
    public static List<DailyPlay> of(String room, Round round, List<Seat> seats, @Nullable String by, long now) {
        Daily.Id puzzle = round.puzzle().dailyId();
        if (puzzle == null) {
            return List.of();
        }
        long closesAt = round.over()
                ? now
                : round.asynchronous() ? Clocks.orNever(round.clocks().endsAt()) : Clocks.NEVER;
        List<DailyPlay> plays = new ArrayList<>();
        for (Seat seat : seats) {
            // A deleted guest's board stays in the round, and must not bring their play back.
            if (!seat.member().held() || (seat.left() && seat.member().wasErased())) {
                continue;
            }
            Player player = seat.player();
            Board board = player != null && player.hasMoved() ? resumable(player) : null;
            boolean shown = round.over() && (seat.guest().equals(by) || (player != null && !round.asynchronous()));
            if (player != null && player.unranked()) {
                // What they learn on this second board must not help their first, so that play ends here.
                plays.add(new DailyPlay(seat.guest(), puzzle, room, round.number(), null, now));
            } else if (board != null || shown) {
                plays.add(new DailyPlay(seat.guest(), puzzle, room, round.number(), board, closesAt));
            }
        }
        return plays;
    }

    /** Giving up, or being removed, shows no solution. So the play can go on in another room. */
    private static Board resumable(Player player) {
        Board board = requireNonNullElse(player.beforeKick(), player.board());
        return board.status() == Status.QUIT ? board.withStatus(Status.PLAYING) : board;
    }
}

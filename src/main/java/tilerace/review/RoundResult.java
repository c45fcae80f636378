package tilerace.review;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Lists;
import tilerace.game.Move;
import tilerace.game.Puzzle;
import tilerace.game.Sequence;
import tilerace.game.Status;
import tilerace.room.Change;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.Player;
import tilerace.round.Round;

/**
 * How each board of a finished round came out.
 *
 * @param classNumber which of the room's classes played it, from 1
 * @param cleared the host freed the seats after it, so the next round was another group's
 * @param words those of a round that has several
 * @param notStarted the pupils on the roster who have no board, and did not set the puzzle
 * @param setter whoever supplied the puzzle, if they scored for it
 */
public record RoundResult(
        int number,
        @JsonProperty("class") int classNumber,
        long started,
        String game,
        String solution,
        @Nullable String meaning,
        @Nullable List<Answer> words,
        boolean cleared,
        @Nullable Boolean challenge,
        List<BoardResult> boards,
        @Nullable List<Absentee> notStarted,
        @Nullable Setter setter) {
    /**
     * @param seconds until the last move, without pauses; absent if there was no move
     * @param points what the round added to the score
     * @param solution the board's own, if that is not the round's
     */
    public record BoardResult(
            String id,
            String name,
            @Nullable Boolean bot,
            @Nullable Boolean kicked,
            @Nullable Integer team,
            Status status,
            int tries,
            @Nullable Long seconds,
            @Nullable Integer rank,
            int points,
            List<String> moves,
            @Nullable List<WordResult> words,
            @Nullable String solution) {}

    public record Absentee(String id, String name) {}

    public record Setter(String id, String name, int points) {}

    public record Answer(String solution, @Nullable String meaning) {}

    /** How a board did on one word of several. A word that it never reached has no tries. */
    public record WordResult(
            Status status, int tries, @Nullable Long seconds, List<String> moves) {}

    private static final String MISSED = "(missed)";

    static RoundResult of(Change stored, Roll roll, boolean cleared) {
        return of(
                requireNonNull(stored.round()),
                stored.seats(),
                roll.applyTo(stored).seats(),
                roll,
                cleared);
    }

    /** The running round so far. */
    static RoundResult of(RoomState state, Roll roll) {
        return of(requireNonNull(state.round()), state.seats(), state.seats(), roll, false);
    }

    private static RoundResult of(Round round, List<Seat> recorded, List<Seat> shownSeats, Roll roll, boolean cleared) {
        List<Seat> asPlayed = withBoards(recorded);
        List<Seat> shown = withBoards(shownSeats);
        List<BoardResult> boards = IntStream.range(0, shown.size())
                .filter(index -> !roll.struckOff(shown.get(index).member()))
                .mapToObj(index -> board(
                        shown.get(index).changing(roll::now),
                        round.over() ? points(asPlayed.get(index), shown.size()) : 0,
                        round))
                .toList();
        List<Absentee> absent = roll.pupils().stream()
                .filter(pupil -> recorded.stream()
                        .noneMatch(seat -> seat.member().id() == pupil.id()
                                && (seat.player() != null || round.wasSetBy(seat.guest()))))
                .map(pupil -> new Absentee(pupil.guest(), pupil.name()))
                .toList();
        Puzzle.Solution solution = round.puzzle().solution();
        return new RoundResult(
                round.number(),
                roll.classNumber(),
                round.clocks().startsAt(),
                round.settings().get(RoomSettings.GAME),
                solution.written(),
                solution.meaning(),
                round.puzzle() instanceof Sequence sequence
                        ? Lists.map(sequence.solutions(), each -> new Answer(each.written(), each.meaning()))
                        : null,
                cleared,
                round.settings().get(RoomSettings.CHALLENGE) ? true : null,
                boards,
                absent.isEmpty() ? null : absent,
                setter(shownSeats, roll));
    }

    /** Nobody else scores without a board. */
    private static @Nullable Setter setter(List<Seat> seats, Roll roll) {
        return seats.stream()
                .filter(seat -> seat.player() == null && !roll.struckOff(seat.member()))
                .map(seat -> seat.changing(roll::now))
                .filter(seat -> seat.winnings() != null
                        && seat.winnings().gained() > 0
                        && !seat.member().hidden())
                .map(seat -> new Setter(seat.guest(), seat.name(), points(seat, 0)))
                .findFirst()
                .orElse(null);
    }

    private static int points(Seat seat, int boards) {
        return seat.winnings() == null
                ? requireNonNull(seat.player()).points(boards)
                : seat.winnings().gained();
    }

    private static List<Seat> withBoards(List<Seat> seats) {
        return seats.stream().filter(seat -> seat.player() != null).toList();
    }

    private static BoardResult board(Seat seat, int points, Round round) {
        Player player = requireNonNull(seat.player());
        Board board = player.board();
        boolean kicked = seat.member().hidden();
        Puzzle own = round.puzzle().forPlayer(player.id());
        List<Move> moves = round.puzzle().split(board).stream()
                .flatMap(each -> each.moves().stream())
                .toList();
        List<WordResult> words = round.puzzle() instanceof Sequence sequence ? words(board, sequence, round) : null;
        return new BoardResult(
                seat.guest(),
                seat.name(),
                seat.bot() ? true : null,
                kicked ? true : null,
                seat.member().team(),
                board.status(),
                board.tries(),
                seconds(moves, round.clocks().startsAt(), round),
                player.rank(),
                kicked ? 0 : points,
                words == null
                        ? written(moves, own)
                        : words.stream().flatMap(word -> word.moves().stream()).toList(),
                words,
                own.equals(round.puzzle()) ? null : own.solution().written());
    }

    private static List<WordResult> words(Board board, Sequence sequence, Round round) {
        List<WordResult> words = new ArrayList<>();
        long from = round.clocks().startsAt();
        for (Board each : sequence.split(board)) {
            words.add(new WordResult(
                    each.status(),
                    each.tries(),
                    seconds(each.moves(), from, round),
                    written(each.moves(), sequence.puzzles().get(words.size()))));
            from = each.lastMove().map(Move::at).orElse(from);
        }
        var unreached = new WordResult(words.get(words.size() - 1).status(), 0, null, List.of());
        words.addAll(Collections.nCopies(sequence.puzzles().size() - words.size(), unreached));
        return words;
    }

    /** Where people play whenever they like, their time starts with their first move. */
    private static @Nullable Long seconds(List<Move> moves, long openedAt, Round round) {
        if (moves.isEmpty()) {
            return null;
        }
        long from = round.asynchronous() ? moves.get(0).at() : openedAt;
        return Math.round(round.millisPlayed(from, moves.get(moves.size() - 1).at()) / 1000.0);
    }

    private static List<String> written(List<Move> moves, Puzzle puzzle) {
        return Lists.map(moves, move -> move.move() == null ? MISSED : puzzle.written(move.move(), move.spelling()));
    }
}

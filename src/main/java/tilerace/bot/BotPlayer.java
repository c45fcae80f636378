package tilerace.bot;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Move;
import tilerace.text.Refusal;
import tilerace.view.BoardView;
import tilerace.view.RoundView;
import tilerace.view.SeatView;
import tilerace.view.Snapshot;

/** One bot in one round: it watches its view, waits as a person would, and moves. */
final class BotPlayer {
    private static final Logger LOG = LoggerFactory.getLogger(BotPlayer.class);
    private static final long RETRY_MILLIS = 1000;
    private static final long RETHINK_MILLIS = 5000;
    private static final double MOST_OF_A_TURN = 0.6;

    private final Bots.Context context;
    private final String id;
    private final String code;
    private final int round;
    private final Map<String, Integer> versionsSeen = new HashMap<>();

    private Bot strategy;
    private int puzzlesBehind;
    private int versionToAnswer = -1;
    private boolean troubleLogged;
    private @Nullable ScheduledFuture<?> plan;

    BotPlayer(Bots.Context context, String id, Snapshot view) {
        this.context = context;
        this.id = id;
        this.code = view.code();
        this.round = live(view).common().number();
        this.strategy = freshStrategy(view);
    }

    /** In a sequence of puzzles, what it has learnt of one is of no use on the next. */
    private Bot freshStrategy(Snapshot view) {
        RoundView.Common shown = live(view).common();
        SeatView seat = ownSeat(view);
        BoardView own = requireNonNull(seat.board());
        puzzlesBehind = puzzlesBehind(own);
        versionsSeen.clear();
        return context.games()
                .apply(shown.settings())
                .bot(
                        requireNonNull(seat.skill()),
                        own.position() == null ? shown.puzzle() : own.position(),
                        shown.settings(),
                        context.random());
    }

    private static int puzzlesBehind(BoardView board) {
        return board.past() == null ? 0 : board.past().size();
    }

    /** Asleep or paused, it rests and keeps what it has learnt, so a reload does not make it forget. */
    void see(Snapshot view, boolean awake) {
        BoardView own = requireNonNull(ownSeat(view).board());
        if (puzzlesBehind(own) != puzzlesBehind) {
            strategy = freshStrategy(view);
        }
        view.seats().forEach(this::observe);
        boolean active = awake && live(view).common().paused() == null;
        if (active && own.version() == versionToAnswer) {
            return;
        }
        rest();
        if (active && own.onTurn()) {
            Board board = boardOf(own);
            strategy.survey(
                    live(view).common().puzzle(),
                    view.seats().stream()
                            .filter(seat -> !seat.id().equals(id))
                            .flatMap(seat -> Stream.ofNullable(seat.board()))
                            .map(BotPlayer::boardOf)
                            .toList());
            versionToAnswer = own.version();
            planMove(board, own.version(), pause(board, live(view), view.at()));
        }
    }

    /** Whether these views are of its round and have a board for it. If not, it stops. */
    boolean staysFor(Map<String, Snapshot> views) {
        Snapshot view = views.get(id);
        boolean stays = view != null && live(view).common().number() == round;
        if (!stays) {
            rest();
        }
        return stays;
    }

    private void rest() {
        versionToAnswer = -1;
        if (plan != null) {
            plan.cancel(false);
        }
    }

    private void observe(SeatView seat) {
        BoardView board = seat.board();
        if (board != null && !Objects.equals(versionsSeen.put(seat.id(), board.version()), board.version())) {
            List<Move> moves = movesOf(board);
            if (moves.stream().anyMatch(move -> move.move() != null)) {
                strategy.observe(moves);
            }
        }
    }

    /** A node may hear of a step in a room before its own clock has taken it, so the room's time counts too. */
    private long pause(Board board, RoundView.Live live, long lastEventAt) {
        long now = Math.max(context.clock().millis(), lastEventAt);
        long opensAt = Math.max(now, live.common().startsAt());
        // Every node plans the move and the first one plays it, so pauses that differed would make a bot faster.
        long pause =
                strategy.pause(board).drawMillis(new SplittableRandom(Objects.hash(code, id, round, versionToAnswer)));
        Long turnEndsAt = live.turnEndsAt();
        return opensAt
                - now
                + (turnEndsAt == null ? pause : Math.min(pause, (long) ((turnEndsAt - opensAt) * MOST_OF_A_TURN)));
    }

    private void planMove(Board board, int version, long millis) {
        plan = context.thread().schedule(() -> move(board, version), millis, TimeUnit.MILLISECONDS);
    }

    private void move(Board board, int version) {
        CompletableFuture.completedFuture(board)
                .thenCompose(own -> context.mover().move(code, id, strategy.choose(own), round, version))
                .whenCompleteAsync(
                        (refusal, failure) -> {
                            if (version != versionToAnswer) {
                                return;
                            }
                            if (failure != null) {
                                rethink(board, version, failure);
                            } else if (refusal.isPresent()) {
                                refused(board, version, refusal.get());
                            }
                        },
                        context.thread());
    }

    private void refused(Board board, int version, Refusal refusal) {
        switch (refusal.code()) {
            case UNAVAILABLE, RATE_LIMITED, TOO_EARLY -> planMove(board, version, RETRY_MILLIS);
            // The room has moved on, and a newer view is on its way.
            case STALE, NO_ROUND, NOT_PLAYING, NOT_YOUR_TURN, NO_SUCH_ROOM -> {}
            default -> rethink(board, version, refusal);
        }
    }

    /** A bot that gave up would keep a round without clocks from ever ending. */
    private void rethink(Board board, int version, Throwable trouble) {
        if (!troubleLogged) {
            troubleLogged = true;
            LOG.error("A bot in room {} found no move that the room takes, and keeps trying", code, trouble);
        }
        planMove(board, version, RETHINK_MILLIS);
    }

    private static Board boardOf(BoardView board) {
        return new Board(board.status(), board.tries(), movesOf(board), board.details());
    }

    private static List<Move> movesOf(BoardView board) {
        return board.moves().stream()
                .map(move -> new Move(move.move(), Objects.requireNonNullElse(move.result(), Move.MISSED), move.at()))
                .toList();
    }

    private SeatView ownSeat(Snapshot view) {
        return view.seats().stream()
                .filter(seat -> seat.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static RoundView.Live live(Snapshot view) {
        return (RoundView.Live) requireNonNull(view.round());
    }
}

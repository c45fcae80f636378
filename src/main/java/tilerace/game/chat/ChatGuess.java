package tilerace.game.chat;

import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Game;
import tilerace.room.Cause;
import tilerace.room.rules.Command;
import tilerace.room.rules.Draft;
import tilerace.room.rules.Rounds;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/** Plays a guess on the chat's board. Only the server sends it, for the few guesses that get their turn. */
public record ChatGuess(int round, Chatter by, AcceptedMove move) implements Command {

    public static final long MILLIS_APART = 1000;

    // Each node spaces its own guesses by a timer, which must not fail this check by ringing a little early.
    private static final long LEAST_MILLIS_APART = MILLIS_APART - 100;
    private static final EventType GUESSED = new EventType("guessed");

    /**
     * Checks what somebody typed, without playing it.
     *
     * @throws tilerace.text.Refusal if it is no move, or the board takes none now
     */
    public static ChatGuess of(Draft draft, Game game, Chatter by, String text, @Nullable Integer number) {
        Round round = Rounds.takingMoves(draft, number);
        if (round.wasSetBy(by.user())) {
            throw ErrorCode.NOT_AUDIENCE.refusal();
        }
        return new ChatGuess(
                round.number(),
                by,
                game.accept(text, game.emptyBoard(round.puzzle(), round.settings()), round.puzzle(), round.settings()));
    }

    @Override
    public void decide(Draft draft, String sender) {
        Round running = Rounds.takingMoves(draft, round);
        ChatWord board = (ChatWord) running.puzzle();
        if (ChatAccess.of(draft.state()).bans(by)) {
            throw ErrorCode.NOT_AUDIENCE.refusal();
        }
        if (board.hasPlayed(move)) {
            throw ErrorCode.BAD_MOVE.because("played").refusal();
        }
        boolean solves = board.isSolvedBy(move);
        // The turn's opening is the time of the last guess, and moves with the round's other clocks.
        if (!solves
                && !board.played().isEmpty()
                && draft.now() - running.clocks().turnOpenedAt() < LEAST_MILLIS_APART) {
            throw ErrorCode.TOO_EARLY.refusal();
        }
        ChatWord after = board.after(by, move);
        Round next = running.withPuzzle(after).withClocks(running.clocks().withTurnOpenedAt(draft.now()));
        boolean foundPlace = after.found().size() > board.found().size();
        draft.change(
                Cause.of(GUESSED, null),
                draft.state().withRound(foundPlace ? ChatPace.awaitingHint(next, draft.now()) : next));
        if (solves) {
            Rounds.finish(draft);
        }
    }
}

package tilerace.game.chat;

import java.util.Comparator;
import java.util.List;
import tilerace.game.AcceptedMove;
import tilerace.round.EventType;
import tilerace.round.Pace;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.RoundEvent;
import tilerace.round.RoundSettings;
import tilerace.round.RoundState;

/** Nobody has a turn, so the turn clock brings hints: a letter whenever the chat has found none for so long. */
final class ChatPace implements Pace {

    private static final EventType HINTED = new EventType("hinted");

    @Override
    public String name() {
        return "chat";
    }

    @Override
    public boolean endless() {
        return true;
    }

    @Override
    public RoundState open(RoundState state, long now) {
        return state.with(awaitingHint(state.round(), now));
    }

    @Override
    public List<RoundEvent> timeOut(RoundState state, long now) {
        Round hinted = state.round().withPuzzle(((ChatWord) state.round().puzzle()).hinted());
        return List.of(new RoundEvent(HINTED, null, state.with(awaitingHint(hinted, now))));
    }

    static Round awaitingHint(Round round, long now) {
        int seconds = round.settings().get(RoundSettings.TURN_SECONDS);
        long from = Math.max(now, round.clocks().startsAt());
        return round.withClocks(round.clocks().withTurnEndsAt(seconds == 0 ? null : from + seconds * 1000L));
    }

    /** The guess that solves it ends the round itself. */
    @Override
    public boolean finished(RoundState state) {
        return ((ChatWord) state.round().puzzle()).told();
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now) {
        throw noBoards();
    }

    @Override
    public List<RoundEvent> resign(RoundState state, Player player, long now) {
        throw noBoards();
    }

    @Override
    public Comparator<Player> ranking(Round round) {
        throw noBoards();
    }

    @Override
    public RivalsSee defaultRivalsSee() {
        return RivalsSee.RESULTS;
    }

    private static IllegalStateException noBoards() {
        return new IllegalStateException("No seat has a board in a chat's round");
    }
}

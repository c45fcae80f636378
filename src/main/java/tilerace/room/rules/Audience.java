package tilerace.room.rules;

import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Settings;
import tilerace.room.HostChoices;
import tilerace.room.Member;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.catalog.Playlists;
import tilerace.round.AudienceSees;
import tilerace.round.Player;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;

/** The seat that viewers play together, and the rules for their votes. */
public final class Audience {
    private static final String NAME = "Audience";

    private Audience() {}

    /** A room has one such seat, so asking again changes nothing. */
    public record AddAudience() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            requireSeatable(draft, state.settings());
            Playlists.check(
                    draft.context().catalog(),
                    state.part(HostChoices.class).settings(),
                    each -> requireSeatable(draft, each));
            state.runningRound().ifPresent(round -> requireSeatable(draft, round.settings()));
            if (state.occupied(Member.AUDIENCE).isPresent()) {
                return;
            }
            Seating.requireSpace(draft, Member.AUDIENCE);
            String name = SeatNames.firstFree(state, NAME, Member.AUDIENCE);
            Seating.seat(
                    draft,
                    state.member(Member.AUDIENCE)
                            .orElseGet(() -> draft.newMember(Member.AUDIENCE, name))
                            .withName(name));
        }
    }

    /** It is no {@link Command}, since it changes nothing in the room. */
    public record Vote(
            String move, @Nullable Integer round, @Nullable Integer version) {
        /**
         * The move in its stored form, so that all ways of typing it count together.
         *
         * @throws Refusal if the guest has no vote, or the audience's board can't take the move
         */
        public AcceptedMove accept(Draft draft, String guest) {
            RoomState state = draft.state();
            if (state.isSetter(guest) || state.occupied(guest).isPresent() || state.hasKicked(guest)) {
                throw ErrorCode.NOT_AUDIENCE.refusal();
            }
            if (state.occupied(Member.AUDIENCE).isEmpty()) {
                throw ErrorCode.NOT_PLAYING.because("audience").refusal();
            }
            Player player = TurnCheck.mover(draft, Member.AUDIENCE, new Rounds.Move(move, round, version));
            return RunningRound.referee(draft).accept(player, move);
        }
    }

    /** Viewers who saw every board would know too much to play, and they can't gather where people come when they like. */
    static void requireSeatable(Draft draft, Settings settings) {
        if (draft.context().catalog().dealsSeveral(settings)) {
            throw ErrorCode.BAD_SETTINGS.because("severalAudience").refusal();
        }
        if (draft.format(settings).endless()) {
            throw ErrorCode.BAD_SETTINGS.because("audienceChat").refusal();
        }
        if (RoomSettings.asynchronous(settings)) {
            throw ErrorCode.BAD_SETTINGS.because("audienceFormat").refusal();
        }
        if (settings.get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES) {
            throw ErrorCode.BAD_SETTINGS.because("audienceSeat").refusal();
        }
    }
}

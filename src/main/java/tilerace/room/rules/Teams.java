package tilerace.room.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.Member;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.text.ErrorCode;

/** Puts seats into teams. A team has no state of its own: its score is the mean of its members'. */
public final class Teams {
    private Teams() {}

    public record Assign(String player, Integer team) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Seating.requireHostActingOn(draft, guest, player);
            int teams = teamsToChange(draft, guest);
            if (team < 1 || team > teams) {
                throw ErrorCode.BAD_REQUEST.because("field").refusal("team", "1–" + teams);
            }
            Seat seat = Seating.requireSeated(draft, player);
            draft.change(
                    Cause.of(EventType.ASSIGNED, guest),
                    draft.state().with(seat.member().withTeam(team)));
        }
    }

    public record ShuffleTeams() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            int teams = teamsToChange(draft, guest);
            List<Seat> order = new ArrayList<>(draft.state().seated());
            Collections.shuffle(order, new Random(draft.context().random().nextLong()));
            draft.change(Cause.of(EventType.ASSIGNED, guest), dealt(draft.state(), order, teams));
        }
    }

    /** Someone who comes back keeps their team; a newcomer joins the smallest. */
    static Member placed(RoomState state, Member member) {
        if (member.team() != null) {
            return member;
        }
        List<Integer> taken =
                state.seated().stream().map(seat -> seat.member().team()).toList();
        return IntStream.rangeClosed(1, state.settings().get(RoomSettings.TEAMS))
                .boxed()
                .min(Comparator.comparingInt(team -> Collections.frequency(taken, team)))
                .map(member::withTeam)
                .orElse(member);
    }

    /** Forms new teams, in seat order, if the settings have changed their number. */
    static RoomState afterConfiguring(Settings before, RoomState state) {
        int teams = state.settings().get(RoomSettings.TEAMS);
        return teams == before.get(RoomSettings.TEAMS) ? state : dealt(state, state.seated(), teams);
    }

    private static RoomState dealt(RoomState state, List<Seat> order, int teams) {
        return state.eachSeat(seat -> seat.withMember(
                seat.member().withTeam(teams == 0 || seat.left() ? null : order.indexOf(seat) % teams + 1)));
    }

    private static int teamsToChange(Draft draft, String guest) {
        draft.requireHost(guest);
        int teams = draft.state().settings().get(RoomSettings.TEAMS);
        if (teams == 0) {
            throw ErrorCode.BAD_REQUEST.because("teams").refusal();
        }
        if (draft.roundRunning()) {
            throw ErrorCode.ROUND_RUNNING.refusal();
        }
        return teams;
    }
}

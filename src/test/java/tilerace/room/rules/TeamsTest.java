package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tilerace.game.Skill;
import tilerace.room.Table;

class TeamsTest {
    private final Table table = Table.wordle("spill", "teams", 2).seat(ANA, BEN, CY, "Di", "Ed");

    private List<Integer> teams() {
        return table.room().state().seated().stream()
                .map(seat -> seat.member().team())
                .toList();
    }

    @Test
    void aNewcomerJoinsTheSmallestTeam() {
        table.run(HOST, new Teams.Assign(BEN, 1)).seat("Flo", "Gil").run(HOST, new Seating.AddBot(Skill.EASY));

        assertThat(teams()).containsExactly(1, 1, 1, 2, 1, 2, 2, 2);
    }

    @Test
    void anotherNumberOfTeamsFormsThemAnewAndOtherSettingsDoNot() {
        table.run(HOST, new Teams.Assign(ANA, 2)).configure("hardMode", true);
        assertThat(teams()).containsExactly(2, 2, 1, 2, 1);
        table.configure("teams", 3);
        assertThat(teams()).containsExactly(1, 2, 3, 1, 2);
        table.configure("teams", 0);
        assertThat(teams()).containsOnlyNulls();
        assertThat(table.refusal(HOST, new Teams.ShuffleTeams())).isEqualTo("BAD_REQUEST");
    }

    @Test
    void shufflingGivesEvenTeamsThatVary() {
        Set<List<Integer>> seen = new HashSet<>();
        for (int shuffle = 0; shuffle < 20; shuffle++) {
            table.run(HOST, new Teams.ShuffleTeams());
            assertThat(teams()).containsExactlyInAnyOrder(1, 1, 1, 2, 2);
            seen.add(teams());
        }
        assertThat(seen).hasSizeGreaterThan(4);
    }

    @Test
    void onlyTheHostAssignsAndOnlyToATeamThatExists() {
        assertThat(table.refusal(ANA, new Teams.Assign(ANA, 2))).isEqualTo("NOT_HOST");
        assertThat(table.refusal(HOST, new Teams.Assign(ANA, 3))).isEqualTo("BAD_REQUEST");
        assertThat(table.refusal(HOST, new Teams.Assign("nobody", 1))).isEqualTo("NO_SUCH_PLAYER");
    }
}

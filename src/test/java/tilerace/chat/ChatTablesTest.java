package tilerace.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.chat.ChatRoom.playing;
import static tilerace.room.PastRounds.replay;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.chat.ChatCommands.Ban;
import tilerace.game.chat.ChatCommands.ResetTable;
import tilerace.game.chat.ChatCommands.Table;
import tilerace.game.chat.ChatCommands.Unban;
import tilerace.game.chat.ChatScores;
import tilerace.game.chat.Chatter;
import tilerace.room.Cause;
import tilerace.room.rules.Hosting;
import tilerace.round.EventType;

class ChatTablesTest {

    /** Ana finds two places, Ben only what she found, and Cy the word. */
    private static ChatRoom afterOneWord() {
        ChatRoom room = playing("spill");
        room.says("Ana", "spent");
        room.table().afterSeconds(1);
        room.says("Ben", "spare");
        room.says("Cy", "spill");
        return room;
    }

    private static void solves(ChatRoom room, String name) {
        room.table().afterSeconds(10).start();
        room.says(name, "spill");
    }

    @Test
    void theSolverScoresAndSoLessDoesWhoeverFirstTurnedAPlaceGreen() {
        ChatRoom room = afterOneWord();
        solves(room, "Ben");

        assertThat(room.leaders("stream")).containsExactly("1 Cy 10", "1 Ben 10", "3 Ana 2");
        assertThat(room.leaders("allTime")).isEqualTo(room.leaders("stream"));
    }

    @Test
    void theNextEveningIsANewStream() {
        ChatRoom room = afterOneWord();
        room.table().after(Duration.ofHours(20));
        solves(room, "Ana");

        assertThat(room.leaders("stream")).containsExactly("1 Ana 10");
        assertThat(room.leaders("allTime")).containsExactly("1 Ana 12", "2 Cy 10");
    }

    @Test
    void onlyTheOwnerResetsATable() {
        ChatRoom room = afterOneWord();
        assertThat(room.table().refusal(ANA, new ResetTable(Table.STREAM))).isEqualTo("NOT_HOST");

        room.table().run(HOST, new ResetTable(Table.STREAM));
        assertThat(room.leaders("stream")).isEmpty();
        assertThat(room.leaders("allTime")).hasSize(2);
        room.table().run(HOST, new ResetTable(Table.ALL_TIME));
        assertThat(room.leaders("allTime")).isEmpty();
    }

    @Test
    void aBanTakesTheNameOutOfSightAndIgnoresItUntilItIsLifted() {
        ChatRoom room = afterOneWord();
        assertThat(room.table().refusal(ANA, new Ban("cy"))).isEqualTo("NOT_HOST");

        room.table().run(HOST, new Ban("CY"));
        assertThat(room.table().seenBy(SPECTATOR).toString()).doesNotContainIgnoringCase("\"cy\"");
        room.table().afterSeconds(10).start();
        assertThat(room.says("Cy", "spill")).isZero();
        room.table().run(HOST, new Unban("CY"));
        assertThat(room.says("Cy", "spill")).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Troll", "1042"})
    void aBanByNameOrByUserReachesBackIntoReplays(String banned) {
        ChatRoom room = playing("spill");
        room.post(List.of(new ChatMessage("1042", "Troll", "spill")));
        solves(room, "Ben");
        solves(room, "Ana");
        assertThat(replay(room.table(), 2, SPECTATOR).toString()).contains("Troll");

        room.table().run(HOST, new Ban(banned));

        assertThat(replay(room.table(), 1, SPECTATOR).toString()).doesNotContain("Troll");
        assertThat(replay(room.table(), 2, SPECTATOR).toString())
                .contains("Ben")
                .doesNotContain("Troll");
    }

    @Test
    void aNewClassSeesNoNameOfTheLast() {
        ChatRoom room = afterOneWord();

        room.table().run(HOST, new Hosting.ClearSeats());

        assertThat(room.table().seenBy(SPECTATOR).toString()).doesNotContain("Ana", "Cy", "spill");
    }

    @Test
    void aNameIsFittedOrReplacedAndARudeGuessIsDropped() {
        ChatRoom room = playing("spill", "familyFriendly", true);
        assertThat(room.says("Ana", "bitch")).isZero();

        List<String> names = List.of("xX_fuck_Xx", "a\u202Eb", "\u3164", "<b>Ana</b>", "n".repeat(5000));
        List<String> words = List.of("crane", "about", "mouth", "tweed", "baker");
        for (int n = 0; n < names.size(); n++) {
            room.post(List.of(new ChatMessage("" + n, names.get(n), words.get(n))));
            room.table().afterSeconds(1);
        }

        assertThat(room.round().at("/chat/rows").findValuesAsString("name"))
                .containsExactly("Viewer 48", "Viewer 49", "Viewer 50", "<b>Ana</b>", "n".repeat(25));
    }

    @Test
    void aFullTableForgetsWhoeverScoredLongestAgoButNotItsBest() {
        ChatRoom room = playing("spill");
        List<ChatScores.Score> full = IntStream.range(0, 1000)
                .mapToObj(n -> new ChatScores.Score(new Chatter("u" + n, "U" + n), 0, 2000 - n))
                .toList();
        room.table()
                .run(
                        HOST,
                        (draft, guest) -> draft.change(
                                Cause.of(EventType.CONFIGURED, null),
                                draft.state().with(new ChatScores(full, 0))));

        room.says("Newcomer", "spill");

        assertThat(room.table().room().state().part(ChatScores.class).scores())
                .extracting(score -> score.by().user())
                .hasSize(1000)
                .contains("u0", "u99", "u101", "newcomer")
                .doesNotContain("u100");
    }
}

package tilerace.chat;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.chat.ChatRoom.message;
import static tilerace.room.Member.AUDIENCE;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.fields;
import static tilerace.room.Table.wordle;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.game.chat.ChatCommands;
import tilerace.review.Results;
import tilerace.review.RoundResult.BoardResult;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Hosting;
import tilerace.view.Visibility;

class AgainstChatTest {

    private static ChatRoom against(Table table) {
        return ChatRoom.of(table.run(HOST, new Audience.AddAudience()).playedBy(ANA));
    }

    private static String wordOf(ChatRoom room, String player) {
        return room.table()
                .room()
                .state()
                .round()
                .puzzle()
                .forPlayer(player)
                .solution()
                .solution();
    }

    @Test
    void eachUserHasOneVoteThoughAllComeFromOneAddress() {
        ChatRoom room = against(wordle("spill"));
        room.table().run(HOST, new ChatCommands.Ban("troll"));

        int counted = room.post(IntStream.range(0, 150)
                .mapToObj(n -> message("u" + n, n < 130 ? "!hello" : "crane"))
                .toList());
        room.says("u0", "crane");

        assertThat(counted).isEqualTo(150);
        assertThat(room.says("Troll", "crane") + room.says("Cy", "what now")).isZero();
        assertThat(room.ballots().tally(room.table().room()).orElseThrow().counts())
                .containsExactly(entry("hello", 129), entry("crane", 21));
    }

    @Test
    void aLateVoteForAPlayedWordOpensNoBallotButAPanelCanComeAgain() {
        ChatRoom words = against(wordle("spill"));
        words.says("Cy", "hello");
        words.table().afterSeconds(15);
        ChatRoom bridge = against(bridge("UUD", "pace", "race"));
        bridge.says("Cy", "u");
        bridge.table().afterSeconds(15);

        assertThat(words.says("Ben", "hello")).isZero();
        assertThat(bridge.says("Ben", "u")).isOne();
    }

    @Test
    void withNeitherASeatNorABoardNothingCounts() {
        assertThat(ChatRoom.of(wordle("spill").playedBy(ANA)).says("Cy", "spill"))
                .isZero();
    }

    @Test
    void withAWordEachTheScreenShowsAllOfChatsPlayAndEqualTriesTie() {
        ChatRoom room = against(wordle(null, "wordEach", true, "rankBy", "tries"));
        String chats = wordOf(room, AUDIENCE);
        String anas = wordOf(room, ANA);
        assertThat(chats).isNotEqualTo(anas);
        assertThat(Visibility.seesVotes(room.table().room().state(), null)).isTrue();

        room.says("Cy", chats);
        room.table().afterSeconds(15);
        assertThat(room.table().seen().drawn(AUDIENCE)).contains(chats + " CCCCC");
        assertThat(room.table().receivedBy(SPECTATOR).toString()).doesNotContain('"' + anas + '"');
        room.table().play(ANA, anas);

        assertThat(room.round().get("solution").asString()).isEqualTo(anas);
        assertThat(room.table().seen().board(AUDIENCE).get("solution").asString())
                .isEqualTo(chats);
        assertThat(room.table().room().state().players()).allMatch(player -> player.rank() == 1);
        assertThat(new Results(room.table().storage())
                        .page(room.table().room(), null)
                        .rounds()
                        .get(0)
                        .boards())
                .extracting(BoardResult::solution)
                .containsExactly(chats, null);
    }

    @Test
    void aWordEachNeedsRandomWordsAndBoardsOfTheirOwn() {
        Table table = wordle(null, "wordEach", true);

        assertThat(table.refusal(HOST, new Hosting.Configure(fields("word", "list"))))
                .isEqualTo("BAD_SETTINGS");
        assertThat(table.refusal(HOST, new Hosting.Configure(fields("rivalsSee", "moves"))))
                .isEqualTo("BAD_SETTINGS");
    }
}

package tilerace.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static tilerace.chat.ChatRoom.message;
import static tilerace.chat.ChatRoom.playing;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.fields;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.live.Presence;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Rounds;
import tilerace.store.Rows;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

class ChatPlaysTest {

    private static final List<String> MISSES =
            List.of("crane", "about", "mouth", "drink", "fjord", "gawky", "vouch", "tweed", "baker", "candy", "dozen");

    @ParameterizedTest
    @ValueSource(strings = {"crane", "!crane", " CRANE ", "crane \uDB40\uDC00", "!crane \u034F", "cr\u200Bane"})
    void oneMoveCountsHoweverAChatDressesIt(String text) {
        ChatRoom room = playing("spill");

        assertThat(room.says("Ana", text)).isOne();
        assertThat(room.rows()).containsExactly("Ana crane AAAAA");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "!", "!!crane", "! crane", "crane slate", "is it crane", "crane?", "qqqqq", "cranes"})
    void otherTalkIsDroppedAndCostsNoGuess(String text) {
        ChatRoom room = playing("spill");
        int commits = room.table().journal().size();

        assertThat(room.says("Ana", text)).isZero();
        assertThat(room.table().journal()).hasSize(commits);
        assertThat(room.says("Ana", "crane")).isOne();
    }

    @Test
    void aUserHasOneGuessInTenSecondsWhetherItIsPlayedOrNot() {
        ChatRoom room = playing("spill");
        room.says("Ana", "crane");

        assertThat(room.says("Ben", "crane")).isOne();
        room.table().after(Duration.ofMillis(9999));
        assertThat(room.says("Ana", "about") + room.says("Ben", "spill")).isZero();
        room.table().after(Duration.ofMillis(1));
        assertThat(room.says("Ben", "about")).isOne();
        assertThat(room.rows()).containsExactly("Ana crane AAAAA", "Ben about AAAAA");
    }

    @Test
    void aFloodIsPlayedAGuessASecondAndARightAnswerAtOnce() {
        ChatRoom room = playing("spill");

        assertThat(room.post(
                        MISSES.stream().map(word -> message(word + "r", word)).toList()))
                .isEqualTo(MISSES.size());
        assertThat(room.rows()).hasSize(1);
        room.table().afterSeconds(2);
        assertThat(room.rows()).hasSize(3);
        assertThat(room.table().receivedBy(SPECTATOR).toString()).doesNotContain("spill");

        room.says("Cy", "spill");
        room.table().afterSeconds(5);
        assertThat(room.rows()).hasSize(4).last().isEqualTo("Cy spill CCCCC");
        assertThat(room.round().at("/chat/solver").asString()).isEqualTo("Cy");
        assertThat(room.table().journal().stream().map(Rows::write)).noneMatch(row -> row.contains("fjord"));
    }

    @Test
    void theBoardShowsEightRowsAndRemembersWhatEarlierOnesTold() {
        ChatRoom room = playing("spill");
        room.says("Ana", "slate");
        for (String word : MISSES) {
            room.table().afterSeconds(1);
            room.says(word, word);
        }

        assertThat(room.rows()).hasSize(8).last().isEqualTo("dozen dozen AAAAA");
        assertThat(room.known()).isEqualTo("s_i__");
        assertThat(room.round().at("/chat/places/1/not")).hasToString("[\"l\"]");
        assertThat(room.round().at("/chat/letters").toString()).contains("\"s\":\"C\"", "\"l\":\"P\"", "\"c\":\"A\"");
    }

    @Test
    void aWordThatNobodyGetsIsRevealedLetterByLetter() {
        ChatRoom room = playing("spill");
        room.table().afterSeconds(20);
        room.says("Ana", "drink");

        room.table().afterSeconds(29);
        assertThat(room.known()).isEqualTo("__i__");
        room.table().afterSeconds(1);
        assertThat(room.known()).isEqualTo("s_i__");
        room.table().restartAfter(Duration.ofMinutes(5)).afterSeconds(60);
        assertThat(room.known()).isEqualTo("spil_");
        assertThat(room.round().has("solution")).isFalse();
        room.table().afterSeconds(30);
        assertThat(room.round().get("solution").asString()).isEqualTo("spill");
        assertThat(room.round().get("chat").has("solver")).isFalse();
        assertThat(room.leaders("stream")).containsExactly("1 Ana 1");
    }

    @Test
    void wordFollowsWordForAsLongAsAnybodyWatches() {
        ChatRoom room = playing("spill");
        room.table().online(Presence.SCREEN).after(Duration.ofSeconds(160 * 3));
        assertThat(room.round().get("number").asInt()).isEqualTo(4);

        room.table().online().after(Duration.ofHours(1));
        assertThat(room.round().get("number").asInt()).isEqualTo(4);
        room.table().online(SPECTATOR);
        assertThat(room.round().get("number").asInt()).isEqualTo(5);

        room.table().online().after(Duration.ofHours(1));
        room.says("Ana", "hi");
        assertThat(room.round().get("number").asInt()).isEqualTo(6);
    }

    @Test
    void aPauseAnotherPaceOrALackOfWordsStopsIt() {
        ChatRoom room = playing("spill");
        room.table().online(SPECTATOR).run(HOST, new Rounds.Pause());
        assertThat(room.says("Ana", "spill")).isZero();

        room.table().end().afterSeconds(60);
        assertThat(room.round().get("number").asInt()).isOne();
        room.table().run(HOST, new Rounds.Resume()).configure("pace", "race", "rounds", 3);
        assertThat(room.round().has("nextAt")).isFalse();

        room.table().configure("pace", "chat", "rounds", 0, "word", "set").run(HOST, new SetWord("otter", null));
        room.table().start().end().afterSeconds(60);
        assertThat(room.round().get("number").asInt()).isEqualTo(2);
        assertThat(room.round().has("nextAt")).isFalse();
    }

    @Test
    void aWatcherOnThePageGuessesTooWithinTheirAddressesShare() {
        ChatRoom room = playing("spill");
        room.table().seat(ANA);
        room.guessesOnThePage("g1234abcd", "flat", "crane");

        assertThat(room.rows()).containsExactly("Guest abcd crane AAAAA");
        assertThat(room.table().room().state().players()).isEmpty();
        assertThat(refusal(room, "g1234abcd", "elsewhere", "spill")).isEqualTo(ErrorCode.RATE_LIMITED);
        assertThat(refusal(room, "other", "elsewhere", "crane")).isEqualTo(ErrorCode.BAD_MOVE);
        IntStream.range(1, 10).forEach(tab -> room.guessesOnThePage("tab" + tab, "flat", MISSES.get(tab)));
        assertThat(refusal(room, "eleventh", "flat", "spill")).isEqualTo(ErrorCode.RATE_LIMITED);
        room.guessesOnThePage("eleventh", "elsewhere", "spill");
        assertThat(room.round().get("state").asString()).isEqualTo("over");
    }

    private static ErrorCode refusal(ChatRoom room, String guest, String address, String move) {
        return catchThrowableOfType(Refusal.class, () -> room.guessesOnThePage(guest, address, move))
                .code();
    }

    @ParameterizedTest
    @CsvSource({
        "club, true",
        "challenge, true",
        "hardMode, true",
        "rounds, 3",
        "teams, 2",
        "word, daily",
        "game, bridge"
    })
    void whatNeedsSeatsOrAnEndConflicts(String name, String value) {
        Object json = value.equals("true") ? true : value.matches("\\d") ? (Object) Integer.valueOf(value) : value;

        assertThat(wordle("spill", "pace", "chat").refusal(HOST, new Hosting.Configure(fields(name, json))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void aGameNightHasNoRoundForTheChat() {
        var playlist = List.of(fields("game", "wordle", "pace", "chat"));

        assertThat(wordle("spill").refusal(HOST, new Hosting.Configure(fields("playlist", playlist))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void theAudienceHasNoSeatBesideTheChat() {
        assertThat(wordle("spill", "pace", "chat").refusal(HOST, new Audience.AddAudience()))
                .isEqualTo("BAD_SETTINGS");
    }
}

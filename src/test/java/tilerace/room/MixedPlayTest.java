package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.SPECTATOR;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;

/** Rooms that mix all the settings: each is played to its end, and then anyhow. {@code -Drooms=1000} searches further. */
class MixedPlayTest {
    private static final int ACTS = 100;

    private MixedPlay play;
    private Table table;
    private MixedInvariants invariants;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("rooms", 60));
    }

    @Test
    void everySettingIsDrawn() {
        Table room = Table.wordle("spill", "challenge", true, "date", "2021-07-01", "dueTime", "23:59", "title", "All");
        Set<String> drawn = new HashSet<>(Set.of("game"));
        IntStream.range(0, 60)
                .forEach(seed -> drawn.addAll(
                        MixedSettings.draw(new Random(seed * 7919L), 2).keySet()));

        Set<String> all = new HashSet<>(room.seenBy(SPECTATOR).get("settings").propertyNames());
        all.add("playlist");

        assertThat(drawn).isEqualTo(all);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRoomIsRefusedWithItsReasonOrPlaysSoundly(int seed) {
        try {
            play = new MixedPlay(seed, Map.of());
        } catch (CompletionException failure) {
            Refusal refusal = Refusals.behind(failure);
            assertThat(refusal.code()).isEqualTo(ErrorCode.BAD_SETTINGS);
            // Each value is allowed by itself, so the sentence must name what conflicts.
            assertThat(refusal.message(Locale.ENGLISH))
                    .containsPattern("club|challenge|pace|wordLength|word each|(?i)several words");
            assertThat(refusal.message(Locale.KOREAN)).containsPattern("\\p{IsHangul}");
            return;
        }
        playToTheEnd(play.random().nextInt(3) == 0);
        for (int act = 0; act < ACTS; act++) {
            play.act();
            invariants.check();
        }
        invariants.finishedRoundsCanBeRead();
    }

    @Test
    void teamsPlaySurvival() {
        playAmongOtherSettings(false, "game", "bridge", "pace", "survival", "teams", 2);

        assertThat(table.room().state().seated())
                .extracting(seat -> seat.member().team())
                .contains(1, 2);
        assertThat(invariants.events("revealed")).isNotEmpty();
    }

    @Test
    void teamsBattleThroughASeriesOnAKoreanList() {
        playAmongOtherSettings(
                false,
                "pace",
                "battle",
                "teams",
                2,
                "rounds",
                2,
                "word",
                "list",
                "language",
                "ko",
                "wordLength",
                6,
                "rivalsSee",
                "results",
                "audienceSees",
                "rivals");

        assertThat(invariants.events("ended"))
                .hasSize(2)
                .allMatch(ended -> !ended.at("/round/answers").isEmpty());
        for (int act = 0; act < ACTS * 3; act++) {
            play.act();
            invariants.check();
        }
    }

    @Test
    void anAudiencePlaysAKoreanList() {
        playAmongOtherSettings(true, "word", "list", "language", "ko", "wordLength", 6, "audienceSees", "rivals");

        assertThat(invariants.events("ended")).isNotEmpty().allSatisfy(ended -> {
            assertThat(ended.at("/round/spelling").asString()).isIn(play.ownWords());
            assertThat(ended.at("/round/puzzle/language").asString()).isEqualTo("ko");
        });
        assertThat(table.room()
                        .state()
                        .seat(Member.AUDIENCE)
                        .orElseThrow()
                        .player()
                        .board()
                        .moves())
                .isNotEmpty();
    }

    @Test
    void aSeriesOfSetWordsIsPaused() {
        playAmongOtherSettings(false, "word", "set", "rounds", 3);

        assertThat(invariants.events("ended"))
                .hasSize(3)
                .allMatch(ended -> ended.get("round").has("setter"));
        assertThat(invariants.events("paused"))
                .extracting(paused -> paused.at("/round/state").asString())
                .contains("playing", "over");
    }

    @Test
    void aGameNightGoesThroughItsModes() {
        var playlist = List.of(
                Map.of("game", "bridge", "pace", "survival"),
                Map.of("game", "wordle", "pace", "race", "word", "set"),
                Map.of("game", "wordle", "pace", "turns"));
        playAmongOtherSettings(false, "word", "random", "playlist", playlist);

        assertThat(invariants.events("ended"))
                .map(ended -> ended.at("/round/settings/pace").asString())
                .containsExactly("survival", "race", "turns");
    }

    private void playAmongOtherSettings(boolean audience, Object... settings) {
        Map<String, Object> given = Table.fields("game", "wordle", "pace", "race", "club", false, "challenge", false);
        given.putAll(
                Table.fields("date", null, "wordLength", 5, "dictionary", "any", "wordCount", 1, "playlist", null));
        given.putAll(Table.fields(settings));
        play = new MixedPlay(1, given);
        playToTheEnd(audience);
        invariants.finishedRoundsCanBeRead();
    }

    private void playToTheEnd(boolean audience) {
        table = play.table();
        invariants = new MixedInvariants(play);
        new PlayThrough(play, invariants::check).run(audience);
    }
}

package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;

class FamilyFilterTest {
    @Test
    void itRefusesRudeNamesAndTitles() {
        Table lesson = Table.wordle("spill", "familyFriendly", true).seat(ANA);

        assertThat(lesson.refusal(BEN, new Seating.Join("MrSh1thead", null))).isEqualTo("BAD_NAME");
        assertThat(lesson.refusal(ANA, new Seating.Join("시발놈", null))).isEqualTo("BAD_NAME");
        assertThat(lesson.refusal(HOST, new Hosting.Configure(Map.of("title", "Shit class"))))
                .isEqualTo("BAD_SETTINGS");
        assertThat(lesson.seat("Cassandra", "시원").seen().ids()).hasSize(3);
        assertThat(lesson.configure("familyFriendly", false)
                        .seat("MrSh1thead")
                        .seen()
                        .ids())
                .hasSize(4);
    }

    @Test
    void itSeatsPeopleWhoseNamesSpellARudeWordByChance() {
        Table lesson = Table.wordle("spill", "familyFriendly", true);

        assertThat(lesson.seat("Shital", "변태호", "Dick Lee").seen().ids()).hasSize(3);
    }

    @Test
    void itRefusesRudeGuessesWordsAndHintsAtNoCost() {
        Table lesson = Table.wordle("spill", "familyFriendly", true).playedBy(ANA);
        assertThat(lesson.refusal(ANA, "bitch")).isEqualTo("BAD_MOVE");
        assertThat(lesson.refusal(ANA, new SetWord("bitch", null))).isEqualTo("BAD_WORD");
        assertThat(lesson.refusal(ANA, new SetWord("apple", "개새끼"))).isEqualTo("BAD_WORD");
        assertThat(lesson.play(ANA, "class").seen().board(ANA).get("tries").asInt())
                .isOne();

        Table korean = Table.wordle(null, "familyFriendly", true, "word", "set")
                .seat(ANA)
                .run(HOST, new SetWord("간식", null))
                .start();
        assertThat(korean.refusal(ANA, "ㅂㅕㅇㅅㅣㄴ")).isEqualTo("BAD_MOVE");
        assertThat(korean.play(ANA, "병실").seen().board(ANA).get("tries").asInt())
                .isOne();
    }

    @Test
    void aSetWordIsRefusedWhenItIsTypedAsJamoToo() {
        assertThat(Table.wordle(null, "familyFriendly", true).refusal(HOST, new SetWord("ㅂㅕㅇㅅㅣㄴ", null)))
                .isEqualTo("BAD_WORD");
    }

    @Test
    void turningItOnDropsTheRudeWordsThatAreWaiting() {
        Table lesson = Table.wordle(null, "word", "set")
                .seat(ANA, BEN, CY)
                .run(ANA, new SetWord("bitch", null))
                .run(BEN, new SetWord("apple", "개새끼"))
                .run(CY, new SetWord("lemon", "sour"));

        lesson.configure("familyFriendly", true);

        assertThat(lesson.seen().ids())
                .filteredOn(id -> lesson.seen().seat(id).has("wordReady"))
                .containsExactly(CY);
        assertThat(lesson.start().end().seen().round().get("solution").asString())
                .isEqualTo("lemon");
    }
}

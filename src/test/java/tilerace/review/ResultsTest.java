package tilerace.review;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;

import java.io.IOException;
import java.io.StringWriter;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.PastRounds;
import tilerace.room.Table;
import tilerace.room.rules.Claiming;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tools.jackson.databind.JsonNode;

class ResultsTest {
    private static String csv(Table table) throws IOException {
        return csv(table, ',');
    }

    private static String csv(Table table, char separator) throws IOException {
        StringWriter out = new StringWriter();
        ResultsCsv.write(
                new Results(table.storage()).all(table.room()),
                ZoneId.of("Asia/Seoul"),
                Locale.ENGLISH,
                separator,
                out);
        return out.toString();
    }

    @Test
    void withSemicolonsNoPartOfANameIsACellOrAFormula() throws IOException {
        Table table = Table.wordle("spill")
                .run(ANA, new Seating.Join("a;b,=1", null))
                .start()
                .play(ANA, "spill");

        assertThat(csv(table, ';')).startsWith("\uFEFFround;started;").contains(";spill;\"a;b,'=1\";;solved;1;");
    }

    @Test
    void eachBoardOfEachFinishedRoundHasARow() throws IOException {
        Table table = Table.wordle("spill", "teams", 2)
                .seat(ANA)
                .run(BEN, new Seating.Join("김, \"하늘\"", null))
                .run(CY, new Seating.Join("=1+1", null))
                .start();
        table.afterSeconds(4)
                .play(ANA, "hello")
                .run(HOST, new Rounds.Pause())
                .afterSeconds(100)
                .run(HOST, new Rounds.Resume())
                .afterSeconds(5)
                .play(ANA, "spill")
                .play(BEN, "spill")
                .end()
                .start();

        assertThat(csv(table)).isEqualTo("\uFEFF" + """
        round,started,game,solution,player,team,status,tries,seconds,rank,points,moves,class,teamName,word
        1,2026-03-06 21:00:00,wordle,spill,Ana,1,solved,2,9,1,3,hello spill,1,Red team,1
        1,2026-03-06 21:00:00,wordle,spill,"김, ""하늘""\",2,solved,1,9,2,2,spill,1,Blue team,1
        1,2026-03-06 21:00:00,wordle,spill,'=1+1,1,failed,0,,,0,,1,Red team,1
        """.replace("\n", "\r\n"));
        JsonNode pause =
                PastRounds.replay(table, 1, HOST).findValues("pauses").get(0).get(0);
        assertThat(pause.get("until").asLong() - pause.get("from").asLong()).isEqualTo(100_000);
    }

    @Test
    void severalWordsHaveARowEach() throws IOException {
        Table table = Table.wordle("spill those dread", "wordCount", 3).playedBy(ANA);
        table.afterSeconds(4)
                .play(ANA, "hello", "spill")
                .afterSeconds(5)
                .play(ANA, "geese")
                .end();

        assertThat(csv(table).lines().skip(1))
                .map(row -> row.replaceFirst(".*?wordle,", ""))
                .containsExactly(
                        "spill,Ana,,solved,2,4,1,1,hello spill,1,,1",
                        "those,Ana,,failed,1,5,1,0,geese,1,,2",
                        "dread,Ana,,failed,0,,1,0,,1,,3");
    }

    @ParameterizedTest
    @CsvSource({
        "es, el niño, elnino, el nino, elnino el niño",
        "en, T-shirt sale, tshirtsail, t-shirt sail, t-shirtsail T-shirt sale",
        "ko, 가을 하늘, 가을바늘, 가을 바늘, 가을바늘 가을 하늘"
    })
    void aWrongGuessAtAPhraseHasItsGaps(String language, String phrase, String guess, String written, String column)
            throws IOException {
        Table table = Table.wordle(null, "word", "set", "language", language)
                .seat(ANA)
                .run(HOST, new SetWord(phrase, null))
                .start()
                .play(ANA, guess, phrase);

        RoundResult round = new Results(table.storage()).all(table.room()).next();
        assertThat(round.boards().get(0).moves()).containsExactly(written, phrase);
        assertThat(csv(table)).contains("," + column + ",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=A1", "+1", "-1", "@SUM(1)", "＝A1"})
    void aNameIsNeverAFormula(String name) throws IOException {
        assertThat(csv(Table.wordle("spill").playedBy(name).end())).contains(",'" + name + ",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x;=1+1;", "x; =1+1", "x;\"=1+1", "=1;@A1;-2"})
    void norIsAPartOfItWhereSemicolonsSplitTheCells(String name) throws IOException {
        assertThat(csv(Table.wordle("spill").playedBy(name).end()).split(";"))
                .hasSizeGreaterThan(1)
                .noneMatch(cell -> cell.matches("(?s)[ \"]*[=+@-].*"));
    }

    @Test
    void aKickOrARenameReachesEarlierRoundsWhereverTheyAreShown() throws IOException {
        Table table = Table.wordle("spill")
                .run(ANA, new Seating.Join("Rude", null))
                .run(BEN, new Seating.Join("Silly", null))
                .start()
                .play(ANA, "spill")
                .play(BEN, "spill");
        Reviews reviews = new Reviews(table.storage(), table.catalog(), address -> Runnable::run);
        assertThat(reviews.of(table.room(), 1, null, "anywhere").join().boards())
                .map(Reviews.Notes::name)
                .containsExactly("Rude", "Silly");

        table.run(ANA, new Seating.Leave())
                .start()
                .run(HOST, new Moderation.Kick(ANA))
                .run(HOST, new Moderation.Rename(BEN, "Benjamin"));

        assertThat(csv(table).lines().skip(1))
                .map(row -> row.replaceFirst(".*?spill,", ""))
                .containsExactly("Removed player,,solved,1,0,,0,spill,1,,1", "Benjamin,,solved,1,0,1,1,spill,1,,1");
        assertThat(reviews.of(table.room(), 1, null, "anywhere").join().boards())
                .map(Reviews.Notes::name)
                .containsExactly("Removed player", "Benjamin");
        JsonNode replay = Table.JSON
                .mapper()
                .valueToTree(new Replays(table.storage())
                        .page(table.room(), 1, null, table.room().state().owner()));
        assertThat(replay.findValuesAsString("name")).containsOnly("Removed player", "Benjamin");
    }

    @Test
    void pagesGoBackThroughEveryRoundAndSayWhereAClassEnded() {
        Table table = Table.bridge("UDD").seat(ANA);
        IntStream.range(0, 21).forEach(round -> table.start().end());
        table.run(HOST, new Hosting.ClearSeats()).playedBy(BEN).end();
        Results results = new Results(table.storage());

        Results.Page latest = results.page(table.room(), null);
        Results.Page earlier = results.page(table.room(), latest.next());

        assertThat(latest.rounds())
                .hasSize(20)
                .filteredOn(RoundResult::cleared)
                .map(RoundResult::number)
                .containsExactly(21);
        assertThat(earlier.rounds()).map(RoundResult::number).containsExactly(2, 1);
        assertThat(results.page(table.room(), null, 1).rounds())
                .map(RoundResult::number)
                .containsExactly(22);
        assertThat(earlier.next()).isNull();
    }

    @Test
    void aKickReachesTheRoundsThatWerePlayedBeforeAGrant() throws IOException {
        Table table =
                Table.wordle("spill").playedBy(ANA).play(ANA, "spill").start().end();

        table.run(CY, new Claiming.Claim(ANA)).run(HOST, new Claiming.Grant(CY)).run(HOST, new Moderation.Kick(CY));

        assertThat(csv(table)).contains("Removed player").doesNotContain(ANA);
    }

    @Test
    void aClubsDayThatAWrongClockOpenedIsLeftOut() {
        Table club = Table.wordle("spill", "club", true).seat(ANA).online(ANA).play(ANA, "hello");

        club.clockSetBy(Duration.ofDays(30))
                .clockSetBy(Duration.ofDays(-30))
                .play(ANA, "spill")
                .end();

        assertThat(new Results(club.storage()).page(club.room(), null).rounds())
                .map(RoundResult::number)
                .containsExactly(3, 1);
    }
}

package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.text.Normalizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.Reading;
import tilerace.game.wordle.deal.SetWord;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.Table;
import tilerace.room.rules.Hosting;
import tools.jackson.databind.JsonNode;

/** A room's own words and phrases, in any language. */
class OwnWordTest {
    private static Table playing(String word, String hint, Object... settings) {
        return wordle(null, "word", "set")
                .configure(settings)
                .seat(ANA, BEN)
                .run(HOST, new SetWord(word, hint))
                .start();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en | ice cream          | ice cream
            en | T-shirt            | t-shirt
            en | (to) run           | run
            fr | aujourd’hui        | aujourd'hui
            fr | Ça va ?            | ca va
            uk | мʼята              | м'ята
            ca | col·legi           | collegi
            es | ¿Cómo estás?       | como estas
            es | hermano/a          | hermano
            es | hermano / hermana  | hermano
            es | el/la estudiante   | el estudiante
            es | el actor/la actriz | el actor
            es | el/la niño/a       | el niño
            es | bueno, -a          | bueno
            es | 사과 나무            | ㅅㅏㄱㅗㅏ ㄴㅏㅁㅜ
            ko | café               | cafe
            """)
    void whatIsPlayedOfAnEntry(String language, String entry, String played) {
        Reading reading = OwnWord.read(entry, Alphabet.of(language));
        assertThat(reading.phrase()).isEqualTo(played);
        assertThat(reading.written()).isEqualTo(entry);
    }

    @ParameterizedTest
    @CsvSource({
        "y, SHORT, true",
        "internationalisations, LONG, true",
        "кот, LETTERS, true",
        "r2d2, LETTERS, false",
        "cat кот, LETTERS, false",
        "?!, LETTERS, false",
        "猫, LETTERS, false"
    })
    void whatAnEnglishRoomCannotPlay(String entry, Reading.Flaw flaw, boolean otherwiseWords) {
        assertThat(OwnWord.read(entry, Alphabet.EN).flaw()).isEqualTo(flaw);
        assertThat(OwnWord.isWords(entry)).isEqualTo(otherwiseWords);
    }

    @Test
    void aPhraseShowsItsGapsAndIsGuessedWithOrWithoutThem() {
        Table table = playing("¿Qué tal-l'año?", null, "language", "es");
        JsonNode puzzle = table.seen(ANA).round().get("puzzle");
        assertThat(puzzle.get("breaks")).hasToString("[3,6,7]");
        assertThat(puzzle.get("gaps").asString()).isEqualTo(" -'");
        table.play(ANA, "quetallano", "quetallaño");
        table.play(BEN, Normalizer.normalize("QUÉ TAL L'AÑO", Normalizer.Form.NFD));
        assertThat(table.seen(ANA).drawn(ANA)).isEqualTo("solved 2: quetallano CCCCCCCCAC, quetallaño CCCCCCCCCC");
        assertThat(table.seen().round().get("spelling").asString()).isEqualTo("¿Qué tal-l'año?");
    }

    @Test
    void twentyTilesAreMarkedRightly() {
        Table table = playing("internationalisation", null, "hardMode", true);
        table.play(ANA, "nnternationalisation", "internationalisation");
        assertThat(table.seen(ANA).board(ANA).findValuesAsString("result"))
                .containsExactly("A" + "C".repeat(19), "C".repeat(20));
    }

    @Test
    void whereAccentsCountHabloIsNotHablo() {
        Table table = playing("habló", null, "language", "es", "accents", true).play(ANA, "hablo", "HABLÓ");
        assertThat(table.seen(ANA).drawn(ANA)).isEqualTo("solved 2: hablo CCCCA, habló CCCCC");
    }

    @Test
    void aChangeOfLanguageReadsTheListAgainAndLosesNothing() {
        var list = new PutList(Stream.of("KAPI", "кот", "ёлка")
                .map(word -> new OwnWord(word, null))
                .toList());
        Table table = wordle(null, "word", "list").run(HOST, list).seat(ANA);
        assertThat(table.seenBy(HOST).at("/words/listSize").asInt()).isEqualTo(1);
        table.configure("language", "ru");
        assertThat(table.seenBy(HOST).at("/words/listLeft").asInt()).isEqualTo(2);
        assertThat(Stream.of(1, 2)
                        .map(round -> table.start()
                                .end()
                                .seen()
                                .round()
                                .get("solution")
                                .asString()))
                .containsExactlyInAnyOrder("кот", "елка");
        table.configure("language", "tr").start().end();
        assertThat(table.seen().round().get("solution").asString()).isEqualTo("kapı");
    }

    @Test
    void aWaitingWordOutlastsAChangeOfLanguage() {
        Table table = wordle(null, "word", "set", "language", "ru").seat(ANA);
        table.run(HOST, new SetWord("кот", null)).configure("language", "fr").start();
        assertThat(table.seen().round().at("/puzzle/language").asString()).isEqualTo("ru");
    }

    @Test
    void onlyOwnWordsCanBeInALanguageWithoutLists() {
        Table table = wordle(null, "word", "set", "language", "PT-br");
        assertThat(table.seenBy(HOST).at("/settings/language").asString()).isEqualTo("pt-BR");
        assertThat(table.refusal(HOST, new Hosting.Configure(Table.fields("word", "random"))))
                .isEqualTo("BAD_SETTINGS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | apple     | a pineapple is not one | a pine… is not one
            en | happy     | opposite of UNHAPPY    | opposite of UN…
            en | cafe      | a café                 | a …
            en | apple     | [ap·ple], A.P.P.L.E.   | […], ….
            en | apple     | a p p l e, /ˈapˌple/   | …, /ˈ…/
            en | ice cream | ice-creams, icecream   | …s, …
            en | cat       | music at night         | music at night
            de | Straße    | Hauptstrasse           | Haupt…
            en | 사과       | 풋사과를 먹다             | 풋…를 먹다
            """)
    void aHintNeverShowsItsWord(String language, String word, String hint, String shown) {
        JsonNode round = playing(word, hint, "language", language).seen(ANA).round();
        assertThat(round.at("/puzzle/hint").asString()).isEqualTo(shown);
    }
}

package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.util.ULocale;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.letters.Alphabet;

class AlphabetTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            es,      niño,     niño,     niño
            es-MX,   árbol,    arbol,    árbol
            es,      Barça,    barca,    barca
            fr,      élève,    eleve,    élève
            fr,      cœur,     coeur,    coeur
            de,      Äpfel,    apfel,    äpfel
            de,      Straße,   strasse,  strasse
            sv,      björn,    björn,    björn
            fi,      björn,    björn,    björn
            da,      Ærø,      ærø,      ærø
            tr,      IŞIK,     ışık,     ışık
            tr,      İzmir,    izmir,    izmir
            en,      İzmir,    izmir,    izmir
            en,      café,     cafe,     café
            ru,      ёлка,     елка,     ёлка
            ru,      за́йка,    зайка,    зайка
            uk,      Їжак,     їжак,     їжак
            el,      λόγος,    λογοσ,    λόγοσ
            el,      ΛΟΓΟΣ,    λογοσ,    λογοσ
            hu,      gyűrű,    gyürü,    gyűrű
            pl,      żółć,     żółć,     żółć
            cs,      příliš,   přiliš,   příliš
            ro,      ştiinţă,  știință,  știință
            lt,      ryšys,    ryšys,    ryšys
            vi,      Việt,     viêt,     việt
            sr,      ђак,      ђак,      ђак
            sr-Latn, đak,      đak,      đak
            la,      rosā,     rosa,     rosā
            grc,     ἵππος,    ιπποσ,    ιπποσ
            """)
    void tilesAreTheLettersThatTheLanguageTellsApart(String tag, String written, String tiles, String withAccents) {
        for (Normalizer.Form form : List.of(Normalizer.Form.NFC, Normalizer.Form.NFD)) {
            String text = Normalizer.normalize(written, form);
            assertThat(Alphabet.of(tag).tiles(text)).contains(tiles);
            assertThat(Alphabet.of(tag, true).tiles(text)).contains(withAccents);
        }
    }

    @ParameterizedTest
    @CsvSource({"en, кот", "ru, cat", "ru, їжак", "el, αb", "es, r2d2", "fr, 사과", "ko, café"})
    void otherLettersAreNoTiles(String tag, String text) {
        assertThat(Alphabet.of(tag).tiles(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ja", "zh", "ar", "he", "th", "xx", "und", "x-own", "english", "en_US", "ru-Arab"})
    void otherTagsAreNoAlphabets(String tag) {
        assertThat(Alphabet.find(tag, false)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            en, false, qwertyuiop asdfghjkl zxcvbnm
            es, false, qwertyuiop asdfghjklñ zxcvbnm
            fr, false, azertyuiop qsdfghjklm wxcvbn
            de, true,  qwertzuiopü asdfghjklöä yxcvbnm
            fi, false, qwertyuiopå asdfghjklöä zxcvbnm
            el, false, ερτυθιοπ ασδφγηξκλ ζχψωβνμ
            ru, true,  ё йцукенгшщзхъ фывапролджэ ячсмитьбю
            """)
    void theKeyboardIsTheOneThatSpeakersKnow(String tag, boolean accents, String rows) {
        assertThat(Alphabet.of(tag, accents).keys().stream()
                        .map(row -> String.join("", row))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(rows);
    }

    @Test
    void inEveryLanguageEachTileHasOneKeyThatTypesIt() {
        List<Alphabet> all = Stream.of(ULocale.getAvailableLocales())
                .filter(locale -> locale.getCountry().isEmpty())
                .flatMap(locale -> Alphabet.find(locale.toLanguageTag(), true).stream())
                .toList();
        assertThat(all).hasSizeGreaterThan(150).allSatisfy(alphabet -> {
            List<String> keys = alphabet.keys().stream().flatMap(List::stream).toList();
            assertThat(keys).hasSize(alphabet.size()).doesNotHaveDuplicates();
            assertThat(keys).allMatch(key -> alphabet.tiles(key).orElse("").equals(key));
        });
    }

    @Test
    void aLanguageCanPlayLettersThatItDoesNotWrite() {
        assertThat(Alphabet.EN.writes("el niño")).isFalse();
        assertThat(Alphabet.of("es").writes("¿El NIÑO está?")).isTrue();
        assertThat(Alphabet.of("el").writes("λόγος")).isTrue();
    }
}

package tilerace.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class RudeWordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "fuck",
                "xXFuckerXx",
                "MrShithead",
                "sh1t",
                "$hit",
                "f u c k",
                "F.U.C.K",
                "fuuuuck",
                "ｆｕｃｋ",
                "fúck",
                "fu\u200bck",
                "BigAss",
                "big ass",
                "ass123",
                "a55",
                "blow job",
                "Sonofabitch",
                "penisman",
                "dicks",
                "🖕",
                "Coño",
                "cabron",
                "ElPendejo",
                "hijo de puta",
                "ñigger",
                "시발",
                "시발놈",
                "김씨발",
                "시1발",
                "시 발",
                "병신TV",
                "ㅅㅂ",
                "민수ㅅㅂ",
                "개새끼야",
                "섹스킹",
                "민수sex",
                "좆"
            })
    void aRudeWordIsFoundInsideAName(String name) {
        assertThat(RudeWords.in(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cassandra",
                "Hassan",
                "Dickson",
                "Hancock",
                "Essex",
                "Sussex",
                "Scunthorpe",
                "Yamashita",
                "Harshit",
                "Yoshito",
                "Anusha",
                "Janus",
                "Analise",
                "Annalisa",
                "Titus",
                "Nigel",
                "Shota",
                "Cummings",
                "Chris Hitchens",
                "Pen Island",
                "Pakistan",
                "Nazir",
                "Fukuda",
                "Bob",
                "Class 5A",
                "Room 455",
                "Basement",
                "Therapist",
                "Grape",
                "Montenegro",
                "A. J. Butter",
                "Player 1",
                "cono",
                "asno",
                "trío",
                "Concha",
                "Vergara",
                "Maricarmen",
                "computadora",
                "martillo",
                "pinches",
                "시원",
                "시우",
                "시바견",
                "지원",
                "보경",
                "자영",
                "애자",
                "신병철",
                "유모차",
                "시발점",
                "학교에로",
                "밤에 자지 않는 새",
                "하고자 하는 일",
                "씹다"
            })
    void aRealNameOrAnOrdinaryWordIsLeftAlone(String name) {
        assertThat(RudeWords.in(name)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"el gato negro, es-MX", "Rape, es", "râpe, fr", "slut, sv", "dick, de"})
    void aWordIsLeftAloneInTheLanguageWhereItIsOrdinary(String text, String language) {
        assertThat(RudeWords.in(text, language)).isFalse();
        assertThat(RudeWords.in(text, "en")).isTrue();
        assertThat(RudeWords.in(text + " mierda", language)).isTrue();
    }

    @Test
    void everyEntryIsFound() {
        assertThat(RudeWords.all()).hasSizeGreaterThan(400).allMatch(RudeWords::in);
    }

    @Test
    void noBundledAnswerIsRude() throws IOException {
        List<String> answers = new ArrayList<>();
        for (Resource list :
                new PathMatchingResourcePatternResolver().getResources("classpath*:tilerace/words/*words.txt")) {
            answers.addAll(list.getContentAsString(UTF_8).lines().toList());
        }

        assertThat(answers).hasSizeGreaterThan(10_000);
        assertThat(answers.stream().filter(RudeWords::in)).isEmpty();
    }
}

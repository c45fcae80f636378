package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.Table;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

class NamesTest {
    private static final String FAMILY = "👨\u200d👩\u200d👧\u200d👦";
    private static final String SCOTLAND = "🏴\udb40\udc67\udb40\udc62\udb40\udc73\udb40\udc63\udb40\udc74\udb40\udc7f";

    private final Table table = Table.bridge("UDD");

    private void join(String guest, String name) {
        table.run(guest, new Seating.Join(name, null));
    }

    /** Null if the name is accepted. */
    private Refusal refusal(String guest, String name) {
        return catchThrowableOfType(Refusal.class, () -> join(guest, name));
    }

    private String storedName() {
        return table.seen().seat(ANA).get("name").asString();
    }

    static Stream<String> fineNames() {
        return Stream.of(
                "A",
                "김하늘",
                "ㅋㅋ",
                "José",
                "Nguyễn",
                "محمد",
                "می\u200cخواهم",
                "नमस्ते",
                "<b>Ana</b>",
                "'; DROP TABLE rooms",
                "{0} %s ${x}",
                "\"\\n\"",
                "❤\ufe0f",
                SCOTLAND,
                "x".repeat(20),
                "가".repeat(20),
                FAMILY.repeat(20),
                "🇰🇷".repeat(20),
                "👍🏽".repeat(20));
    }

    @ParameterizedTest
    @MethodSource("fineNames")
    void aNameStaysTheTextThatItWas(String name) {
        join(ANA, name);
        assertThat(storedName()).isEqualTo(name);
        Refusal refusal = refusal(BEN, name);
        assertThat(refusal.code()).isEqualTo(ErrorCode.NAME_TAKEN);
        assertThat(refusal).hasMessageContaining(name);
    }

    @ParameterizedTest
    @CsvSource({"Jose\u0301, José", "\u1112\u1161\u11ab, 한", "'  Ana \u00a0\u3000Lee ', Ana Lee"})
    void aNameIsNormalised(String typed, String stored) {
        join(ANA, typed);
        assertThat(storedName()).isEqualTo(stored);
    }

    static Stream<Arguments> badNames() {
        return Stream.of(
                        because(
                                "seen",
                                "",
                                "   ",
                                "\u200b",
                                "\u3164",
                                "\u115f\u1160",
                                "\u2800",
                                "\u00ad",
                                "\ufe0f",
                                "\u0301",
                                "\u200d \ufeff",
                                "\udb40\udc20"),
                        because(
                                "control",
                                "A\nna",
                                "A\tna",
                                "A\0na",
                                "\u001b[31mAna",
                                "A\u0085na",
                                "\u202eanA",
                                "Ana\u200f",
                                "\u2067Ana",
                                "A\u2028na"),
                        because(
                                "at most 20",
                                "x".repeat(21),
                                "가".repeat(21),
                                FAMILY.repeat(21),
                                "Z" + "\u0316".repeat(50)))
                .flatMap(arguments -> arguments);
    }

    private static Stream<Arguments> because(String reason, String... names) {
        return Stream.of(names).map(name -> Arguments.of(name, reason));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("badNames")
    void aBadNameIsRefusedWithItsReason(String name, String reason) {
        Refusal refusal = refusal(ANA, name);
        assertThat(refusal.code()).isEqualTo(ErrorCode.BAD_NAME);
        assertThat(refusal).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "Ana, ANA, NAME_TAKEN",
        "José, JOSE\u0301, NAME_TAKEN",
        "Ana, A\u200bna, NAME_TAKEN",
        "Ana, Ana\u3164, NAME_TAKEN",
        "Ana Lee, Ana \u200b Lee, NAME_TAKEN",
        "Ana, Ａｎａ, NAME_TAKEN",
        "Ana, \u0410n\u0430, NAME_TAKEN",
        "Straße, STRASSE, NAME_TAKEN",
        "Straße, STRA\u1e9eE, NAME_TAKEN",
        "한, \u1112\u200b\u1161\u11ab, NAME_TAKEN",
        "José, Jose\u034f\u0301, NAME_TAKEN",
        "Jose, José, OK",
        "하나, 하니, OK",
        "👍🏻, 👍🏿, OK"
    })
    void aNameThatLooksLikeATakenOneIsRefused(String taken, String wanted, String answer) {
        join(ANA, taken);
        Refusal refusal = refusal(BEN, wanted);
        assertThat(refusal == null ? "OK" : refusal.code().name()).isEqualTo(answer);
    }

    @Test
    void aGuestMayRespellTheirOwnName() {
        join(ANA, "ana");
        join(ANA, "Ana");
        assertThat(storedName()).isEqualTo("Ana");
    }
}

package tilerace.account;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.testkit.Jsons.object;

import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

class AccountsTest {

    private final TestServer server = TestServer.common();
    private final Http http = server.http();
    private final Guest ana = http.guest();

    @Test
    void aResetEndsEveryEarlierTokenCookieLinkAndSocket() {
        String room = http.createRoom(ana, "game", "bridge");
        String cookie = cookieOf(ana);
        String link = transferCode(ana);
        try (Stomp socket = server.connect(ana);
                Stomp late = Stomp.open(server.url())) {
            Guest renewed = reset(ana);

            assertThat(renewed.id()).isEqualTo(ana.id());
            assertThat(http.as(renewed).get("/api/guests/me/rooms").body()).contains(room);
            assertThat(works(ana)).isFalse();
            Expect.problem(http.with("Cookie", cookie).post("/api/guests/resume", ""), 401, "UNAUTHENTICATED");
            Expect.problem(use("transfer", link), 400, "BAD_CODE");
            late.frame("CONNECT", "accept-version:1.2", "Authorization:" + ana.bearer());
            late.awaitClose();
            socket.awaitClose();
            assertThat(socket.messages().toString()).contains("UNAUTHENTICATED");
            assertThat(guestIn(http.with("Cookie", cookieOf(renewed)).post("/api/guests/resume", "")))
                    .isEqualTo(renewed);
            assertThat(works(reset(renewed))).isTrue();
            assertThat(works(renewed)).isFalse();
        }
    }

    @Test
    void aCookiesSignatureIsNoToken() {
        String value = cookieOf(ana).split("=")[1];

        assertThat(works(new Guest(ana.id(), value))).isFalse();
        assertThat(works(new Guest(ana.id(), "resume." + value))).isFalse();
    }

    @Test
    void aResetWhoseAnswerIsLostLocksNobodyOut() {
        Expect.problem(http.as(ana).post("/api/guests/me/reset", "{\"transfer\": \"short\"}"), 400, "BAD_REQUEST");
        String spare = "0123456789abcdef0123" + System.nanoTime();
        Guest lost = guestIn(http.as(ana)
                .post("/api/guests/me/reset", object("transfer", spare).toString()));

        assertThat(guestIn(use("transfer", spare))).isEqualTo(lost);
    }

    @Test
    void aTransferLinkWorksOnceAndForTenMinutes() {
        String link = transferCode(ana);
        assertThat(link).doesNotContain(ana.id());
        turnBack("transfer_links", "made_at", Duration.ofMinutes(9));
        assertThat(guestIn(use("transfer", link))).isEqualTo(ana);
        Expect.problem(use("transfer", link), 400, "BAD_CODE");

        String old = transferCode(ana);
        turnBack("transfer_links", "made_at", Duration.ofSeconds(601));
        Expect.problem(use("transfer", old), 400, "BAD_CODE");
    }

    @Test
    void aRecoveryCodeSurvivesAResetAndPerformsOneHoweverItIsTyped() {
        String code = recoveryCode(ana);
        Guest thief = reset(ana);

        Guest back = guestIn(use("recover", " " + code.toLowerCase(Locale.ROOT).replace("-", " – ") + "\n"));

        assertThat(back.id()).isEqualTo(ana.id());
        assertThat(works(back)).isTrue();
        assertThat(works(thief)).isFalse();
        assertThat(use("recover", code.substring(1)).body()).contains("has 20 letters and digits, and this has 19");
    }

    @Test
    void aTokenAloneReplacesTheCodeOnlyAfterAWeekWithoutAReset() {
        String printed = recoveryCode(ana);
        String stolen = recoveryCode(ana);
        assertThat(use("recover", stolen).body()).contains("seven days");
        Guest back = guestIn(use("recover", printed));
        assertThat(http.as(back).get("/api/guests/me/recovery").expect(200).has("replacedAt"))
                .isFalse();

        String next = recoveryCode(back);
        turnBack("recovery_codes", "next_since", Duration.ofDays(7));

        Expect.problem(use("recover", printed), 400, "BAD_CODE");
        Expect.problem(use("recover", stolen), 400, "BAD_CODE");
        assertThat(works(guestIn(use("recover", next)))).isTrue();
    }

    @Test
    void thePresentCodeReplacesItselfAtOnce() {
        String first = recoveryCode(ana);
        String somebodyElses = recoveryCode(http.guest());
        Expect.problem(
                http.as(ana)
                        .post(
                                "/api/guests/me/recovery",
                                object("current", somebodyElses).toString()),
                400,
                "BAD_CODE");

        String second = recoveryCode(ana, "current", first);

        Expect.problem(use("recover", first), 400, "BAD_CODE");
        assertThat(guestIn(use("recover", second)).id()).isEqualTo(ana.id());
    }

    @Test
    void nothingBringsADeletedGuestBack() {
        String code = recoveryCode(ana);
        String link = transferCode(ana);
        String cookie = cookieOf(ana);

        assertThat(http.as(ana).delete("/api/guests/me").status()).isEqualTo(204);

        assertThat(works(ana)).isFalse();
        Expect.problem(use("recover", code), 400, "BAD_CODE");
        Expect.problem(use("transfer", link), 400, "BAD_CODE");
        Expect.problem(http.with("Cookie", cookie).post("/api/guests/resume", ""), 401, "UNAUTHENTICATED");
    }

    private void turnBack(String table, String column, Duration time) {
        server.sql()
                .sql("UPDATE %s SET %s = %2$s - ? WHERE guest = ?".formatted(table, column))
                .params(time.toMillis(), ana.id())
                .update();
    }

    private boolean works(Guest guest) {
        return http.as(guest).get("/api/guests/me").status() == 200;
    }

    private String cookieOf(Guest guest) {
        return http.as(guest).get("/api/guests/me").header("Set-Cookie").split(";")[0];
    }

    private Guest reset(Guest guest) {
        return guestIn(http.as(guest).post("/api/guests/me/reset", ""));
    }

    private String transferCode(Guest guest) {
        return http.as(guest)
                .post("/api/guests/me/transfer", "")
                .expect(201)
                .get("code")
                .asString();
    }

    private String recoveryCode(Guest guest, Object... fields) {
        return http.as(guest)
                .post("/api/guests/me/recovery", object(fields).toString())
                .expect(201)
                .get("code")
                .asString();
    }

    private Http.Answer use(String route, String code) {
        return http.post("/api/guests/" + route, object("code", code).toString());
    }

    private static Guest guestIn(Http.Answer answer) {
        JsonNode guest = answer.expect(200);
        return new Guest(guest.get("id").asString(), guest.get("token").asString());
    }
}

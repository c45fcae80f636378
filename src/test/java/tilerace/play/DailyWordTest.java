package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.words.BundledLists;
import tools.jackson.databind.JsonNode;

/** A guest plays a day's word once, in whatever rooms. */
class DailyWordTest {
    private static final String ZONE = TwoPlayerRoom.middayZone();
    private static final LocalDate TODAY = LocalDate.now(ZoneId.of(ZONE));

    private final TestServer server = TestServer.common();
    private final Stomp ann = server.newGuest();
    private final Stomp ben = server.newGuest();
    private final String word = wordOf(TODAY);

    @AfterEach
    void close() {
        ann.close();
        ben.close();
    }

    private static String wordOf(LocalDate date) {
        return new BundledLists()
                .find(new Shape(Alphabet.of("en"), 5))
                .orElseThrow()
                .word(date)
                .tiles();
    }

    private String room(Stomp host, Object... settings) {
        Object[] usual = {"game", "wordle", "zone", ZONE, "countdownSeconds", 0};
        return join(
                host,
                server.http()
                        .createRoom(
                                host.guest(),
                                Stream.concat(Stream.of(usual), Stream.of(settings))
                                        .toArray()));
    }

    private static String join(Stomp guest, String code) {
        guest.command(code, "join", "name", guest.id()).accepted();
        return code;
    }

    private static String start(Stomp host, String code) {
        host.command(code, "start").accepted();
        return code;
    }

    /** Its day opens by itself. */
    private String club(Stomp host, Object... settings) {
        String code = room(
                host,
                Stream.concat(Stream.of("club", true), Stream.of(settings)).toArray());
        host.follow(code).awaitRoom(room -> room.has("round"));
        return code;
    }

    private static void play(Stomp guest, String code, String... moves) {
        Stream.of(moves)
                .forEach(move -> guest.command(code, "move", "move", move).accepted());
    }

    private JsonNode seatOf(Stomp guest, String code) {
        return server.http()
                .as(guest.guest())
                .room(code)
                .get("seats")
                .valueStream()
                .filter(seat -> seat.get("id").asString().equals(guest.id()))
                .findFirst()
                .orElseThrow();
    }

    private String boardOf(Stomp guest, String code) {
        JsonNode board = seatOf(guest, code).get("board");
        return board.get("status").asString() + " " + board.get("moves").findValuesAsString("move") + " rank "
                + board.path("rank").asInt(0);
    }

    @Test
    void aHardModeClubGetsTheRealResult() {
        play(ann, start(ann, room(ann)), "tears", "moldy", word);

        String club = join(ann, club(ben, "hardMode", true));

        assertThat(boardOf(ann, club)).isEqualTo("solved [tears, moldy, " + word + "] rank 1");
        assertThat(seatOf(ann, club).at("/record/streak").asInt()).isEqualTo(1);
    }

    @Test
    void guessesInAChallengeCountInTheClubThoughItWasGivenUp() {
        String club = club(ann);
        String challenge = join(ann, start(ben, room(ben, "challenge", true)));
        play(ann, challenge, "tears", "moldy");
        ann.command(challenge, "resign").accepted();

        play(ann, club, word);

        assertThat(boardOf(ann, club)).isEqualTo("solved [tears, moldy, " + word + "] rank 1");
        JsonNode day = server.http()
                .as(ann.guest())
                .get("/api/guests/me/days")
                .expect(200)
                .at("/days/0");
        assertThat(Stream.of("series", "date", "room", "status")
                        .map(field -> day.get(field).asString()))
                .containsExactly("wordle-en-5", TODAY.toString(), club, "solved");
    }

    @Test
    void whoeverHasSeenTheWordWithoutGuessingGetsNoRank() {
        String club = join(ben, club(ann));
        String peek = start(ann, room(ann, "challenge", true));
        ann.command(peek, "end").accepted();
        assertThat(server.http()
                        .as(ben.guest())
                        .post("/api/rooms/" + peek + "/seen", "")
                        .status())
                .isEqualTo(204);

        for (Stomp guest : List.of(ann, ben)) {
            assertThat(guest.command(club, "move", "move", word).code()).isEqualTo("NOT_PLAYING");
            assertThat(boardOf(guest, club)).isEqualTo("quit [] rank 0");
        }
    }

    @Test
    void friendsGetARandomWordIfOneOfThemHasMetTodays() {
        play(ann, club(ann), "tears");

        String withAnn = start(ben, join(ann, room(ben)));
        String withoutAnn = join(ann, start(ben, room(ben)));

        assertThat(server.http().room(withAnn).get("round").has("daily")).isFalse();
        assertThat(server.http().room(withoutAnn).get("round").has("daily")).isTrue();
        assertThat(seatOf(ann, withoutAnn).has("board")).isFalse();
    }

    @Test
    void aRacerWhoTriesGuessesElsewhereGetsNoRankAndCannotUseTheRaceThere() {
        String race = start(ben, join(ann, room(ben)));
        String club = club(ann);
        play(ann, club, "tears");

        play(ann, race, word);
        play(ben, race, word);

        assertThat(server.http().room(race).findValuesAsString("rank")).containsExactly("1");
        assertThat(server.http().room(race).at("/seats/0/board/rank").asInt()).isEqualTo(1);
        assertThat(ann.command(club, "move", "move", word).code()).isEqualTo("NOT_PLAYING");
    }

    @Test
    void aDaysResultsAreToldOnceTenHaveFinished() {
        LocalDate date = LocalDate.of(2022, 2, 22);
        String challenge = start(ann, room(ann, "challenge", true, "date", date.toString(), "maxPlayers", 20));
        String results = "/api/days/wordle-en-5/" + date;
        for (int player = 0; player < 9; player++) {
            try (Stomp guest = server.newGuest()) {
                play(guest, join(guest, challenge), wordOf(date));
            }
        }
        assertThat(server.http().get(results).body()).isEqualTo("{\"solved\":{},\"failed\":0}");

        play(ann, challenge, "tears", "tears", "tears", "tears", "tears", "tears");

        assertThat(server.http().get(results).body()).isEqualTo("{\"solved\":{\"1\":9},\"failed\":1}");
    }
}

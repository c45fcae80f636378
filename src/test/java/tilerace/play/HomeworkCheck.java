package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.testkit.Follower;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

/** Homework from the roster to an erased pupil. School is on one node, and home on another, which may be the same. */
public final class HomeworkCheck {
    private static final Map<String, String> WORDS = Map.of("for ships", "harbor", "a field", "meadow");

    private final TestServer school;
    private final TestServer home;
    private final Stomp teacher;
    private final Http owner;
    private final String code;
    private final String path;

    private HomeworkCheck(TestServer school, TestServer home, Stomp teacher) {
        this.school = school;
        this.home = home;
        this.teacher = teacher;
        this.owner = home.http().as(teacher.guest());
        this.code = school.http()
                .createRoom(
                        teacher.guest(),
                        "game",
                        "wordle",
                        "challenge",
                        true,
                        "word",
                        "list",
                        "wordCount",
                        2,
                        "hints",
                        true,
                        "rivalsSee",
                        "nothing",
                        "listed",
                        true);
        this.path = "/api/rooms/" + code;
    }

    /** Returns the room's code. */
    public static String across(TestServer school, TestServer home) {
        try (Stomp teacher = school.newGuest();
                Stomp tablet = school.newGuest();
                Stomp phone = home.newGuest();
                Stomp stranger = home.newGuest()) {
            var check = new HomeworkCheck(school, home, teacher);
            check.run(tablet, phone, stranger);
            return check.code;
        }
    }

    private void run(Stomp tablet, Stomp phone, Stomp stranger) {
        List<Follower> rooms = Stream.of(teacher, tablet, phone, stranger)
                .map(each -> each.follow(code))
                .toList();
        List<String> pins = set();
        assertThat(stranger.command(code, "join", "name", "Eve").code()).isEqualTo("BAD_PIN");

        rooms.get(1).awaitSeq(tablet.command(code, "join", "pin", pins.get(0)).accepted());
        String first = wordFor(rooms.get(1), tablet);
        tablet.command(code, "move", "move", "lucias").accepted();
        tablet.command(code, "move", "move", first).accepted();
        tablet.command(code, "join", "pin", pins.get(1)).accepted();
        tablet.command(code, "move", "move", "omarss").accepted();

        rooms.get(2).awaitSeq(phone.command(code, "join", "pin", pins.get(0)).accepted());
        String second = wordFor(rooms.get(2), phone);
        assertThat(routes(stranger)).doesNotContain(first, second);
        assertThat(routes(tablet)).doesNotContain(first, second);
        phone.command(code, "move", "move", second).accepted();
        rooms.get(0)
                .await(
                        "presence",
                        news -> news.toString().contains(phone.id())
                                && news.toString().contains(tablet.id()));
        assertThat(owner.get(path + "/results")
                        .expect(200)
                        .at("/running/notStarted/0/name")
                        .asString())
                .isEqualTo("Yuna");
        assertThat(owner.get(path + "/results.csv").body())
                .contains("Lucía", "lucias " + first, "omarss", "Yuna,,notStarted");
        assertThat(owner.get(path + "/results.csv?semicolons=true").body()).contains("Yuna;;notStarted");
        assertPrivate(tablet, phone, stranger);

        teacher.command(code, "configure", "settings", Map.of("study", true)).accepted();
        assertThat(routes(tablet)).contains(first, second);
        assertThat(home.http().as(stranger.guest()).get(path + "/words").status())
                .isEqualTo(403);

        long ended = teacher.command(code, "end").accepted();
        rooms.forEach(room -> room.awaitSeq(ended));
        assertPrivate(tablet, phone, stranger);
        assertThat(routes(phone)).contains("Lucía", "lucias");
        assertThat(home.http()
                        .as(phone.guest())
                        .post(path + "/rounds/1/challenge", "")
                        .code())
                .isEqualTo("BAD_SETTINGS");

        erase(phone, pins.get(0));
    }

    /** Returns the PINs of Lucía, Omar and Yuna. */
    private List<String> set() {
        owner.put(path + "/words", "harbor - for ships\nmeadow - a field").expect(200);
        JsonNode roster = owner.put(path + "/roster", """
                {"pupils": [{"name": "Lucía"}, {"name": "Omar", "pin": "bbb333"}, {"name": "Yuna"}]}""").expect(200);
        assertThat(school.http().as(teacher.guest()).get(path + "/roster").expect(200))
                .isEqualTo(roster);
        teacher.command(code, "start").accepted();
        return roster.findValuesAsString("pin");
    }

    private static String wordFor(Follower room, Stomp pupil) {
        return WORDS.get(room.board(pupil.id()).at("/puzzle/hint").asString());
    }

    private void assertPrivate(Stomp tablet, Stomp phone, Stomp stranger) {
        assertThat(routes(tablet)).contains("Omar").doesNotContain("Lucía", "lucias", "Yuna", phone.id(), "\"rank\"");
        assertThat(routes(phone) + phone.messages()).doesNotContain("Omar", "omarss", "Yuna", "BBB333", "\"rank\"");
        assertThat(routes(stranger) + stranger.messages())
                .doesNotContain("Lucía", "lucias", "Omar", "omarss", "Yuna", "BBB333", phone.id(), tablet.id());
    }

    /** The answers of every route that tells of a room. */
    private String routes(Stomp reader) {
        return Stream.concat(
                        Stream.of("/api/rooms", "/api/guests/me/rooms", "/r/" + code),
                        Stream.of(
                                        "",
                                        "/words",
                                        "/roster",
                                        "/results",
                                        "/results.csv",
                                        "/kicked",
                                        "/rounds/1",
                                        "/rounds/1/review")
                                .map(route -> path + route))
                .map(route -> home.http().as(reader.guest()).get(route).body())
                .collect(Collectors.joining("\n"));
    }

    private void erase(Stomp phone, String pin) {
        assertThat(home.http()
                        .as(phone.guest())
                        .delete(path + "/pupils/" + phone.id())
                        .status())
                .isEqualTo(403);
        assertThat(owner.delete(path + "/pupils/" + phone.id()).status()).isEqualTo(204);

        assertThat(routes(teacher)).contains("Omar").doesNotContain("Lucía", pin);
        assertThat(owner.get(path + "/results.csv").body()).doesNotContain("lucias");
        assertThat(phone.command(code, "join", "pin", pin).code()).isEqualTo("BAD_PIN");
    }
}

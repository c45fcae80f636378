package tilerace.teaching;

import static org.assertj.core.api.Assertions.assertThat;

import tilerace.testkit.Expect;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

/** A teacher's list and classes, from saving to deletion. The two nodes may be the same. */
public record LibraryCheck(TestServer one, TestServer other) {
    static final String ME = "/api/guests/me/";
    static final String LIST = """
            {"name":"Week 3","language":"es","words":[{"word":"niño","meaning":"child"},{"word":"sol"}]}""";

    public void run() {
        var guest = one.http().guest();
        Http school = one.http().as(guest);
        Http home = other.http().as(guest);
        school.put(ME + "lists/w3", LIST.replace("Week 3", "Draft")).expect(200);
        school.put(ME + "lists/w3", LIST).expect(200);
        assertThat(home.get(ME + "lists").body())
                .isEqualTo("{\"lists\":[{\"id\":\"w3\",\"name\":\"Week 3\",\"language\":\"es\",\"size\":2}]}");
        assertThat(home.get(ME + "lists/w3").body()).isEqualTo("{\"id\":\"w3\"," + LIST.substring(1));
        Expect.problem(one.http().as(one.http().guest()).get(ME + "lists/w3"), 404, "NOT_FOUND");

        JsonNode pupils = putClass(school, "a", "[{\"name\":\"Ana\"},{\"name\":\"Ben\"}]");
        putClass(school, "b", "[{\"name\":\"Cy\"}]");
        String homework = open(home, "a", "{\"challenge\":true,\"rivalsSee\":\"nothing\",\"wordCount\":2}");
        String lesson = open(school, "a", "{}");
        String ofB = open(school, "b", "{}");
        assertThat(roster(school, homework)).isEqualTo(pupils).isEqualTo(roster(home, lesson));
        assertThat(home.get("/api/rooms/" + lesson + "/words").body())
                .isEqualTo("{\"words\":[{\"word\":\"niño\",\"meaning\":\"child\"},{\"word\":\"sol\"}]}");
        assertThat(home.get(ME + "lessons").json().findValuesAsString("code"))
                .containsExactlyInAnyOrder(homework, lesson, ofB);
        assertThat(home.get(ME + "lessons?classId=b")
                        .json()
                        .at("/rooms/0/room/title")
                        .asString())
                .isEqualTo("7b · Week 3");

        // Ana's PIN is renewed in the lesson, and then Ben leaves the class and Dee joins it.
        JsonNode renewed = school.put(
                        "/api/rooms/" + lesson + "/roster", "{\"pupils\":[{\"name\":\"Ana\"}," + pupils.get(1) + "]}")
                .expect(200)
                .get("pupils");
        assertThat(home.get(ME + "classes").json().at("/classes/0/pupils")).isEqualTo(renewed);
        JsonNode changed = putClass(home, "a", "[" + renewed.get(0) + ",{\"name\":\"Dee\"}]");
        assertThat(roster(school, homework)).isEqualTo(changed);
        try (Stomp ana = other.newGuest()) {
            assertThat(ana.command(homework, "join", "pin", pupils.at("/0/pin").asString())
                            .code())
                    .isEqualTo("BAD_PIN");
            ana.command(homework, "join", "pin", changed.at("/0/pin").asString())
                    .accepted();
        }

        assertThat(school.delete("/api/rooms/" + ofB).status()).isEqualTo(204);
        assertThat(home.get(ME + "lessons?classId=b").body()).isEqualTo("{\"rooms\":[]}");
        assertThat(school.delete(ME + "classes/b").status()).isEqualTo(204);
        assertThat(home.get(ME + "classes").json().findValuesAsString("id")).containsExactly("a");
        assertThat(home.delete("/api/guests/me").status()).isEqualTo(204);
    }

    private static JsonNode putClass(Http teacher, String id, String pupils) {
        return teacher.put(ME + "classes/" + id, "{\"name\":\"7" + id + "\",\"pupils\":" + pupils + "}")
                .expect(200)
                .get("pupils");
    }

    private static String open(Http teacher, String classId, String settings) {
        return teacher.post(
                        ME + "lessons",
                        "{\"listId\":\"w3\",\"classId\":\"%s\",\"settings\":%s}".formatted(classId, settings))
                .expect(201)
                .get("code")
                .asString();
    }

    private static JsonNode roster(Http teacher, String code) {
        return teacher.get("/api/rooms/" + code + "/roster").expect(200).get("pupils");
    }
}

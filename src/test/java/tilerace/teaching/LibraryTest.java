package tilerace.teaching;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.teaching.LibraryCheck.LIST;
import static tilerace.teaching.LibraryCheck.ME;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tilerace.room.Pupil;
import tilerace.testkit.Expect;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

class LibraryTest {
    private static final TestServer SERVER = TestServer.common();

    private final Guest guest = SERVER.http().guest();
    private final Http teacher = SERVER.http().as(guest);

    @Test
    void oneListServesSeveralClassesWhichKeepTheirPins() {
        new LibraryCheck(SERVER, SERVER).run();
    }

    @Test
    void aBadRequestNamesItsFieldAndLeavesNothingBehind() {
        teacher.put(ME + "lists/w3", LIST).expect(200);
        assertThat(teacher.put(ME + "lists/w3", LIST.replace("\"sol\"", "3")).body())
                .contains("words[1]");
        Expect.problem(teacher.put(ME + "lists/w3", LIST.replace("\"es\"", "\"ja\"")), 400, "BAD_REQUEST");
        Expect.problem(teacher.put(ME + "lists/w3", LIST.replace("Week 3", " ")), 400, "BAD_NAME");
        Expect.problem(teacher.put(ME + "lists/a.b", LIST), 400, "BAD_REQUEST");
        Expect.problem(teacher.post(ME + "lessons", "{\"listId\":\"w3\",\"classId\":\"x\"}"), 404, "NOT_FOUND");
        Expect.problem(
                teacher.post(ME + "lessons", "{\"listId\":\"w3\",\"settings\":{\"language\":\"ru\"}}"),
                400,
                "BAD_WORD_LIST");
        assertThat(teacher.get(ME + "rooms").body()).isEqualTo("{\"rooms\":[]}");
        assertThat(teacher.get(ME + "lists/w3").json().get("words")).hasSize(2);
    }

    @Test
    void roomsComeAPageAtATimeAndNoTitleGivesAWordAway() {
        teacher.put(ME + "lists/w3", LIST.replace("Week 3", "Niño, sol")).expect(200);
        Set<String> made = new HashSet<>();
        while (made.size() < 21) {
            made.add(teacher.post(ME + "lessons", "{\"listId\":\"w3\"}").code());
        }
        JsonNode first = teacher.get(ME + "lessons").json();
        JsonNode second = teacher.get(ME + "lessons?from=" + first.get("next")).json();
        first.findValuesAsString("code").forEach(made::remove);
        assertThat(second.findValuesAsString("code")).hasSize(1).containsAll(made);
        assertThat(second.findValues("next")).isEmpty();
        assertThat(first.findValues("title")).isEmpty();
    }

    @Test
    void aFullLibraryRefusesMoreAndGoesWithItsGuest() {
        teacher.put(ME + "lists/w3", LIST).expect(200);
        SERVER.sql().sql("""
                        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
                        INSERT INTO library SELECT guest, kind, i, saved_at, used_at, 16700, summary, body
                        FROM library, n WHERE guest = ?""").param(guest.id()).update();
        Expect.problem(teacher.put(ME + "lists/more", LIST), 413, "TOO_LARGE");
        teacher.put(ME + "lists/w3", LIST.replace("child", "x".repeat(50_000))).expect(200);
        Expect.problem(teacher.put(ME + "lists/w3", LIST.replace("child", "x".repeat(200_000))), 413, "TOO_LARGE");

        teacher.delete("/api/guests/me");
        assertThat(SERVER.sql()
                        .sql("SELECT id FROM library WHERE guest = ?")
                        .param(guest.id())
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    @Test
    void aChangeToAClassKeepsARoomsOwnChanges() {
        Pupil ana = new Pupil("Ana", "AAAAAA");
        Pupil erased = new Pupil("Ben", "BBBBBB");
        Pupil visitor = new Pupil("Cy", "CCCCCC");
        Pupil newcomer = new Pupil("Dee", "DDDDDD");
        var earlier = new SavedClass("a", "7a", List.of(ana, erased));
        var saved = new SavedClass("a", "7a", List.of(ana, erased, newcomer));
        assertThat(saved.changedSince(earlier, List.of(ana, visitor, new Pupil("dee", "EEEEEE"))))
                .containsExactly(ana, newcomer, visitor);
    }
}

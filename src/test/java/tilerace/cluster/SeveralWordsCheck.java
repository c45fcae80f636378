package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;

/** Ana plays on one node, and Ben and a spectator follow on the other. */
record SeveralWordsCheck(TestServer one, TestServer other) {

    void run() {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(one, other, "game", "wordle", "word", "list", "wordCount", 2)) {
            putList(party, "fig\nbanana");
            party.start();
            String first =
                    party.forAna().board(party.ana().id()).at("/puzzle/length").asInt() == 3 ? "fig" : "banana";
            party.play(party.ana(), first);
            assertThat(party.forBen().board(party.ana().id()).get("word").asInt())
                    .isEqualTo(2);
            assertThat(party.forBen().messages().toString() + party.watched().messages())
                    .doesNotContain('"' + first + '"');
            party.play(party.ben(), first).send(party.ana(), "end");

            // One hit leaves Ben two seconds at most, and both nodes then find his clock run out.
            putList(party, "apple");
            party.send(
                    party.ana(), "configure", "settings", Map.of("pace", "battle", "wordCount", 1, "lifeSeconds", 17));
            party.start().play(party.ana(), "apple");
            Stream.of(party.forAna(), party.forBen())
                    .forEach(view ->
                            Wait.briefly().until(() -> view.messages("ended").size() == 2));

            assertThat(party.forBen().messages("ended"))
                    .isEqualTo(party.forAna().messages("ended"));
            assertThat(party.forBen().board(party.ben().id()).get("falls"))
                    .singleElement()
                    .matches(
                            fall -> fall.get("by").asString().equals(party.ana().id()));
        }
    }

    private void putList(TwoPlayerRoom party, String list) {
        other.http()
                .as(party.ana().guest())
                .put("/api/rooms/" + party.code() + "/words", list)
                .expect(200);
    }
}

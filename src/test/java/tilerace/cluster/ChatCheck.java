package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import tilerace.testkit.Http;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;

/** A chat whose messages reach two nodes, as from two overlays or through a load balancer. */
record ChatCheck(TestServer one, TestServer other, TwoPlayerRoom party) {

    void run() {
        String room = "/api/rooms/" + party.code();
        one.http().as(party.ana().guest()).put(room + "/words", "otter").expect(200);
        party.start();
        String key = one.http()
                .as(party.ana().guest())
                .get(room + "/chat-key")
                .expect(200)
                .get("key")
                .asString();
        Http first = one.http().with("Authorization", "Bearer " + key);
        Http second = other.http().with("Authorization", "Bearer " + key);
        String says = "{\"messages\":[{\"user\":\"%s\",\"text\":\"%s\"}]}";

        first.post(room + "/chat", says.formatted("cy", "crane")).expect(200);
        second.post(room + "/chat", says.formatted("cy", "crane")).expect(200);
        first.post(room + "/chat", says.formatted("di", "hello")).expect(200);
        party.forBen().await("guessed", event -> event.toString().contains("hello"));
        assertThat(second.post(room + "/chat", says.formatted("di", "otter"))
                        .expect(200)
                        .get("counted")
                        .asInt())
                .isZero();
        second.post(room + "/chat", says.formatted("ed", "otter")).expect(200);

        assertThat(party.forAna().await("ended").at("/round/chat/rows").findValuesAsString("name"))
                .containsExactly("cy", "di", "ed");
    }
}

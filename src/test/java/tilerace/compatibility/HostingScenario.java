package tilerace.compatibility;

import java.util.List;
import java.util.Map;
import tilerace.testkit.ServerClock;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/**
 * What the second release added: own words, Korean, teams, pauses, moderation, claims, the audience, Survival and
 * challenges. No later step depends on chance or on a bundled word list.
 */
final class HostingScenario extends FixtureScenario {
    HostingScenario(TestServer server, ServerClock clock) {
        super("hosting", server, clock);
    }

    @Override
    List<JsonNode> play() {
        survivalWithAnAudience();
        pausedLesson();
        seriesOfSetWords();
        koreanWord();
        claimsAndChallenges();
        return later.all();
    }

    private void survivalWithAnAudience() {
        String code = room("game", "bridge", "pace", "survival", "lives", 2, "turnSeconds", 0, "voteSeconds", 2);
        run(code, ana, "addAudience");
        run(code, ana, "start");
        String[] panels = stored.secret(code).split("");
        move(code, ana, stored.wrongFirstPanel(code));
        move(code, ben, "W");
        run(code, cy, "vote", "move", panels[0]);
        clock.pass(SHORT_CLOCK);
        Wait.briefly().until(() -> server.http().room(code).at("/round/step").asInt() == 2);
        move(code, ben, panels[1]);

        later.getRoom(code);
        later.getRoom(code, ben.guest());
        later.send("ana", code, "move", "move", "W");
        later.send("ben", code, "vote", "move", "U");
        later.send("ana", code, "end");
        later.getReplayAndReview(code, 1);
    }

    /** All but the pause is in the room's snapshot. */
    private void pausedLesson() {
        String code = room(
                "game", "wordle", "word", "list", "hints", true, "teams", 2, "familyFriendly", true, "title", "3학년 2반");
        String api = "/api/rooms/" + code;
        run(code, ana, "clearSeats");
        join(code, ben, "Ben");
        join(code, cy, "Cy");
        join(code, dee, "Dee");
        server.http()
                .as(ana.guest())
                .put(api + "/words", "apple,사과\nbanana,바나나")
                .expect(200);
        run(code, ana, "shuffleTeams");
        run(code, ana, "assign", "player", ben.id(), "team", 2);
        run(code, ana, "rename", "player", ben.id(), "name", "하늘");
        run(code, ana, "start");
        List.of(cy, ben, ana).forEach(player -> move(code, player, stored.secret(code)));
        run(code, dee, "resign");
        run(code, ana, "kick", "player", cy.id());
        run(code, ana, "kick", "player", dee.id());
        run(code, ana, "unkick", "player", dee.id());
        run(code, ana, "configure", "settings", Map.of("seating", "invite"));
        run(code, ana, "renewInvitation");
        run(code, ana, "start");
        fillUntilSnapshot(code);
        run(code, ana, "pause");
        JsonNode key =
                server.http().as(ana.guest()).get(api + "/invitation").json().get("key");

        later.getRoom(code);
        List.of("/words", "/kicked", "/invitation").forEach(part -> later.get(api + part, ana.guest()));
        later.send("ben", code, "join", "name", "Ben");
        later.send("ben", code, "move", "move", stored.secret(code));
        later.send("cy", code, "join", "name", "Cy", "key", key);
        later.send("ana", code, "resume");
        later.send("ben", code, "move", "move", stored.secret(code));
        later.send("ana", code, "end");
        later.send("ana", code, "unkick", "player", cy.id());
        later.send("cy", code, "join", "name", "Cy", "key", key);
        later.getRoom(code);
        later.get(api + "/results", ana.guest());
        later.get(api + "/rounds/1");
        later.get(api + "/rounds/2");
    }

    private void seriesOfSetWords() {
        String code = room("game", "wordle", "word", "set", "rounds", 2, "pauseSeconds", 120);
        run(code, ana, "setWord", "word", "giraffe", "hint", "It is tall");
        run(code, ana, "start");
        move(code, ben, "leopard");
        run(code, ben, "setWord", "word", "학교", "hint", "아침에 가는 곳");

        later.getRoom(code, ana.guest());
        later.send("ben", code, "move", "move", "giraffe");
        later.send("ana", code, "start");
        later.getRoom(code);
        later.send("ana", code, "move", "move", "학교");
        later.get("/api/rooms/" + code + "/rounds/1");
        later.get("/api/rooms/" + code + "/rounds/2");
    }

    private void koreanWord() {
        String code = started("game", "wordle", "language", "ko", "wordLength", 5, "dictionary", "any");
        move(code, ana, "하늘");
        move(code, ben, stored.secret(code));

        later.getRoom(code, ana.guest());
        later.send("ana", code, "move", "move", stored.secret(code));
        later.get("/api/rooms/" + code + "/rounds/1");
    }

    /** Ben's seat has gone to Cy, Dee waits for it in turn, and the round before has become a challenge. */
    private void claimsAndChallenges() {
        String code = started("game", "wordle", "word", "random", "audienceSees", "moves");
        String secret = stored.secret(code);
        move(code, ana, stored.wrongWord(code), secret);
        move(code, ben, secret);
        String fromBoard = server.http()
                .as(ana.guest())
                .post("/api/rooms/" + code + "/rounds/1/challenge", "")
                .expect(201)
                .get("code")
                .asString();
        run(code, ana, "start");
        move(code, ben, stored.wrongWord(code));
        run(code, cy, "claim", "player", ben.id());
        run(code, ana, "grant", "guest", cy.id());
        run(code, dee, "claim", "player", cy.id());

        later.getRoom(code);
        later.send("ana", code, "grant", "guest", dee.id());
        later.getRoom(code, dee.guest());
        later.send("dee", fromBoard, "join", "name", "Dee");
        later.send("dee", fromBoard, "move", "move", secret);
        later.getRoom(fromBoard, dee.guest());
        challengeOnAnEarlierDay();
    }

    private void challengeOnAnEarlierDay() {
        String code = started("game", "wordle", "challenge", true, "date", "2026-03-01");
        Stomp eve = server.newGuest();
        join(code, eve, "Eve");
        move(code, eve, stored.wrongWord(code));
        run(code, eve, "resign");

        later.get("/api/guests/me/rooms", eve.guest());
        later.getRoom(code, eve.guest());
        later.send("ben", code, "move", "move", stored.secret(code));
        later.getRoom(code, ben.guest());
    }
}

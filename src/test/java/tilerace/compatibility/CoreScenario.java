package tilerace.compatibility;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import tilerace.testkit.Follower;
import tilerace.testkit.ServerClock;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** What there has been since the first release: clubs, series, clocks, bots, kicks, invitations and snapshots. */
final class CoreScenario extends FixtureScenario {
    CoreScenario(TestServer server, ServerClock clock) {
        super("core", server, clock);
    }

    /** The rooms that need time to pass come first, as it passes for all. */
    @Override
    List<JsonNode> play() {
        String club = clubOnItsThirdDay();
        finishedSeries();
        String turns = turnClockAfterOneMiss();
        String series = seriesInItsPause();
        bots();
        kickAndInvitation();
        raceAfterItsFirstSolver();
        snapshotWithReceipts();
        clock.awaitHeartbeat();

        later.pass(SHORT_CLOCK);
        later.getRoom(series);
        later.getRoom(turns);
        later.send("ben", turns, "move", "move", stored.secret(turns));
        later.getReplayAndReview(turns, 1);
        later.pass(Duration.ofDays(1));
        later.getRoom(club);
        later.send("ben", club, "move", "move", "crane");
        later.getReplayAndReview(club, 3);
        return later.all();
    }

    private String clubOnItsThirdDay() {
        String code = room("game", "wordle", "club", true, "zone", "Asia/Seoul");
        ana.follow(code);
        join(code, cy, "Cy");
        move(code, ana, stored.wrongWord(code), stored.secret(code));
        for (int guess = 0; guess < 6; guess++) {
            move(code, ben, stored.wrongWord(code));
        }
        clock.passIn(code, Duration.ofDays(1));
        move(code, ana, stored.wrongWord(code), stored.wrongWord(code), stored.secret(code));
        move(code, ben, stored.secret(code));
        clock.passIn(code, Duration.ofDays(1));
        move(code, ana, stored.secret(code));
        move(code, ben, stored.wrongWord(code));
        move(code, cy, stored.wrongWord(code));
        run(code, cy, "resign");

        later.getRoom(code);
        List.of(ana, ben, cy).forEach(member -> later.getRoom(code, member.guest()));
        later.getReplayAndReview(code, 1);
        later.getReplayAndReview(code, 2);
        later.follow("ben", code);
        later.send("ben", code, "move", "move", stored.secret(code));
        later.send("dee", code, "join", "name", "Dee");
        return code;
    }

    private void finishedSeries() {
        String code = started("game", "bridge", "pace", "race", "rounds", 2, "pauseSeconds", 2, "rankBy", "tries");
        move(code, ben, stored.wrongFirstPanel(code), "R");
        move(code, ben, stored.secret(code).split(""));
        move(code, ana, stored.secret(code).split(""));
        clock.passIn(code, SHORT_CLOCK);
        move(code, ana, stored.secret(code).split(""));
        move(code, ben, stored.wrongFirstPanel(code), "Q");

        later.getRoom(code);
        later.getReplayAndReview(code, 1);
        later.getReplayAndReview(code, 2);
        later.send("ana", code, "start");
        later.getRoom(code);
    }

    /** Ana is on turn again, so the clock that runs out after the restart is her second miss, and puts her out. */
    private String turnClockAfterOneMiss() {
        String code = started("game", "wordle", "pace", "turns", "turnSeconds", 2, "roundSeconds", 600);
        clock.passIn(code, SHORT_CLOCK);
        move(code, ben, stored.wrongWord(code));

        later.follow("ana", code);
        later.send("ben", code, "move", "move", "hello");
        return code;
    }

    private String seriesInItsPause() {
        String code = started("game", "wordle", "word", "random", "hardMode", true, "rounds", 3, "pauseSeconds", 2);
        move(code, ben, stored.secret(code));
        move(code, ana, stored.wrongWord(code), stored.secret(code));

        later.getRoom(code);
        later.getReplayAndReview(code, 1);
        return code;
    }

    /** A round that the bots have played in, and one in which they have yet to pick, as nobody is watching. */
    private void bots() {
        String code = room("game", "wordle", "pace", "lockstep", "turnSeconds", 2, "word", "random");
        run(code, ben, "leave");
        List.of("easy", "normal", "hard").forEach(skill -> run(code, ana, "addBot", "skill", skill));
        run(code, ana, "start");
        try (Stomp spectator = server.connect(null)) {
            Follower room = spectator.follow(code);
            move(code, ana, stored.wrongWord(code));
            room.await("revealed");
            run(code, ana, "end");
        }
        Wait.briefly().until(() -> server.http().room(code).get("watching").asInt() == 0);
        run(code, ana, "start");
        move(code, ana, stored.wrongWord(code));

        later.getRoom(code, ana.guest());
        later.getReplayAndReview(code, 1);
    }

    private void kickAndInvitation() {
        String code = room("game", "bridge", "listed", true);
        join(code, cy, "Cy");
        join(code, dee, "Dee");
        run(code, ana, "kick", "player", cy.id());
        run(code, ana, "remove", "player", dee.id());
        run(code, ana, "configure", "settings", Map.of("seating", "invite", "maxPlayers", 8));
        run(code, ana, "handOver", "player", ben.id());
        String invitation = "/api/rooms/" + code + "/invitation";
        JsonNode key = server.http().as(ben.guest()).get(invitation).json().get("key");

        later.get("/api/rooms");
        later.get(invitation, ben.guest());
        later.get(invitation, ana.guest());
        later.send("cy", code, "join", "name", "Cy", "key", key);
        later.send("dee", code, "join", "name", "Dee");
        later.send("dee", code, "join", "name", "Dee", "key", key);
        // What the host chose stays, and the rest follows the new game.
        later.send("ben", code, "configure", "settings", Map.of("game", "wordle"));
        later.getRoom(code);
    }

    private void raceAfterItsFirstSolver() {
        String code = room("game", "wordle", "rivalsSee", "progress");
        join(code, cy, "Cy");
        run(code, ana, "start");
        move(code, cy, stored.wrongWord(code));
        run(code, cy, "leave");
        move(code, ben, stored.secret(code));
        join(code, dee, "Dee");

        later.getRoom(code);
        later.getRoom(code, ben.guest());
        later.send("ana", code, "move", "move", stored.secret(code));
        later.send("dee", code, "resign");
        later.getReplayAndReview(code, 1);
        // The room remembers that it has had today's word.
        later.send("ana", code, "start");
        later.getRoom(code);
    }

    /** Ben's receipts and his fall are in the snapshot, and Ana's waiting pick is in a commit after it. */
    private void snapshotWithReceipts() {
        String code = room("game", "bridge", "pace", "lockstep", "turnSeconds", 30);
        join(code, cy, "Cy");
        run(code, ana, "start");
        String fall = stored.wrongFirstPanel(code);
        run(code, ben, "move", "id", "in-snapshot", "move", fall);
        move(code, ana, stored.secret(code).substring(0, 1));
        move(code, cy, stored.secret(code).substring(0, 1));
        fillUntilSnapshot(code);
        String pick = stored.secret(code).substring(1, 2);
        run(code, ana, "move", "id", "after-snapshot", "move", pick);

        later.follow("ana", code);
        later.follow("dee", code);
        later.send("ben", code, "move", "id", "in-snapshot", "move", fall);
        later.send("ana", code, "move", "id", "after-snapshot", "move", pick);
        later.send("cy", code, "move", "move", pick);
        later.send("ana", code, "end");
        later.getReplayAndReview(code, 1);
    }
}

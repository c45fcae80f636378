package tilerace.compatibility;

import static tilerace.testkit.Jsons.object;

import java.time.Duration;
import java.util.List;
import tilerace.testkit.ServerClock;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

/**
 * Some rooms of a fixture. Each method of a subclass plays one room up to the state that is stored, and writes down the steps that
 * read it and carry it on after the restart. It uses only the protocol and the tables, so it runs on any release.
 */
abstract class FixtureScenario {
    /** The shortest clock that a room can have, and the longest jump that counts as uptime. */
    static final Duration SHORT_CLOCK = Duration.ofSeconds(2);

    final TestServer server;
    final ServerClock clock;
    final StoredRooms stored;
    final Steps later;
    final Stomp ana;
    final Stomp ben;
    final Stomp cy;
    final Stomp dee;

    /** {@code name} keeps this scenario's connections apart from another's. */
    FixtureScenario(String name, TestServer server, ServerClock clock) {
        this.later = new Steps(name);
        this.server = server;
        this.clock = clock;
        this.stored = new StoredRooms(server);
        this.ana = server.newGuest();
        this.ben = server.newGuest();
        this.cy = server.newGuest();
        this.dee = server.newGuest();
        later.connect("ana", ana.guest());
        later.connect("ben", ben.guest());
        later.connect("cy", cy.guest());
        later.connect("dee", dee.guest());
    }

    /** Returns the steps for after the restart. */
    abstract List<JsonNode> play();

    /** Ana hosts, and she and Ben are seated. */
    final String room(Object... settings) {
        JsonNode all = object("countdownSeconds", 0, "bridgeLength", 3).setAll(object(settings));
        String code =
                server.http().as(ana.guest()).post("/api/rooms", all.toString()).code();
        join(code, ana, "Ana");
        join(code, ben, "하늘");
        return code;
    }

    final String started(Object... settings) {
        String code = room(settings);
        run(code, ana, "start");
        return code;
    }

    /** Commands that change nothing, until the room as it is now has been written as a snapshot. */
    final void fillUntilSnapshot(String code) {
        for (int commit = 0; commit < StoredRooms.COMMITS_PER_SNAPSHOT; commit++) {
            ana.command(code, "join", "id", "filler-" + commit, "name", "Ana").accepted();
        }
        stored.awaitSnapshot(code);
    }

    final void join(String code, Stomp guest, String name) {
        run(code, guest, "join", "name", name);
    }

    final void move(String code, Stomp player, String... moves) {
        for (String move : moves) {
            run(code, player, "move", "move", move);
        }
    }

    final void run(String code, Stomp guest, String command, Object... fields) {
        clock.tick();
        guest.command(code, command, fields).accepted();
    }
}

package tilerace.protocol;

import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilerace.testkit.Follower;
import tilerace.testkit.Frame;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;

/** Play that draws every message, field and refusal from a server whose only answer is {@link #ANSWER}. */
final class ProtocolTour {
    static final String ANSWER = "float";
    static final List<String> MISSES = List.of("flock", "moist");

    private final TestServer server;
    private final RecordedTraffic traffic;
    private final Stomp ana;
    private final Stomp ben;
    private final Stomp cho;

    ProtocolTour(TestServer server, RecordedTraffic traffic) {
        this.server = server;
        this.traffic = traffic;
        ana = traffic.record(server.newGuest());
        ben = traffic.record(server.newGuest());
        cho = traffic.record(server.newGuest());
    }

    void run() {
        Follower stalled = stalledTurns();
        club();
        seating();
        hosting();
        standIn();
        series();
        lockstep();
        lesson();
        audience();
        challenge();
        new WordsTour(server, traffic, ana, ben).run();
        new GameNightTour(server, traffic, ana).run();
        badRequests();
        badFrames();
        stalled.await("timedOut");
        restart();
    }

    /** Its clock runs out while the rest of the tour is played. */
    private Follower stalledTurns() {
        String code = roomForTwo("game", "bridge", "turnSeconds", 2);
        Follower room = ana.follow(code);
        traffic.accept(ana, code, "start");
        return room;
    }

    private void seating() {
        String code = server.http().createRoom(ana.guest(), "game", "wordle", "seating", "invite", "maxPlayers", 2);
        Follower room = ana.follow(code);
        String key = server.http()
                .as(ana.guest())
                .get("/api/rooms/" + code + "/invitation")
                .expect(200)
                .get("key")
                .asString();
        ben.follow(code);
        room.await("watching");
        traffic.refuse("INVITE_ONLY", ben, code, "join", "name", "Ben");
        traffic.refuse("BAD_NAME", ben, code, "join", "name", " ", "key", key);
        traffic.accept(ben, code, "join", "name", "Ben", "key", key);
        traffic.refuse("NAME_TAKEN", cho, code, "join", "name", "BEN", "key", key);
        traffic.accept(cho, code, "join", "name", "Cho", "key", key);
        traffic.refuse("ROOM_FULL", ana, code, "addBot", "skill", "easy");
        room.await("presence");

        traffic.refuse("PLAYER_ONLINE", ana, code, "remove", "player", ben.id());
        traffic.accept(ana, code, "remove", "player", cho.id());
        traffic.accept(ana, code, "kick", "player", ben.id());
        traffic.refuse("KICKED", ben, code, "join", "name", "Ben", "key", key);
        traffic.accept(ana, code, "renewInvitation");
        traffic.accept(ana, code, "configure", "settings", Map.of("seating", "locked"));
        traffic.refuse("SEATING_LOCKED", cho, code, "join", "name", "Cho");
        room.awaitSeq(traffic.accept(ana, code, "addBot", "skill", "hard"));
    }

    private void hosting() {
        String code = roomForTwo("game", "wordle", "countdownSeconds", 10);
        Follower room = ana.follow(code);
        traffic.refuse("NOT_HOST", ben, code, "start");
        traffic.refuse("NO_ROUND", ana, code, "end");
        traffic.refuse("BAD_SETTINGS", ana, code, "configure", "settings", Map.of("pase", "race"));
        traffic.refuse("NO_SUCH_PLAYER", ana, code, "handOver", "player", cho.id());
        traffic.accept(ana, code, "handOver", "player", ben.id());
        traffic.accept(ben, code, "start");
        traffic.refuse("TOO_EARLY", ana, code, "move", "move", ANSWER);
        traffic.refuse("ROUND_RUNNING", ben, code, "start");
        room.awaitSeq(traffic.accept(ben, code, "end", "round", 1));

        traffic.accept(cho, code, "react", "emoji", "🎉");
        room.await("reaction");
        Wait.briefly()
                .until(() -> cho.command(code, "react", "emoji", "👏").code().equals("RATE_LIMITED"));
    }

    /** Ana is seated and never subscribes, so she is offline. */
    private void standIn() {
        String code = roomForTwo("game", "wordle");
        ben.follow(code).await("host");
        traffic.refuse("NOT_OWNER", ben, code, "clearSeats");
    }

    private void series() {
        String code = roomForTwo("game", "wordle", "hardMode", true, "rounds", 2);
        Follower room = ana.follow(code);
        traffic.accept(ana, code, "start");
        traffic.refuse("BAD_MOVE", ana, code, "move", "move", "cat");
        traffic.refuse("NOT_IN_DICTIONARY", ana, code, "move", "move", "qwert");
        traffic.refuse("NOT_PLAYING", cho, code, "move", "move", ANSWER);
        traffic.accept(ana, code, "move", "move", "flock", "round", 1, "version", 0);
        traffic.refuse("STALE", ana, code, "move", "move", ANSWER, "version", 0);
        traffic.refuse("HARD_MODE", ana, code, "move", "move", "moist");
        traffic.accept(ben, code, "move", "move", "moist");
        traffic.accept(ana, code, "move", "move", ANSWER);
        traffic.accept(ben, code, "resign", "round", 1);
        room.awaitSeq(traffic.accept(ben, code, "leave", "keepHost", true));
    }

    /** With opposite picks, one player falls whatever the bridge. */
    private void lockstep() {
        String code = roomForTwo("game", "bridge", "pace", "lockstep", "turnSeconds", 0);
        Follower room = ana.follow(code);
        traffic.accept(ana, code, "start");
        traffic.accept(ana, code, "move", "move", "U");
        traffic.refuse("NOT_YOUR_TURN", ana, code, "move", "move", "D");
        room.awaitSeq(traffic.accept(ben, code, "move", "move", "d"));
    }

    private void lesson() {
        String code = roomForTwo("game", "wordle", "teams", 2, "title", "Year 5");
        Follower room = ana.follow(code);
        traffic.accept(ana, code, "shuffleTeams");
        traffic.accept(ana, code, "assign", "player", ben.id(), "team", 1);
        traffic.accept(ana, code, "assign", "player", ben.id(), "team", 2);
        traffic.accept(ana, code, "rename", "player", ben.id(), "name", "Benjamin");
        traffic.refuse("NAME_LOCKED", ben, code, "join", "name", "Ben");
        traffic.accept(cho, code, "join", "name", "Cho");
        traffic.accept(ana, code, "remove", "player", cho.id(), "force", true);
        traffic.accept(ana, code, "start");
        traffic.accept(ana, code, "pause");
        traffic.refuse("PAUSED", ben, code, "move", "move", ANSWER);
        traffic.accept(ana, code, "resume");
        traffic.accept(ana, code, "kick", "player", ben.id());
        traffic.accept(ana, code, "unkick", "player", ben.id());
        traffic.accept(ana, code, "end");
        room.awaitSeq(traffic.accept(ana, code, "clearSeats"));
    }

    private void audience() {
        String code = roomForTwo("game", "wordle", "audienceSees", "moves");
        Follower room = cho.follow(code);
        traffic.accept(ana, code, "start");
        traffic.accept(ana, code, "end");
        traffic.accept(ana, code, "configure", "settings", Map.of("audienceSees", "rivals"));
        traffic.accept(ana, code, "addAudience");
        traffic.accept(ana, code, "start");
        traffic.refuse("NOT_AUDIENCE", ben, code, "vote", "move", ANSWER);
        traffic.accept(cho, code, "vote", "move", ANSWER, "round", 2, "version", 0);
        room.await("votes");
    }

    private void club() {
        String code = roomForTwo("game", "wordle", "club", true, "zone", zoneFarFromMidnight());
        Follower room = ben.follow(code);
        traffic.accept(ana, code, "move", "move", ANSWER);
        for (int guess = 0; guess < 6; guess++) {
            traffic.accept(ben, code, "move", "move", "moist");
        }
        room.awaitSeq(traffic.accept(ana, code, "end"));
        traffic.refuse("DAY_OVER", ana, code, "start");
    }

    static String zoneFarFromMidnight() {
        int hour = LocalTime.now(ZoneOffset.UTC).getHour();
        return hour < 22 ? "UTC" : "Asia/Seoul";
    }

    private void challenge() {
        String code = roomForTwo(
                "game", "wordle", "challenge", true, "date", "2024-02-29", "dueTime", "23:59", "title", "Leap day");
        Follower room = ana.follow(code);
        traffic.accept(ana, code, "start");
        traffic.accept(cho, code, "claim", "player", ben.id());
        room.awaitSeq(traffic.accept(ana, code, "grant", "guest", cho.id()));
    }

    private void badRequests() {
        // A room's code never has an O.
        traffic.refuse("NO_SUCH_ROOM", ana, "NOROOM", "start");
        ana.follow("NOROOM").await("closed");
        traffic.refuse("BAD_REQUEST", ana, "NOROOM", "dance");
        traffic.refuse("UNAUTHENTICATED", traffic.record(server.connect(null)), "NOROOM", "start");
    }

    private void badFrames() {
        provoke(Stomp.open(server.url()), Frame.text("CONNECT", "", "accept-version:1.2", "Authorization:Bearer x"));
        provoke(server.connect(null), Frame.text("SUBSCRIBE", "", "id:1", "destination:/topic/other"));
        provoke(server.connect(null), Frame.text("SEND", "x".repeat(20_000), "destination:/app/rooms/NOROOM/start"));
        StringBuilder subscriptions = new StringBuilder();
        for (int id = 0; id < 50; id++) {
            subscriptions.append(Frame.text("SUBSCRIBE", "", "id:" + id, "destination:/user/queue/replies"));
        }
        provoke(server.connect(null), subscriptions.toString());
    }

    private void provoke(Stomp socket, String frames) {
        traffic.record(socket).raw(frames);
        socket.awaitFrame("ERROR");
    }

    /** The clocks are moved on before any subscriber is let in, so {@code resumed} is read from the replay. */
    private void restart() {
        String code = roomForTwo("game", "bridge", "pace", "race", "roundSeconds", 600);
        traffic.accept(ana, code, "start");
        server.restart();
        Stomp back = traffic.record(server.connect(ana.guest()));
        traffic.accept(back, code, "end");
        traffic.recordReplay(
                code, server.http().get("/api/rooms/" + code + "/rounds/1").expect(200));
    }

    /** Ana hosts, and she and Ben are seated. */
    private String roomForTwo(Object... settings) {
        List<Object> all = new ArrayList<>(List.of("countdownSeconds", 0));
        all.addAll(List.of(settings));
        String code = server.http().createRoom(ana.guest(), all.toArray());
        traffic.accept(ana, code, "join", "name", "Ana");
        traffic.accept(ben, code, "join", "name", "Ben");
        return code;
    }
}

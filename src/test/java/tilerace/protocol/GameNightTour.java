package tilerace.protocol;

import java.util.List;
import java.util.Map;
import tilerace.testkit.Follower;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;

/** The part of the {@link ProtocolTour} that plays a game night, with a call in Survival and an award. Ana hosts. */
record GameNightTour(TestServer server, RecordedTraffic traffic, Stomp ana) {
    void run() {
        var playlist = List.of(
                Map.of("game", "bridge", "pace", "survival", "turnSeconds", 0),
                Map.of("game", "wordle", "pace", "race", "word", "random"));
        String code = server.http().createRoom(ana.guest(), "playlist", playlist, "countdownSeconds", 0);
        Follower room = ana.follow(code);
        List<Stomp> others = List.of(newGuest(), newGuest(), newGuest());
        traffic.accept(ana, code, "join", "name", "Ana");
        others.forEach(other -> traffic.accept(other, code, "join", "name", "Player " + others.indexOf(other)));

        traffic.accept(ana, code, "start");
        traffic.accept(ana, code, "resign");
        traffic.accept(ana, code, "move", "move", "U");
        others.forEach(other -> traffic.accept(other, code, "move", "move", "W"));
        traffic.accept(ana, code, "end");

        traffic.accept(ana, code, "start");
        others.forEach(other -> traffic.accept(other, code, "move", "move", ProtocolTour.ANSWER));
        room.awaitSeq(traffic.accept(ana, code, "move", "move", ProtocolTour.ANSWER));
    }

    private Stomp newGuest() {
        return traffic.record(server.newGuest());
    }
}

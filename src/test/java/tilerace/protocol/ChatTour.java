package tilerace.protocol;

import tilerace.testkit.Follower;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;

/** The part of the {@link ProtocolTour} in which a chat plays a Korean word. Ana owns the room. */
record ChatTour(TestServer server, RecordedTraffic traffic, Stomp ana, Stomp ben) {

    void run() {
        String code = server.http()
                .createRoom(
                        ana.guest(),
                        "game",
                        "wordle",
                        "pace",
                        "chat",
                        "word",
                        "list",
                        "countdownSeconds",
                        0,
                        "turnSeconds",
                        2);
        Http owner = server.http().as(ana.guest());
        owner.put("/api/rooms/" + code + "/words", "한글").expect(200);
        Follower room = ana.follow(code);
        traffic.accept(ana, code, "start");
        room.await("hinted");
        traffic.accept(ben, code, "vote", "move", "한글");
        room.await("ended");
        ben.follow(code);
        traffic.accept(ana, code, "ban", "user", "troll");
        traffic.accept(ana, code, "unban", "user", "troll");
        traffic.accept(ana, code, "pause");
        room.awaitSeq(traffic.accept(ana, code, "resetTable", "table", "stream"));
    }
}

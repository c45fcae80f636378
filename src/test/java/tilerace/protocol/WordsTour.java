package tilerace.protocol;

import java.util.stream.Stream;
import tilerace.testkit.Follower;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;

/** The part of the {@link ProtocolTour} that plays Korean, a room's list and a set word. Ana hosts. */
record WordsTour(TestServer server, RecordedTraffic traffic, Stomp ana, Stomp ben) {
    void run() {
        setWord();
        list();
        severalWords();
        homework();
        battle();
        koreanClub();
        koreanPickAndVote();
        new ChatTour(server, traffic, ana, ben).run();
    }

    private void setWord() {
        String code = room("word", "set", "language", "es", "accents", true);
        Follower room = ben.follow(code);
        traffic.refuse("NO_WORD", ana, code, "start");
        traffic.refuse("BAD_WORD", ana, code, "setWord", "word", "c4t");
        traffic.accept(ana, code, "setWord", "word", "él come", "hint", "he eats");
        traffic.accept(ana, code, "start");
        room.awaitSeq(traffic.accept(ben, code, "move", "move", "élcome"));
    }

    private void list() {
        String code = room("word", "list", "challenge", true);
        server.http()
                .as(ana.guest())
                .put("/api/rooms/" + code + "/words", "apple - 사과")
                .expect(200);
        Follower room = ben.follow(code);
        traffic.accept(ana, code, "start");
        traffic.accept(ben, code, "move", "move", "apple");
        room.awaitSeq(traffic.accept(ana, code, "end"));
    }

    private void severalWords() {
        String code = room("word", "list", "wordCount", 2, "hints", true);
        server.http()
                .as(ana.guest())
                .put("/api/rooms/" + code + "/words", "토끼 - rabbit")
                .expect(200);
        Follower room = ben.follow(code);
        traffic.accept(ana, code, "start");
        traffic.accept(ben, code, "move", "move", "토끼");
        room.awaitSeq(traffic.accept(ana, code, "end"));
    }

    private void homework() {
        String code =
                server.http().createRoom(ana.guest(), "game", "wordle", "challenge", true, "rivalsSee", "nothing");
        Follower room = ana.follow(code);
        server.http()
                .as(ana.guest())
                .put("/api/rooms/" + code + "/roster", "{\"pupils\": [{\"name\": \"Ben\", \"pin\": \"BBB222\"}]}")
                .expect(200);
        traffic.refuse("BAD_PIN", ben, code, "join", "name", "Ben");
        Follower own = ben.follow(code);
        traffic.accept(ben, code, "join", "pin", "BBB222");
        long left = traffic.accept(ben, code, "leave");
        room.awaitSeq(left);
        own.awaitSeq(left);
    }

    /** One hit takes more than a whole clock. */
    private void battle() {
        String code = room("pace", "battle", "word", "list", "lifeSeconds", 14);
        server.http()
                .as(ana.guest())
                .put("/api/rooms/" + code + "/words", "apple")
                .expect(200);
        Follower room = ben.follow(code);
        traffic.accept(ana, code, "start");
        room.awaitSeq(traffic.accept(ben, code, "move", "move", "apple"));
    }

    private void koreanClub() {
        String code =
                room("language", "ko", "club", true, "dictionary", "any", "zone", ProtocolTour.zoneFarFromMidnight());
        Follower room = ben.follow(code);
        for (int guess = 0; guess < 6; guess++) {
            room.awaitSeq(traffic.accept(ben, code, "move", "move", "ㅋㅋㅋㅋㅋㅋ"));
        }
    }

    private void koreanPickAndVote() {
        String code = room("language", "ko", "pace", "lockstep", "dictionary", "any");
        Stomp voter = traffic.record(server.newGuest());
        Follower forVoter = voter.follow(code);
        Follower forBen = ben.follow(code);
        traffic.accept(ana, code, "addAudience");
        traffic.accept(ana, code, "start");
        traffic.accept(ben, code, "move", "move", "한글");
        traffic.accept(voter, code, "vote", "move", "한글");
        forVoter.await("votes");
        forBen.await("votes");
    }

    private String room(Object... settings) {
        Object[] all = Stream.concat(Stream.of("game", "wordle", "countdownSeconds", 0), Stream.of(settings))
                .toArray();
        String code = server.http().createRoom(ana.guest(), all);
        traffic.accept(ana, code, "join", "name", "Ana");
        traffic.accept(ben, code, "join", "name", "Ben");
        return code;
    }
}

package tilerace.chat;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.vote.Ballots;
import tilerace.room.vote.Voter;
import tools.jackson.databind.JsonNode;

/** A {@link Table} with a chat. A chatter's user is their name in lower case. */
record ChatRoom(Table table, Ballots ballots, Chats chats) {

    static ChatRoom of(Table table) {
        Ballots ballots = table.newBallots();
        return new ChatRoom(table, ballots, table.newChats(ballots));
    }

    /** The chat plays, and each word is that one. */
    static ChatRoom playing(String secret, Object... settings) {
        return of(Table.wordle(secret, "pace", "chat").configure(settings).start());
    }

    /** Says how many messages counted. */
    int says(String name, String text) {
        return post(List.of(message(name, text)));
    }

    int post(List<ChatMessage> messages) {
        return chats.take(table.room(), messages, UnaryOperator.identity()).join();
    }

    void guessesOnThePage(String guest, String address, String move) {
        chats.take(
                table.room(), new Voter(guest, address), new Audience.Vote(move, null, null), UnaryOperator.identity());
    }

    static ChatMessage message(String name, String text) {
        return new ChatMessage(name.toLowerCase(Locale.ROOT), name, text);
    }

    JsonNode round() {
        return table.seenBy(Table.SPECTATOR).get("round");
    }

    List<String> rows() {
        return lines(round().at("/chat/rows"), "name", "move", "result");
    }

    List<String> leaders(String which) {
        return lines(table.seenBy(Table.SPECTATOR).at("/chatTables/" + which), "place", "name", "points");
    }

    String known() {
        return String.join(
                "",
                round().at("/chat/places")
                        .valueStream()
                        .map(place -> place.path("letter").asString("_"))
                        .toList());
    }

    private static List<String> lines(JsonNode items, String one, String two, String three) {
        return items.valueStream()
                .map(item -> item.get(one).asString() + " " + item.get(two).asString() + " "
                        + item.get(three).asString())
                .toList();
    }
}

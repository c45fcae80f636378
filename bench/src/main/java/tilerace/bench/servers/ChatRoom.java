package tilerace.bench.servers;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A room in which a chat plays, as its owner and its overlay reach it over HTTP. */
public record ChatRoom(int port, String code, String ownerToken, String key) {

    private static final String SETTINGS = """
            {"game":"wordle","pace":"chat","word":"list","familyFriendly":true,"countdownSeconds":0}""";

    public record Stored(long rounds, long commits, long bytes) {}

    public static ChatRoom open(Tilerace server, String wordList) {
        int port = server.port(0);
        String token = server.newGuest();
        String code = Tilerace.field("code", Tilerace.request(port, "/api/rooms", token, SETTINGS));
        Tilerace.request("PUT", port, "/api/rooms/" + code + "/words", token, wordList);
        String key = Tilerace.field("key", Tilerace.request(port, "/api/rooms/" + code + "/chat-key", token, null));
        return new ChatRoom(port, code, token, key);
    }

    /** Says how many of the messages counted. */
    public int post(String messages) {
        return Integer.parseInt(Tilerace.request(port, "/api/rooms/" + code + "/chat", key, messages)
                .replaceAll("\\D", ""));
    }

    /** Its share of the journal in that data folder. */
    public Stored stored(Path data) {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("tilerace.db"));
                PreparedStatement query = database.prepareStatement(
                        "SELECT max(started_round), count(*), sum(octet_length(body)) FROM commits WHERE room = ?")) {
            query.setString(1, code);
            try (ResultSet row = query.executeQuery()) {
                row.next();
                return new Stored(row.getLong(1), row.getLong(2), row.getLong(3));
            }
        } catch (SQLException failure) {
            throw new IllegalStateException("The journal can't be read", failure);
        }
    }
}

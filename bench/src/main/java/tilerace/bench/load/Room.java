package tilerace.bench.load;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tilerace.bench.servers.Server;
import tilerace.bench.wire.Client;
import tilerace.bench.wire.Loop;

/** One room's clients. It follows each move from when it was due until the whole audience has it. */
public final class Room {
    private static final String AUDIENCE = "\"by\":\"audience\"";
    private static final String NAME = "\"name\":\"";

    private final Server server;
    private final String code;
    private final List<Player> players = new ArrayList<>();
    private final List<Client> spectators = new ArrayList<>();
    private final Map<Long, Move> travelling = new HashMap<>();
    private String walk = "U";
    private String audienceEvent = "";
    private int turns;
    private @Nullable Tally tally;

    private static final class Move {
        final Player by;
        final long dueAt;
        int received;

        Move(Player by) {
            this.by = by;
            this.dueAt = by.unseen.remove();
        }
    }

    /** The players are dealt out over the server's nodes. */
    Room(Server server, int seats) {
        this.server = server;
        String host = server.newGuest();
        code = server.newRoom(host);
        for (int seat = 0; seat < seats; seat++) {
            int index = seat;
            String token = seat == 0 ? host : server.newGuest();
            Client client =
                    new Client(server.protocol(), code, token, (json, seq) -> seen(json, seq, players.get(index)));
            players.add(new Player(client, server.port(seat)));
        }
    }

    public String code() {
        return code;
    }

    /** Completes when every player has a snapshot. */
    public CompletableFuture<Void> connect(Loop loop) {
        return CompletableFuture.allOf(players.stream()
                .map(player -> player.client.connect(loop, player.port))
                .toArray(CompletableFuture[]::new));
    }

    public void disconnect() {
        players.forEach(player -> player.client.disconnect());
    }

    void disconnectAll() {
        disconnect();
        spectators.forEach(Client::disconnect);
    }

    /** Seats the players, each named by their number, and starts the round. */
    CompletableFuture<Void> begin() {
        CompletableFuture<?>[] joins = new CompletableFuture<?>[players.size()];
        for (int seat = 0; seat < joins.length; seat++) {
            joins[seat] = players.get(seat).client.command("join", "," + NAME + seat + "\"");
        }
        CompletableFuture<Void> seated = CompletableFuture.allOf(joins);
        return server.hasRules()
                ? seated.thenCompose(all -> Scout.walkFor(players.get(0))).thenAccept(found -> walk = found)
                : seated;
    }

    /** Whether everyone has every event of the round's start. */
    boolean settled() {
        long latest = players.get(0).client.seq();
        return players.stream().allMatch(player -> player.client.seq() == latest && !player.client.awaitsEvent());
    }

    CompletableFuture<Client.Reply> seatAudience() {
        return players.get(0).client.command("addAudience", "");
    }

    /** The latest event of the audience's own seat. */
    String audienceEvent() {
        return audienceEvent;
    }

    List<Client> spectators() {
        return spectators;
    }

    CompletableFuture<Void> addSpectator(Loop loop, @Nullable String token) {
        Client client = new Client(server.protocol(), code, token, (json, seq) -> seen(json, seq, null));
        spectators.add(client);
        return client.connect(loop, server.port(0));
    }

    void countIn(Tally next) {
        tally = next;
    }

    void move(long dueAt) {
        Tally counting = requireNonNull(tally);
        Player player = players.get(turns++ % players.size());
        player.unseen.add(dueAt);
        counting.sent(audience());
        player.move(walk.charAt(player.played++ % walk.length()), counting::answered);
    }

    private void seen(String event, long seq, @Nullable Player viewer) {
        if (event.contains(AUDIENCE)) {
            audienceEvent = viewer == null ? event : audienceEvent;
            return;
        }
        if (tally == null) {
            return;
        }
        Move move = travelling.computeIfAbsent(seq, first -> new Move(mover(event)));
        if (++move.received == audience()) {
            travelling.remove(seq);
        }
        tally.delivered(event.length());
        if (timed(move.by, viewer)) {
            tally.took(System.nanoTime() - move.dueAt, viewer != null);
        }
    }

    /** The way to others is timed, and in a cluster only the way to another node. */
    private boolean timed(Player mover, @Nullable Player viewer) {
        return viewer == null || (server.nodes() == 1 ? viewer != mover : viewer.port != mover.port);
    }

    private Player mover(String event) {
        int start = event.indexOf(NAME) + NAME.length();
        return players.get(Integer.parseInt(event, start, event.indexOf('"', start), 10));
    }

    int audience() {
        return players.size() + spectators.size();
    }
}

package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import tilerace.chat.Chats;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Dictionary;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.live.Journal;
import tilerace.room.live.ManualNode;
import tilerace.room.live.MemoryJournal;
import tilerace.room.live.Presence;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Command;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.room.vote.Ballots;
import tilerace.text.Refusal;
import tilerace.view.Json;
import tools.jackson.databind.JsonNode;

/** A room on the real room loop, rules and views. The test gives the secret and moves the clock; there are no threads. */
public final class Table {
    public static final String HOST = "Host";
    public static final String ANA = "Ana";
    public static final String BEN = "Ben";
    public static final String CY = "Cy";
    public static final String SPECTATOR = "Spectator";
    public static final Json JSON = new Json(8);

    private final MemoryJournal journal = new MemoryJournal();
    private final ManualNode node;
    private final Subscribers subscribers = new Subscribers(this::now);
    private final Room created;
    private RoomManager rooms;
    private List<String> online = List.of();

    /** Settings are names and values in turn. There is no countdown unless they ask for one. */
    public Table(String game, Dictionary words, String secret, Object... settings) {
        this(game, Dictionaries.only(words), secret, settings);
    }

    public Table(String game, Dictionaries words, String secret, Object... settings) {
        node = new ManualNode(RiggedGames.offering(words, game, secret), journal);
        Map<String, Object> chosen = fields("game", game, "countdownSeconds", 0);
        chosen.putAll(fields(settings));
        rooms = newManager();
        created = rooms.create(HOST, chosen).join();
        Stream.of(HOST, ANA, BEN, CY, SPECTATOR).forEach(viewer -> subscribers.subscribe(viewer, room()));
    }

    public static Table wordle(String secret, Object... settings) {
        return new Table("wordle", RiggedGames.WORDS, secret, settings);
    }

    public static Table bridge(String secret, Object... settings) {
        Object[] all = Stream.concat(Stream.of("bridgeLength", secret.length()), Stream.of(settings))
                .toArray();
        return new Table("bridge", RiggedGames.WORDS, secret, all);
    }

    public static Map<String, Object> fields(Object... namesAndValues) {
        Map<String, Object> fields = new HashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            fields.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return fields;
    }

    /** Guests go by their ids. */
    public Table seat(String... guests) {
        for (String guest : guests) {
            run(guest, new Seating.Join(guest, null));
        }
        return this;
    }

    public Table playedBy(String... guests) {
        return seat(guests).start();
    }

    public Table start() {
        return run(room().state().host(), new Rounds.Start());
    }

    public Table end() {
        return run(room().state().host(), new Rounds.End(null));
    }

    public Table configure(Object... settings) {
        return run(room().state().host(), new Hosting.Configure(fields(settings)));
    }

    public Table play(String guest, String... moves) {
        for (String move : moves) {
            run(guest, new Rounds.Move(move, null, null));
        }
        return this;
    }

    public Table run(String guest, Command command) {
        String id = "c" + journal.commits().size();
        finished(rooms.submit(created.code(), guest, id, command));
        return this;
    }

    /** The code that the command is refused with. */
    public String refusal(String guest, Command command) {
        try {
            run(guest, command);
        } catch (Refusal refusal) {
            assertThat(refusal.message(Locale.KOREAN)).startsWith("[ERROR] ").containsPattern("\\p{IsHangul}");
            return refusal.code().name();
        }
        throw new AssertionError("The command was accepted");
    }

    public String refusal(String guest, String move) {
        return refusal(guest, new Rounds.Move(move, null, null));
    }

    /** Lets time pass, with each timer ringing when it is due. */
    public Table after(Duration time) {
        node.advance(time);
        return this;
    }

    public Table afterSeconds(long seconds) {
        return after(Duration.ofSeconds(seconds));
    }

    public Table at(String instant) {
        return after(Duration.ofMillis(Instant.parse(instant).toEpochMilli() - now()));
    }

    /** The server is down for a while, and then loads the room from its journal. */
    public Table restartAfter(Duration downtime) {
        node.restartAfter(downtime);
        rooms = newManager();
        ManualNode.failingOnLoggedErrors(this::room);
        return this;
    }

    /** The wall clock is set forward or back, and the room hears of it. */
    public Table clockSetBy(Duration step) {
        node.step(step);
        ManualNode.failingOnLoggedErrors(() -> rooms.presenceChanged(created.code()));
        return this;
    }

    /** The other nodes can't be heard, so nobody is known to be offline. */
    public Table cutOffFromOtherNodes() {
        node.services().presence().setComplete(false);
        return this;
    }

    /** Exactly these guests have the room open. */
    public Table online(String... guests) {
        Presence presence = node.services().presence();
        online.forEach(guest -> presence.depart(created.code(), guest));
        online = List.of(guests);
        online.forEach(guest -> presence.arrive(created.code(), guest));
        ManualNode.failingOnLoggedErrors(() -> rooms.presenceChanged(created.code()));
        return this;
    }

    private RoomManager newManager() {
        RoomManager manager = new RoomManager(node.services());
        manager.listen(subscribers);
        return manager;
    }

    /** Nothing here waits, so a future is done when it is returned. A refusal is thrown as it is. */
    private static <T> T finished(CompletableFuture<T> future) {
        assertThat(future).isDone();
        try {
            return future.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
        }
    }

    public Ballots newBallots() {
        return new Ballots(rooms, node.services());
    }

    public Chats newChats(Ballots ballots) {
        return new Chats(rooms, node.services(), ballots);
    }

    public Room created() {
        return created;
    }

    public Room room() {
        return finished(rooms.lastKnown(created.code()));
    }

    public List<Commit> journal() {
        return journal.commits();
    }

    public Journal storage() {
        return journal;
    }

    public ModeCatalog catalog() {
        return node.services().context().catalog();
    }

    public long now() {
        return node.millis();
    }

    public JsonNode seenBy(String viewer) {
        return subscribers.snapshotFor(viewer, room());
    }

    /** All that a viewer who subscribed when the room was made has been sent. */
    public List<JsonNode> receivedBy(String viewer) {
        return subscribers.receivedBy(viewer);
    }

    /** What a spectator sees. */
    public SeenRoom seen() {
        return seen(SPECTATOR);
    }

    public SeenRoom seen(String viewer) {
        return new SeenRoom(seenBy(viewer), receivedBy(viewer));
    }
}

package tilerace.bench.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tilerace.bench.servers.Server;
import tilerace.bench.wire.Client;
import tilerace.bench.wire.Loop;

/** Puts load on one server, which it stops when it is closed. */
public final class Generator implements AutoCloseable {
    private static final int CONNECTING_AT_ONCE = 40;
    private static final int MOST_UNANSWERED = 500;
    private static final double HOPELESS_SECONDS = 1;
    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(30);
    private static final Duration TIME_TO_FILL = Duration.ofMinutes(10);

    private final Machine machine;
    private final Server server;
    private final Loop loop;
    private final List<Room> made = new ArrayList<>();

    Generator(Machine machine, Server server) {
        this.machine = machine;
        this.server = server;
        loop = machine.loop;
    }

    public Server server() {
        return server;
    }

    public Loop loop() {
        return loop;
    }

    /** Rooms whose players are connected, seated and in a round. */
    public List<Room> rooms(int count, int seats) {
        machine.shareCores();
        long startedAt = System.nanoTime();
        List<Room> rooms = new ArrayList<>();
        inWaves(count, Math.max(1, CONNECTING_AT_ONCE / seats), index -> {
            Room room = new Room(server, seats);
            rooms.add(room);
            made.add(room);
            return room.connect(loop);
        });
        long connectedAt = System.nanoTime();
        inWaves(count, MOST_UNANSWERED / seats, index -> rooms.get(index).begin());
        loop.await(() -> rooms.stream().allMatch(Room::settled));
        System.err.printf(
                "  %-9s has %,d rooms: %.1f s to connect, %.1f s to begin%n",
                server.name(), count, (connectedAt - startedAt) / 1e9, (System.nanoTime() - connectedAt) / 1e9);
        return rooms;
    }

    public void addSpectators(Room room, int count) {
        machine.shareCores();
        inWaves(count, CONNECTING_AT_ONCE, index -> room.addSpectator(loop, null));
    }

    /** Seats the audience, and fills it with spectators who have a guest's token. */
    public Voters addVoters(Room room, int count) {
        loop.awaitAll(List.of(room.seatAudience()));
        inWaves(count, CONNECTING_AT_ONCE, index -> room.addSpectator(loop, server.newGuest()));
        return new Voters(room);
    }

    /** Spectators who take their snapshot and then read no more. Nothing is expected to reach them. */
    public List<Client> addStalled(Room room, int count) {
        List<Client> clients = new ArrayList<>();
        inWaves(count, CONNECTING_AT_ONCE, index -> {
            Client client = new Client(server.protocol(), room.code(), null, (json, seq) -> {});
            clients.add(client);
            return client.connect(loop, server.port(0)).thenRun(client::stall);
        });
        return clients;
    }

    /** Gives the server the first core to itself. Every kind of step that is measured begins with this. */
    public void takeTurn() {
        machine.giveTurn(server);
    }

    /** Open loop. It ends early if the server falls hopelessly behind, and fails if a delivery never comes. */
    public List<Step> step(Duration length, Offer... offers) {
        takeTurn();
        List<Flow> flows = Arrays.stream(offers).map(Flow::new).toList();
        return drained("step", flows, offer(flows, length, Generator::hopeless, () -> {}));
    }

    /** A step that only asks whether the p99 is within the limit, and so ends once it can't be. */
    public Step trial(Duration length, Offer offer) {
        takeTurn();
        List<Flow> flows = List.of(new Flow(offer));
        Predicate<Flow> lost = flow -> hopeless(flow) || flow.pastSaving(length);
        return drained(length.toSeconds() + " s", flows, offer(flows, length, lost, () -> {}))
                .get(0);
    }

    /** A step during which every voter votes once. It returns when the audience has moved. */
    public Step ballot(Duration length, Offer offer, Voters voters) {
        takeTurn();
        List<Flow> flows = List.of(new Flow(offer));
        voters.open(length);
        Meter meter = offer(flows, length, flow -> false, voters::sendDue);
        loop.await(voters::sendDue);
        Step step = drained("vote", flows, meter).get(0);
        loop.await(voters::played);
        return step;
    }

    /** Open loop, for a server that can't keep up: it counts what arrives meanwhile, and does not wait for the rest. */
    public Step overload(Duration length, Offer offer) {
        takeTurn();
        List<Flow> flows = List.of(new Flow(offer));
        return read("over", flows, offer(flows, length, flow -> false, () -> {}))
                .get(0);
    }

    /** Closed loop, as fast as the server answers. */
    public Step saturate(List<Room> rooms, Duration length) {
        takeTurn();
        return flatOut("full", rooms, window(rooms), length, Long.MAX_VALUE);
    }

    /** The same on both cores, so it measures nothing. */
    public Step warm(List<Room> rooms, Duration length) {
        machine.shareCores();
        return flatOut("warm", rooms, window(rooms), length, Long.MAX_VALUE);
    }

    /** Puts this many moves in the server's journal, as soon as it can. */
    public void fill(List<Room> rooms, long moves) {
        machine.shareCores();
        if (flatOut("fill", rooms, MOST_UNANSWERED, TIME_TO_FILL, moves).moves() < moves) {
            throw new IllegalStateException(server.name() + " did not take " + moves + " moves in " + TIME_TO_FILL);
        }
    }

    private static int window(List<Room> rooms) {
        return Math.min(MOST_UNANSWERED, rooms.size() * rooms.get(0).audience() / 2);
    }

    private static boolean hopeless(Flow flow) {
        return flow.secondsBehind() > HOPELESS_SECONDS;
    }

    private Step flatOut(String kind, List<Room> rooms, int window, Duration length, long mostMoves) {
        Flow flow = new Flow(new Offer(rooms, Double.POSITIVE_INFINITY));
        Meter meter = new Meter(machine, server);
        while (meter.nanos() < length.toNanos() && flow.tally.moves < mostMoves) {
            while (flow.tally.underWay() < window && flow.tally.moves < mostMoves) {
                flow.send(System.nanoTime());
            }
            loop.turn();
        }
        return drained(kind, List.of(flow), meter).get(0);
    }

    private Meter offer(List<Flow> flows, Duration length, Predicate<Flow> hopeless, Runnable besides) {
        Meter meter = new Meter(machine, server);
        long endsAt = meter.startedAt + length.toNanos();
        for (long now = meter.startedAt; now < endsAt && flows.stream().noneMatch(hopeless); loop.turn()) {
            now = Math.min(endsAt, System.nanoTime());
            for (Flow flow : flows) {
                flow.sendDue(meter.startedAt, now);
            }
            besides.run();
        }
        return meter;
    }

    private List<Step> drained(String kind, List<Flow> flows, Meter meter) {
        for (Flow flow : flows) {
            if (!loop.runUntil(flow.tally::complete, TIME_TO_DRAIN)) {
                throw new IllegalStateException(server.name() + " lost " + flow.tally.unanswered() + " replies and "
                        + (flow.tally.expected - flow.tally.deliveries) + " deliveries");
            }
        }
        return read(kind, flows, meter);
    }

    private List<Step> read(String kind, List<Flow> flows, Meter meter) {
        List<Step> steps = meter.read(flows.stream().map(flow -> flow.tally).toList());
        steps.forEach(step -> System.err.printf("  %-9s %4s %s%n", server.name(), kind, step.describe()));
        return steps;
    }

    private void inWaves(int count, int wave, IntFunction<CompletableFuture<Void>> task) {
        for (int from = 0; from < count; from += wave) {
            loop.awaitAll(IntStream.range(from, Math.min(count, from + wave))
                    .mapToObj(task)
                    .toList());
        }
    }

    /** Closes every connection, and leaves the server running. */
    public void disconnect() {
        made.forEach(Room::disconnectAll);
        made.clear();
        // A socket is really closed at its selector's next turn.
        loop.turn();
    }

    @Override
    public void close() {
        disconnect();
        machine.stop(server);
    }
}

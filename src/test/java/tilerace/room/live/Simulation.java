package tilerace.room.live;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import tilerace.game.Status;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.History;
import tilerace.room.Commit;
import tilerace.room.Receipt;
import tilerace.room.RiggedGames;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.rules.Command;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.round.Round;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

/** One room played at random while its service is disturbed. */
final class Simulation implements AutoCloseable {
    private static final int ACTS = 250;
    private static final List<String> PLAYERS = List.of("Ana", "Ben", "Cy");
    private static final List<String> WORDS = List.of("hello", "label", "spell", "llama", "spill", "crane", "moist");
    private static final List<Duration> ERRORS = List.of(ZERO, ZERO, ofHours(1), ofHours(-1), ofDays(31), ofDays(-400));

    private final SimulatedService service;
    private final Random random;
    private final String code;
    private final boolean club;
    private final boolean challenge;
    private final List<String> acknowledged = new ArrayList<>();
    private final DurationChecks checks;
    private int commands;

    Simulation(Map<String, Object> settings, int nodes, int seed) {
        service = new SimulatedService(
                nodes, RiggedGames.offering(Dictionaries.only(Dictionary.of(Shape.CLASSIC, WORDS, List.of()))));
        random = new Random(seed * 7919L + new TreeMap<>(settings).toString().hashCode());
        club = settings.containsKey("club");
        challenge = settings.containsKey("challenge");
        service.nodes.forEach(SimulatedService.Node::start);
        Map<String, Object> all = new HashMap<>(settings);
        all.put("turnSeconds", DurationChecks.TURN_SECONDS);
        checks = new DurationChecks(service, anyNode().rooms.create("host", all).join());
        code = checks.room().code();
        service.whileANodeJoins = checks::readNewEvents;
        service.nodes.forEach(this::connect);
        PLAYERS.forEach(player -> send(player, new Seating.Join(player, null)));
    }

    void run() {
        if (club) {
            send("Ana", new Rounds.Move(round().puzzle().solution().solution(), null, null));
        }
        for (int act = 0; act < ACTS; act++) {
            switch (random.nextInt(20)) {
                case 0, 1 -> anyNode().machine.setAheadBy(ERRORS.get(random.nextInt(ERRORS.size())));
                case 2 -> restart(random.nextBoolean() ? service.nodes : List.of(anyNode()));
                case 3 -> breakDatabase();
                case 4 -> service.journal.loseNextAnswer();
                case 5, 6, 7, 8, 9 -> pass(random.nextInt(7000));
                default -> play();
            }
        }
        service.nodes.forEach(node -> node.machine.setAheadBy(ZERO));
        pass(6000);
        checkEnd();
    }

    private void play() {
        if (!checks.room().state().playing()) {
            if (!club
                    && (checks.room().state().round() == null
                            || round().clocks().nextAt() == null)) {
                send("host", new Rounds.Start());
            }
            return;
        }
        List<String> moves = round().puzzle().solution().solution().matches("[UD]+") ? List.of("U", "D", "R") : WORDS;
        // Ana has done today's puzzle, and leaves the wrong days alone.
        String player = PLAYERS.get(random.nextInt(club ? 1 : 0, PLAYERS.size()));
        if (send(player, new Rounds.Move(moves.get(random.nextInt(moves.size())), null, null)) == ErrorCode.TOO_EARLY) {
            checks.countdownIsStillRunning();
        }
    }

    /** Resends as a client does, to any node. Gives the refusal, if there is one. */
    private ErrorCode send(String guest, Command command) {
        String id = "command-" + commands++;
        ErrorCode refusal = ErrorCode.UNAVAILABLE;
        for (int attempt = 0; attempt < 2 && refusal == ErrorCode.UNAVAILABLE; attempt++) {
            refusal = anyNode()
                    .rooms
                    .submit(code, guest, id, command)
                    .handle((seq, failure) ->
                            failure == null ? null : Refusals.behind(failure).code())
                    .join();
        }
        assertThat(refusal).isNotIn(ErrorCode.UNAVAILABLE, ErrorCode.NO_SUCH_ROOM);
        if (refusal == null) {
            acknowledged.add(id);
        }
        checks.readNewEvents();
        return refusal;
    }

    private void restart(List<SimulatedService.Node> nodes) {
        nodes.forEach(SimulatedService.Node::kill);
        if (random.nextBoolean()) {
            nodes.get(0).machine.setAheadBy(ERRORS.get(random.nextInt(ERRORS.size())));
        }
        if (nodes.size() == service.nodes.size()) {
            whileDown(nodes.get(0)::start);
        }
        for (SimulatedService.Node node : nodes) {
            if (!node.running()) {
                node.start();
            }
            connect(node);
        }
    }

    private void breakDatabase() {
        service.setFailing(true);
        whileDown(() -> service.setFailing(false));
    }

    private void whileDown(Runnable recovery) {
        long downAt = service.time.millis();
        service.time.advance(ofMillis(random.nextInt(3000, 60_000)));
        recovery.run();
        checks.wasDownFor(service.time.millis() - downAt);
    }

    /** Everyone has the room open on every node, as the nodes would tell each other. */
    private void connect(SimulatedService.Node node) {
        PLAYERS.forEach(player -> node.presence.arrive(code, player));
        node.rooms.readAsVisit(code, Function.identity()).join();
        checks.readNewEvents();
    }

    private void pass(long millis) {
        for (long passed = 0; passed < millis; passed += DurationChecks.PRECISION_MILLIS) {
            service.time.advance(ofMillis(DurationChecks.PRECISION_MILLIS));
            checks.readNewEvents();
        }
    }

    private void checkEnd() {
        List<String> stored = service.journal.commits().stream()
                .map(Commit::receipt)
                .filter(Objects::nonNull)
                .map(Receipt::id)
                .toList();
        assertThat(stored).isEqualTo(acknowledged).hasSizeGreaterThan(PLAYERS.size());
        for (SimulatedService.Node node : service.nodes) {
            Room served = node.rooms.readWithoutVisit(code).join();
            checks.readNewEvents();
            assertThat(served).isEqualTo(checks.room());
            assertThat(node.clock.millis()).isCloseTo(service.time.millis(), within(1100L));
        }
        assertThat(service.log).noneMatch(line -> line.startsWith("ERROR") || line.contains("deleted"));
        if (challenge) {
            assertThat(round().number()).isOne();
            assertThat(ofMillis(round().clocks().endsAt() - service.time.millis()))
                    .isBetween(ofDays(6), ofDays(7));
        }
        if (club) {
            Seat ana = checks.room().state().seat("Ana").orElseThrow();
            assertThat(round().puzzle().daily().date()).isEqualTo("2026-03-06");
            assertThat(checks.room().state().playing()).isTrue();
            assertThat(ana.player().is(Status.SOLVED)).isTrue();
            assertThat(List.of(
                            ana.member().record().played(),
                            ana.member().record().streak(),
                            ana.member().record().firsts()))
                    .containsExactly(1, 1, 0);
            assertThat(checks.room().state().part(History.class).days())
                    .extracting(History.Day::date)
                    .allMatch(date -> date.compareTo("2026-03-06") <= 0);
        }
    }

    private Round round() {
        return checks.room().state().round();
    }

    private SimulatedService.Node anyNode() {
        return service.nodes.get(random.nextInt(service.nodes.size()));
    }

    @Override
    public void close() {
        service.close();
    }
}

package tilerace.room.live;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.rules.Seating;
import tilerace.time.Timeline;

class HeartbeatClockTest {
    private SimulatedService service;

    @AfterEach
    void close() {
        service.close();
    }

    private SimulatedService.Node firstOf(int nodes) {
        service = new SimulatedService(nodes, BridgeGame.modes());
        return service.nodes.get(0);
    }

    private long errorOf(SimulatedService.Node node) {
        return node.clock.millis() - service.time.millis();
    }

    @ParameterizedTest
    @CsvSource({"PT-1H, back by 1h,", "P31D, forward by 31d,", "PT90S, forward by 1m 30s,"})
    void aStepIsFollowedAndLoggedOnceAndIsNoUptime(Duration step, String words) {
        SimulatedService.Node node = firstOf(1).start();
        long uptime = node.clock.uptime();

        node.machine.setAheadBy(step);
        service.time.advance(ofSeconds(10));

        assertThat(errorOf(node)).isEqualTo(step.toMillis());
        assertThat(node.clock.uptime() - uptime).isEqualTo(10_000);
        assertThat(service.log).singleElement().asString().startsWith("WARN The clock was set " + words);
    }

    @Test
    void aRestartOnAnEarlierClockIsAStepAndNoNegativeOutage() {
        SimulatedService.Node node = firstOf(1);
        node.machine.setAheadBy(ofHours(1));
        node.start().kill();

        node.machine.setAheadBy(Duration.ZERO);
        node.start();

        assertThat(errorOf(node)).isZero();
        assertThat(node.clock.now().timeline().downtime()).isZero();
        assertThat(service.log).singleElement().asString().startsWith("WARN The clock was set back by 1h,");
    }

    @Test
    void aFreezeIsAnOutage() {
        SimulatedService.Node node = firstOf(1).start();

        service.time.jump(ofSeconds(58));
        assertThat(node.clock.confirmed()).isFalse();
        node.clock.confirm();

        assertThat(node.clock.now().timeline().downtime()).isEqualTo(58_000);
    }

    @Test
    void onlyUptimeCountsAgainstARoom() {
        SimulatedService.Node node = firstOf(1).start();
        String code = node.rooms.create("host", Map.of("game", "bridge")).join().code();

        node.machine.setAheadBy(ofDays(31));
        service.time.advance(ofSeconds(4));
        node.kill();
        service.time.advance(ofDays(31));
        node.start();
        service.time.advance(SimulatedService.RETENTION.minusSeconds(5));
        assertThat(service.journal.snapshot(code)).isPresent();

        service.time.advance(ofSeconds(2));
        assertThat(service.journal.snapshot(code)).isEmpty();
        assertThat(service.log)
                .map(line -> line.substring(0, 18))
                .containsExactly("WARN The clock was", "INFO By the clock,", "INFO Rooms deleted");
    }

    @ParameterizedTest
    @CsvSource({"P20D, 20d ahead of", "PT-1H, 1h behind"})
    void aNodeWithAWrongClockKeepsTheClustersTimeAndSaysSoOnce(Duration error, String words) {
        SimulatedService.Node leader = firstOf(2).start();
        service.time.advance(ofMillis(4321));
        Timeline before = leader.clock.now().timeline();

        SimulatedService.Node wrong = service.nodes.get(1);
        wrong.machine.setAheadBy(error);
        wrong.start();
        service.time.advance(ofSeconds(30));

        assertThat(errorOf(wrong)).isBetween(-20L, 0L);
        assertThat(leader.clock.now().timeline()).isEqualTo(before);
        assertThat(service.log).singleElement().asString().startsWith("WARN This node's clock is " + words);
    }

    @Test
    void whenTheLeaderStopsAnotherNodesClockTakesOverWithoutAnOutage() {
        SimulatedService.Node leader = firstOf(2);
        leader.machine.setAheadBy(ofHours(1));
        leader.start();
        SimulatedService.Node other = service.nodes.get(1).start();

        leader.kill();
        service.time.advance(ofSeconds(4));

        assertThat(errorOf(other)).isZero();
        assertThat(other.clock.now().timeline().downtime()).isZero();
    }

    @Test
    void anAbsentHostsGraceAndAnEmptyRoomsIdleTimeIgnoreSteps() {
        SimulatedService.Node node = firstOf(1).start();
        String code = node.rooms.create("host", Map.of("game", "bridge")).join().code();
        node.presence.arrive(code, "Ana");
        List.of("host", "Ana")
                .forEach(guest -> node.rooms
                        .submit(code, guest, "join", new Seating.Join(guest, null))
                        .join());

        node.machine.setAheadBy(ofHours(1));
        service.time.advance(ofSeconds(59));
        assertThat(node.rooms.lastKnown(code).join().state().host()).isEqualTo("host");
        node.machine.setAheadBy(ofHours(-1));
        service.time.advance(ofSeconds(1));
        assertThat(node.rooms.lastKnown(code).join().state().host()).isEqualTo("Ana");

        node.presence.depart(code, "Ana");
        node.machine.setAheadBy(ofHours(1));
        service.time.advance(ofSeconds(19));
        assertThat(node.rooms.loaded()).hasSize(1);
        node.machine.setAheadBy(ofHours(-2));
        service.time.advance(ofSeconds(2));
        assertThat(node.rooms.loaded()).isEmpty();
    }
}

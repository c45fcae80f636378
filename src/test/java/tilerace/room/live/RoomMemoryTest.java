package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.Cause;
import tilerace.room.HostChoices;
import tilerace.room.Room;
import tilerace.room.rules.Command;
import tilerace.room.rules.Seating;
import tilerace.round.EventType;
import tilerace.text.Refusals;

class RoomMemoryTest {
    private static final int MEGABYTE = 1_000_000;

    private final RoomMemory memory = new RoomMemory(4 * MEGABYTE);
    private final List<Kept> rooms = Stream.generate(this::newRoom).limit(5).toList();

    /** A {@link MemoryJournal} holds one room, so each has a manager of its own. They share the memory. */
    private record Kept(String code, RoomManager manager, RoomMaintenance maintenance) {
        CompletableFuture<Room> visit() {
            return manager.readAsVisit(code, room -> room);
        }
    }

    @Test
    void anyRecordIsWeighedByWhatItHolds() {
        record Pupil(String name, int number, Map<String, List<String>> marks) {}
        String text = "가".repeat(1000);

        assertThat(Weight.of(List.of(new Pupil(text, 1, Map.of(text, List.of(text))))))
                .isBetween(6000L, 6600L);
    }

    @Test
    void nearlyFullItRefusesFurtherRoomsAndLargeAdditions() {
        send(3, ANA, new Seating.Join("Ana", null));
        IntStream.range(0, 3).forEach(room -> assertThat(put(room, MEGABYTE)).isEqualTo("OK"));

        assertThat(outcome(rooms.get(4).visit())).contains("too many rooms");
        assertThat(outcome(rooms.get(4).manager().create(HOST, Map.of("game", "bridge"))))
                .contains("too many rooms");
        assertThat(put(3, MEGABYTE)).contains("too full");
        assertThat(send(3, BEN, new Seating.Join("Ben", null))).isEqualTo("OK");

        assertThat(put(0, 10)).as("what shrinks a room").isEqualTo("OK");
        assertThat(put(3, MEGABYTE)).isEqualTo("OK");
    }

    @Test
    void fullItRefusesNewcomersAndTheOthersPlayOn() {
        send(0, ANA, new Seating.Join("Ana", null));
        put(1, 4 * MEGABYTE);

        assertThat(send(0, BEN, new Seating.Join("Ben", null))).contains("too full");
        assertThat(send(0, ANA, new Seating.Join("Anna", null))).isEqualTo("OK");
    }

    @Test
    void aRoomThatGrowsBySmallStepsIsWeighedAgain() {
        rooms.get(0).visit();
        long empty = memory.used();

        IntStream.range(0, 30).forEach(number -> send(0, "guest" + number, new Seating.Join("Pupil " + number, null)));

        assertThat(memory.used()).isGreaterThan(empty + 10_000);
    }

    @Test
    void emptyRoomsLeaveUntilHalfIsFreeAndAreWeighedWhenTheyReturn() {
        IntStream.range(0, 3).forEach(room -> put(room, MEGABYTE));

        rooms.forEach(room -> room.maintenance().run());

        assertThat(memory.used()).isBetween(1L * MEGABYTE, 2L * MEGABYTE);
        rooms.subList(0, 3).forEach(Kept::visit);
        assertThat(memory.used()).isGreaterThan(3L * MEGABYTE);
    }

    private Kept newRoom() {
        RoomServices services = new ManualNode(BridgeGame.modes(), new MemoryJournal()).services(memory);
        RoomManager manager = new RoomManager(services);
        return new Kept(
                manager.create(HOST, Map.of("game", "bridge")).join().code(),
                manager,
                new RoomMaintenance(manager, services, Duration.ofMinutes(5), Duration.ofDays(30), 100));
    }

    /** Any part will do. A character takes two bytes. */
    private String put(int room, int bytes) {
        return send(
                room,
                HOST,
                (draft, guest) -> draft.change(
                        Cause.of(EventType.CONFIGURED, guest),
                        draft.state().with(new HostChoices(Map.of(), "가".repeat(bytes / 2)))));
    }

    private String send(int room, String guest, Command command) {
        Kept kept = rooms.get(room);
        return outcome(
                kept.manager().submit(kept.code(), guest, UUID.randomUUID().toString(), command));
    }

    private static String outcome(CompletableFuture<?> future) {
        return future.handle((value, failure) ->
                        failure == null ? "OK" : Refusals.behind(failure).getMessage())
                .getNow("waiting");
    }
}

package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.review.Replays;
import tilerace.review.Reviews;
import tilerace.room.HostChoices;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.live.GuestRooms;
import tilerace.room.live.RoomMaintenance;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Seating;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.view.Listing;
import tilerace.view.RoomSummary;
import tilerace.view.Snapshot;
import tilerace.view.Visibility;

/** Rooms and their finished rounds. */
@RestController
record RoomController(
        RoomManager rooms,
        RoomServices services,
        GuestRooms guestRooms,
        Replays replays,
        ReplayWriter replayWriter,
        Reviews reviews,
        RequestReader requests) {
    private static final int LISTED_ROOMS = 50;
    private static final Duration LISTED_FOR = RoomMaintenance.VISIT_INTERVAL.multipliedBy(3);

    private record Listings(List<Listing> rooms) {}

    private record Summaries(List<RoomSummary> rooms) {}

    private record Invitation(String key) {}

    private record Admission(boolean admitted, @Nullable ErrorCode code) {}

    @PostMapping("/api/rooms")
    @ResponseStatus(HttpStatus.CREATED)
    Snapshot create(HttpServletRequest request) {
        String host = requests.requireGuest(request);
        requests.countNewRoom(request);
        Room room = rooms.create(host, requests.body(request)).join();
        requests.noteCodeAsKnown(request, room.code());
        return snapshot(room, host);
    }

    @GetMapping("/api/rooms")
    Listings list() {
        List<CompletableFuture<Room>> found =
                services.journal().listed(services.clock().uptime() - LISTED_FOR.toMillis(), LISTED_ROOMS).stream()
                        .map(rooms::lastKnown)
                        .toList();
        return new Listings(found.stream()
                .flatMap(room ->
                        room.handle((value, gone) -> Stream.ofNullable(value)).join())
                .filter(room -> room.state().settings().get(RoomSettings.LISTED))
                .map(room -> Listing.of(room, services.presence().everywhere(room)))
                .toList());
    }

    /** A guest's own rooms, on whatever device they ask from. */
    @GetMapping("/api/guests/me/rooms")
    Summaries own(@RequestParam(defaultValue = "false") boolean clubsOnly, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        long now = services.clock().millis();
        return new Summaries(guestRooms
                .of(guest, clubsOnly)
                .map(room -> RoomSummary.of(room, guest, now))
                .toList());
    }

    @GetMapping("/api/rooms/{code}")
    Snapshot read(@PathVariable String code, HttpServletRequest request) {
        String guest = requests.guest(request);
        return snapshot(requests.room(request, code), guest);
    }

    @DeleteMapping("/api/rooms/{code}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String code, HttpServletRequest request) {
        rooms.delete(requests.ownedRoom(request, code).code()).join();
    }

    @GetMapping("/api/rooms/{code}/invitation")
    Invitation invitation(@PathVariable String code, HttpServletRequest request) {
        return new Invitation(requests.hostedRoom(request, code)
                .state()
                .part(HostChoices.class)
                .invitation());
    }

    /** A POST, so that the key stays out of addresses and logs. It changes nothing. */
    @PostMapping("/api/rooms/{code}/admission")
    Admission admission(@PathVariable String code, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        String key = requests.text(request, "key");
        RoomState state = requests.room(request, code).state();
        try {
            if (state.occupied(guest).isEmpty()) {
                Seating.requireAdmission(state, guest, key);
            }
            return new Admission(true, null);
        } catch (Refusal refusal) {
            return new Admission(false, refusal.code());
        }
    }

    @GetMapping("/api/rooms/{code}/rounds/{number}")
    void replay(
            @PathVariable String code,
            @PathVariable int number,
            @RequestParam @Nullable Long after,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Room room = requests.room(request, code);
        String reader = requests.guestIfKnown(request);
        replayWriter.write(() -> replays.page(room, number, after, reader), response);
    }

    @GetMapping("/api/rooms/{code}/rounds/{number}/review")
    CompletableFuture<Reviews.Review> review(
            @PathVariable String code, @PathVariable int number, HttpServletRequest request) {
        return reviews.of(
                requests.room(request, code), number, requests.guestIfKnown(request), requests.address(request));
    }

    private Snapshot snapshot(Room room, @Nullable String guest) {
        return Snapshot.of(
                room,
                Visibility.of(room, guest),
                services.presence().everywhere(room),
                services.clock().now().on(room.timeline()).millis());
    }
}

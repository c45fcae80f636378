package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tilerace.room.live.GuestRooms;
import tilerace.time.ServiceClock;
import tilerace.view.RoomSummary;

/** A guest's own rooms, on whatever device they ask from. */
@RestController
final class GuestRoomsController {
    private final GuestRooms guestRooms;
    private final RequestReader requests;
    private final ServiceClock clock;

    private record Summaries(List<RoomSummary> rooms) {}

    GuestRoomsController(GuestRooms guestRooms, RequestReader requests, ServiceClock clock) {
        this.guestRooms = guestRooms;
        this.requests = requests;
        this.clock = clock;
    }

    @GetMapping("/api/guests/me/rooms")
    Summaries list(@RequestParam(defaultValue = "false") boolean clubsOnly, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        long now = clock.millis();
        return new Summaries(guestRooms
                .of(guest, clubsOnly)
                .map(room -> RoomSummary.of(room, guest, now))
                .toList());
    }
}

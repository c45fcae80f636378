package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.limit.StorageQuota;
import tilerace.review.BoardHistory;
import tilerace.review.Reviews;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Challenges;
import tilerace.room.rules.Command;
import tilerace.text.ErrorCode;

/** Lets friends play the puzzle that someone has just finished, beside that player's board. */
@RestController
record ChallengeController(
        RoomManager rooms, ModeCatalog catalog, Reviews reviews, RequestReader requests, StorageQuota quota) {

    private record Created(String code) {}

    @PostMapping("/api/rooms/{code}/rounds/{number}/challenge")
    @ResponseStatus(HttpStatus.CREATED)
    Created create(@PathVariable String code, @PathVariable int number, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        String address = requests.address(request);
        quota.requireLeft(address);
        requests.countNewRoom(request);
        Room source = requests.room(request, code);
        Seat seat = source.state()
                .occupied(guest)
                .orElseThrow(() -> ErrorCode.NOT_PLAYING.because("seat").refusal());
        BoardHistory history =
                reviews.boardOf(source, number, seat.member(), address).join();

        String created = rooms.create(guest, Challenges.settingsFor(history.round(), catalog))
                .join()
                .code();
        requests.noteCodeAsKnown(request, created);
        Command repeat = new Challenges.Repeat(history.round(), seat.name(), history.boards());
        rooms.submit(created, guest, "repeat", quota.charging(address, created, repeat))
                .join();
        return new Created(created);
    }
}

package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.game.Daily;
import tilerace.game.Lists;
import tilerace.game.Move;
import tilerace.game.Status;
import tilerace.room.Room;
import tilerace.room.daily.DailyPlay;
import tilerace.room.daily.DailyPlays;
import tilerace.round.Round;
import tilerace.time.ServiceClock;

/** What a guest has played of the daily puzzles, and how everybody else did. */
@RestController
record DailyController(DailyPlays plays, RequestReader requests, ServiceClock clock) {
    // With fewer, the counts would say little, and could tell on one person.
    private static final int FEWEST_COMPARED = 10;

    private record Day(String series, String date, String room, int round, Status status, List<Move> moves) {}

    private record Days(List<Day> days) {}

    @GetMapping("/api/guests/me/days")
    Days days(HttpServletRequest request) {
        long now = clock.millis();
        return new Days(Lists.map(
                plays.of(requests.requireGuest(request)),
                play -> new Day(
                        play.puzzle().series(),
                        play.puzzle().date(),
                        play.room(),
                        play.round(),
                        play.status(now),
                        play.moves())));
    }

    /** A page keeps the solution covered for a viewer who did not play, so only they can say that they have looked. */
    @PostMapping("/api/rooms/{code}/seen")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void seen(@PathVariable String code, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        Room room = requests.room(request, code);
        Round round = room.state().round();
        Daily.Id puzzle = round == null || !round.over() ? null : round.puzzle().dailyId();
        if (round != null && puzzle != null) {
            long now = clock.millis();
            plays.note(
                    List.of(new DailyPlay(guest, puzzle, room.code(), round.number(), null, now)), now, clock.uptime());
        }
    }

    @GetMapping("/api/days/{series}/{date}")
    DailyPlays.Results results(@PathVariable String series, @PathVariable String date) {
        DailyPlays.Results results = plays.results(new Daily.Id(series, date));
        return results.players() < FEWEST_COMPARED ? new DailyPlays.Results(Map.of(), 0) : results;
    }
}

package tilerace.room.live;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import tilerace.game.Daily;
import tilerace.review.Results;
import tilerace.room.daily.DailyPlay;
import tilerace.room.daily.DailyPlays;

/** For tests of one room, whose guests have played nowhere else. */
final class NoDailyPlays implements DailyPlays {
    @Override
    public List<DailyPlay> find(Daily.Id puzzle, Collection<String> guests) {
        return List.of();
    }

    @Override
    public List<DailyPlay> of(String guest) {
        return List.of();
    }

    @Override
    public Results results(Daily.Id puzzle) {
        return new Results(Map.of(), 0);
    }

    @Override
    public void note(List<DailyPlay> plays, long now, long uptime) {}

    @Override
    public void expire(long uptime) {}
}

package tilerace.room.live;

import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import tilerace.room.daily.DailyPlays;
import tilerace.room.rules.RuleContext;
import tilerace.time.ServiceClock;

/**
 * What the rooms in memory share.
 *
 * @param readers where calls that wait for the database run
 */
public record RoomServices(
        RuleContext context,
        Journal journal,
        DailyPlays dailyPlays,

        Presence presence,
        ServiceClock clock,
        Executor readers,
        ScheduledExecutorService timers,
        RoomMemory memory) {}

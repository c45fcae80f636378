package tilerace.server;

import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tilerace.room.daily.DailyPlays;
import tilerace.room.live.JournalPoller;
import tilerace.room.live.RoomMaintenance;
import tilerace.stomp.Connections;
import tilerace.stomp.topic.Topics;
import tilerace.time.HeartbeatClock;

/** What every server does over and over, and how often. Spring starts these once the port is open. */
@Component
@EnableScheduling
record ScheduledTasks(
        HeartbeatClock clock,
        RoomMaintenance maintenance,
        JournalPoller journalPoller,
        DailyPlays dailyPlays,
        Connections connections,
        Topics topics) {
    @Scheduled(fixedDelay = 1000)
    void recordUptime() {
        clock.beat();
    }

    @Scheduled(fixedDelay = 1000)
    void maintainRooms() {
        maintenance.run();
    }

    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    void expireDailyPlays() {
        dailyPlays.expire(clock.uptime());
    }

    @Scheduled(fixedDelay = 1000)
    void pollJournal() {
        journalPoller.run();
    }

    @Scheduled(fixedDelay = 1000)
    void checkConnections() {
        connections.checkHealth();
    }

    @Scheduled(fixedDelay = 100)
    void publishNews() {
        topics.publishNews();
    }
}

package tilerace.server;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.ZoneId;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;
import tilerace.Application;
import tilerace.account.GuestData;
import tilerace.api.server.SiteOptions;
import tilerace.bot.Bots;
import tilerace.bot.MoveSender;
import tilerace.chat.Chats;
import tilerace.game.wordle.Shape;
import tilerace.guest.ClientAddresses;
import tilerace.guest.Generations;
import tilerace.guest.GuestCookie;
import tilerace.guest.Tokens;
import tilerace.limit.Heap;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;
import tilerace.limit.SharedQueue;
import tilerace.limit.StorageQuota;
import tilerace.migration.Migration;
import tilerace.review.Replays;
import tilerace.review.Results;
import tilerace.review.Reviews;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.daily.DailyPlays;
import tilerace.room.live.GuestRooms;
import tilerace.room.live.Journal;
import tilerace.room.live.JournalPoller;
import tilerace.room.live.Presence;
import tilerace.room.live.RoomListener;
import tilerace.room.live.RoomMaintenance;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomMemory;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.RuleContext;
import tilerace.room.vote.Ballots;
import tilerace.stomp.WriteBatch;
import tilerace.store.Database;
import tilerace.store.JdbcDailyPlays;
import tilerace.store.JdbcHeartbeats;
import tilerace.store.JdbcJournal;
import tilerace.store.JdbcMemberships;
import tilerace.store.SigningKey;
import tilerace.text.Refusals;
import tilerace.time.HeartbeatClock;
import tilerace.time.MachineClock;
import tilerace.view.BotFeed;
import tilerace.view.Json;
import tilerace.words.FileOptions;
import tilerace.words.WordLists;
import tools.jackson.databind.json.JsonMapper;

/** Builds the parts that know nothing of Spring, and joins them. Spring builds those that are made of other beans alone. */
@Configuration(proxyBeanMethods = false)
@Import({
    Ballots.class,
    Chats.class,
    GuestCookie.class,
    JournalPoller.class,
    Replays.class,
    Results.class,
    StorageQuota.class
})
final class Wiring {
    @Bean
    ModeCatalog catalog(Options options) {
        return new ModeCatalog(
                Application.modes(WordLists.load(
                        Shape.CLASSIC,
                        path(options.words()),
                        path(options.guesses()),
                        FileOptions.forServer(options.skipOtherLengths()))),
                Objects.requireNonNullElseGet(options.zone(), ZoneId::systemDefault));
    }

    @Bean
    Database database(Options options, Environment environment) {
        String url = environment.getProperty("spring.datasource.url", "");
        return url.isBlank()
                ? Migration.openSqlite(Path.of(options.dataDir()))
                : Migration.openPostgres(
                        url,
                        environment.getProperty("spring.datasource.username"),
                        environment.getProperty("spring.datasource.password"));
    }

    @Bean
    JdbcJournal journal(Database database, ExecutorService completions, StorageQuota quota) {
        return new JdbcJournal(database, task -> completions.execute(() -> WriteBatch.gather(task)), quota::stored);
    }

    @Bean
    MachineClock machineClock() {
        return MachineClock.system();
    }

    @Bean
    HeartbeatClock clock(Database database, MachineClock machine) {
        return new HeartbeatClock(new JdbcHeartbeats(database), machine);
    }

    @Bean
    RuleContext context(ModeCatalog catalog, Options options, Limits limits) {
        return new RuleContext(
                catalog, new SecureRandom(), options.hostGrace(), limits.botsPerRoom(), limits.seatsPerRound());
    }

    @Bean
    RoomServices services(
            RuleContext context,
            Journal journal,
            DailyPlays dailyPlays,
            HeartbeatClock clock,
            ExecutorService readers,
            ScheduledExecutorService timers) {
        return new RoomServices(
                context,
                journal,
                dailyPlays,
                new Presence(),
                clock,
                readers,
                timers,
                new RoomMemory(Heap.ROOMS.bytes()));
    }

    @Bean
    RoomManager roomManager(RoomServices services, StorageQuota quota, ScheduledExecutorService botThread) {
        RoomManager rooms = new RoomManager(services);
        RuleContext context = services.context();
        Bots bots = new Bots(new Bots.Context(
                settings -> context.catalog().mode(settings).game(),
                mover(rooms, quota),
                botThread,
                services.clock(),
                context.random()));
        rooms.listen(new BotFeed(services.presence(), bots));
        rooms.listen(new RoomListener() {
            @Override
            public void unloaded(String code) {
                quota.forget(code);
            }
        });
        return rooms;
    }

    /** Several nodes may play one bot. They give its move the same id, so it counts once. */
    private static MoveSender mover(RoomManager rooms, StorageQuota quota) {
        return (code, bot, move, round, version) -> rooms.submitWithoutVisit(
                        code, bot, round + "." + version, (draft, guest) -> {
                            quota.admitBot(code);
                            new Rounds.Move(move, round, version).decide(draft, guest);
                        })
                .handle((seq, failure) -> Optional.ofNullable(failure).map(Refusals::behind));
    }

    @Bean
    RoomMaintenance maintenance(RoomManager rooms, RoomServices services, Limits limits) {
        return new RoomMaintenance(rooms, services, limits.roomIdle(), limits.roomRetention(), limits.roomsInMemory());
    }

    @Bean
    DailyPlays dailyPlays(Database database) {
        return new JdbcDailyPlays(database);
    }

    @Bean
    GuestData dailyPlaysOfGuests(Database database) {
        return new JdbcDailyPlays(database)::deleteFor;
    }

    @Bean
    GuestRooms guestRooms(Database database, Journal journal) {
        return new GuestRooms(new JdbcMemberships(database), journal, Heap.LISTED_ROOMS.bytes());
    }

    @Bean
    Reviews reviews(Journal journal, ModeCatalog catalog, ExecutorService reviewThread) {
        return new Reviews(journal, catalog, new SharedQueue(reviewThread, Threads.WAITING_REVIEWS / 2)::of);
    }

    @Bean
    Tokens tokens(Database database, Generations generations) {
        return new Tokens(SigningKey.of(database), generations);
    }

    @Bean
    RateLimits rateLimits(Limits limits, MachineClock machine, RoomManager rooms) {
        return RateLimits.of(limits, machine, rooms::bytesOf);
    }

    @Bean
    ClientAddresses addresses(SiteOptions site) {
        return new ClientAddresses(site.trustedProxies());
    }

    @Bean
    Json json(Limits limits) {
        return new Json(limits.jsonDepth());
    }

    /** HTTP answers are written as the socket's messages are. */
    @Bean
    JsonMapper jsonMapper(Json json) {
        return json.mapper();
    }

    private static @Nullable Path path(@Nullable String option) {
        return option == null || option.isBlank() ? null : Path.of(option);
    }
}

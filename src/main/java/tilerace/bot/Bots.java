package tilerace.bot;

import static java.util.Objects.requireNonNull;

import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tilerace.game.Game;
import tilerace.game.Settings;
import tilerace.view.BotFeed;
import tilerace.view.Snapshot;

/** Every bot that is playing on this node. They think on one thread of their own, away from the rooms'. */
public final class Bots implements BotFeed.Viewer {
    private final Context context;
    private final Set<String> roomsWithBots = ConcurrentHashMap.newKeySet();
    // Only a room's latest views wait, so bots that fall behind get slower and take no more memory.
    private final Map<String, Views> unseen = new ConcurrentHashMap<>();
    private final Map<String, Map<String, BotPlayer>> playing = new HashMap<>();

    /** What all bots share. */
    public record Context(
            Function<Settings, Game> games,
            MoveSender mover,
            ScheduledExecutorService thread,
            InstantSource clock,
            RandomGenerator random) {}

    private record Views(Supplier<Map<String, Snapshot>> byBot, boolean awake) {}

    public Bots(Context context) {
        this.context = context;
    }

    @Override
    public void show(String code, Supplier<Map<String, Snapshot>> views, boolean awake) {
        roomsWithBots.add(code);
        queue(code, new Views(views, awake));
    }

    @Override
    public void dismiss(String code) {
        if (roomsWithBots.remove(code)) {
            queue(code, new Views(Map::of, false));
        }
    }

    private void queue(String code, Views views) {
        if (unseen.put(code, views) == null && !context.thread().isShutdown()) {
            context.thread().execute(() -> update(code, requireNonNull(unseen.remove(code))));
        }
    }

    private void update(String code, Views views) {
        Map<String, Snapshot> byBot = views.byBot().get();
        Map<String, BotPlayer> bots = playing.computeIfAbsent(code, key -> new HashMap<>());
        // A whole round may have ended, and the next begun, since the last views that were seen.
        bots.values().removeIf(bot -> !bot.staysFor(byBot));
        byBot.forEach((id, view) -> bots.computeIfAbsent(id, key -> new BotPlayer(context, id, view))
                .see(view, views.awake()));
        if (bots.isEmpty()) {
            playing.remove(code);
        }
    }
}

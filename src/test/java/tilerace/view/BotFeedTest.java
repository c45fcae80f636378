package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.wordle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tilerace.game.Skill;
import tilerace.room.live.Presence;
import tilerace.room.rules.Seating;

class BotFeedTest {
    @Test
    void aBotIsShownItsOwnViewAndWhetherSomebodyIsThere() {
        var round = wordle("spill")
                .run(HOST, new Seating.AddBot(Skill.HARD))
                .playedBy(ANA)
                .play(ANA, "hello");
        var presence = new Presence();
        List<Map<String, Snapshot>> shown = new ArrayList<>();
        List<Boolean> watchedEachTime = new ArrayList<>();
        var feed = new BotFeed(presence, new BotFeed.Viewer() {
            @Override
            public void show(String code, Supplier<Map<String, Snapshot>> latest, boolean watched) {
                Map<String, Snapshot> views = latest.get();
                shown.add(views);
                watchedEachTime.add(watched);
            }

            @Override
            public void dismiss(String code) {
                show(code, Map::of, false);
            }
        });

        feed.presenceChanged(round.room());
        presence.arrive(round.room().code(), SPECTATOR);
        feed.changed(round.room(), null, round.room());
        feed.unloaded(round.room().code());
        feed.presenceChanged(round.end().room());

        assertThat(shown).extracting(Map::size).containsExactly(1, 1, 0, 0);
        assertThat(watchedEachTime).startsWith(false, true);
        assertThat(shown.get(1).toString()).contains("AAPCA").doesNotContain("hello", "spill");
    }
}

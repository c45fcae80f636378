package tilerace.bot;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.Skill;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.Table;
import tilerace.room.live.Presence;
import tilerace.room.rules.Seating;
import tilerace.testkit.CapturedLog;
import tilerace.testkit.ManualScheduler;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.view.BotFeed;

/** Bots on a thread that the test runs by hand. */
class BotsTest {
    private final Table table = Table.bridge("UDD", "pace", "race")
            .seat(Table.ANA)
            .run(Table.HOST, new Seating.AddBot(Skill.HARD))
            .start();
    private final ManualScheduler thread = new ManualScheduler(Instant.ofEpochMilli(table.now()));
    private final Presence presence = new Presence();
    private final List<Integer> roundsMovedIn = new ArrayList<>();
    private Optional<Refusal> answer = Optional.empty();
    private final MoveSender sender = (code, bot, move, round, version) -> {
        roundsMovedIn.add(round);
        return completedFuture(answer);
    };
    private final BotFeed feed = new BotFeed(
            presence, new Bots(new Bots.Context(settings -> new BridgeGame(), sender, thread, thread, new Random(1))));

    @BeforeEach
    void watch() {
        presence.arrive(table.room().code(), Table.ANA);
    }

    @Test
    void onlyARoomsLatestViewWaitsEvenAcrossRounds() {
        feed.presenceChanged(table.room());
        thread.advance(Duration.ofMinutes(1));

        for (int round = 2; round <= 50; round++) {
            feed.presenceChanged(table.end().room());
            feed.presenceChanged(table.start().room());
        }

        assertThat(thread.waiting()).isOne();
        thread.advance(Duration.ofMinutes(1));
        assertThat(roundsMovedIn).containsExactly(1, 50);
    }

    @Test
    void aBotWhoseMoveIsRefusedIsLoggedOnceAndTriesAgain() {
        answer = Optional.of(ErrorCode.BAD_REQUEST.refusal());
        try (CapturedLog log = new CapturedLog(BotPlayer.class)) {
            feed.presenceChanged(table.room());
            thread.advance(Duration.ofMinutes(1));

            assertThat(roundsMovedIn).hasSizeBetween(5, 15);
            assertThat(log.lines())
                    .singleElement()
                    .asString()
                    .contains(table.room().code());
        }
    }

    @ParameterizedTest
    @CsvSource({"race, 0", "battle, 1"})
    void withNobodyThereABotMovesOnlyIfItsOwnClockRuns(String pace, int moves) {
        Table words = Table.wordle("spill", "pace", pace)
                .seat(Table.ANA)
                .run(Table.HOST, new Seating.AddBot(Skill.HARD))
                .start();
        var bots = new Bots(new Bots.Context(
                settings -> words.catalog().mode(settings).game(), sender, thread, thread, new Random(1)));

        new BotFeed(new Presence(), bots).presenceChanged(words.room());
        thread.advance(Duration.ofMinutes(1));

        assertThat(roundsMovedIn).hasSize(moves);
    }

    @Test
    void aBotWaitsEquallyLongOnEveryNode() {
        List<Instant> movedAt = new ArrayList<>();
        MoveSender timed = (code, bot, move, round, version) -> {
            movedAt.add(thread.instant());
            return completedFuture(Optional.empty());
        };
        for (int node = 1; node <= 3; node++) {
            var bots =
                    new Bots(new Bots.Context(settings -> new BridgeGame(), timed, thread, thread, new Random(node)));
            new BotFeed(presence, bots).presenceChanged(table.room());
        }

        thread.advance(Duration.ofMinutes(1));

        assertThat(movedAt).hasSize(3).containsOnly(movedAt.get(0));
    }

    @Test
    void aMoveThatCameTooLateIsNoNews() {
        answer = Optional.of(ErrorCode.STALE.because("board").refusal());
        try (CapturedLog log = new CapturedLog(BotPlayer.class)) {
            feed.presenceChanged(table.room());
            thread.advance(Duration.ofMinutes(1));

            assertThat(roundsMovedIn).hasSize(1);
            assertThat(log.lines()).isEmpty();
        }
    }
}

package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.RiggedGames.ownWord;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tilerace.game.Board;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.deal.OwnWords;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.SetWord;
import tilerace.game.wordle.deal.WordList;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Command;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.round.Round;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/** Plays a drawn room to the end of its round, series, day or week, through a restart, with nobody ending it. */
final class PlayThrough {
    private static final int MOST_STEPS = 400;
    private static final Duration DOWNTIME = Duration.ofMinutes(1);

    private final MixedPlay play;
    private final Table table;
    private final Random random;
    private final Runnable check;
    private final Settings settings;
    private final boolean asynchronous;

    /** {@code check} runs after each step. */
    PlayThrough(MixedPlay play, Runnable check) {
        this.play = play;
        this.table = play.table();
        this.random = play.random();
        this.check = check;
        settings = state().settings();
        asynchronous = RoomSettings.asynchronous(settings);
    }

    /** The audience is seated only if the room allows it. */
    void run(boolean audience) {
        seat(audience);
        supplyWords();
        if (!state().playing()) {
            table.start();
        }
        table.afterSeconds(2);
        move(false);
        assertThat(state().playing()).as("the round runs at the restart").isTrue();
        restart();

        int rounds = Math.max(1, settings.get(RoomSettings.ROUNDS));
        boolean restartedBetweenRounds = false;
        for (int step = 0; roundsEnded() < rounds; step++) {
            assertThat(step).as("steps, in %s", table.seenBy(HOST)).isLessThan(MOST_STEPS);
            supplyWords();
            if (!state().playing() && !restartedBetweenRounds) {
                restart();
                restartedBetweenRounds = true;
            } else if (table.seen().onTurn().isEmpty()
                    || table.seenBy(HOST).at("/round/startsAt").asLong() > table.now()) {
                table.after(asynchronous ? Duration.ofDays(1) : Duration.ofSeconds(2));
            } else if (state().players().get(0).details() != null && random.nextBoolean()) {
                // Where players have clocks of their own, good moves alone would never end the round.
                table.afterSeconds(20);
            } else {
                move(random.nextInt(4) > 0);
            }
            check.run();
        }
    }

    private void seat(boolean audience) {
        Object seating = settings.values().get("seating");
        table.configure("seating", "open");
        table.online(HOST, ANA, BEN);
        boolean allowed = !asynchronous
                && !table.catalog().mode(settings).dealer().dealsSeveral(settings)
                && settings.values().get("audienceSees").equals("rivals");
        if (audience && allowed) {
            run(HOST, new Audience.AddAudience());
        } else if (audience) {
            assertThat(table.refusal(HOST, new Audience.AddAudience())).isEqualTo("BAD_SETTINGS");
        }
        // The smallest room has three seats.
        for (String guest : audience ? List.of(HOST, ANA) : List.of(HOST, ANA, BEN)) {
            run(guest, new Seating.Join(play.newName(), null));
        }
        table.configure("seating", seating);
    }

    private void supplyWords() {
        boolean korean = settings.values().get("language").equals("ko");
        Object source = settings.values().get("word");
        if (source.equals("list") && state().part(WordList.class).words().isEmpty()) {
            run(
                    HOST,
                    new PutList(Stream.generate(() -> ownWord(play.newWord(korean), "a meaning"))
                            .limit(3)
                            .toList()));
        } else if (source.equals("set")
                && state().part(OwnWords.class).waiting().isEmpty()) {
            run(random.nextBoolean() ? HOST : ANA, new SetWord(play.newWord(korean), "a hint"));
        }
    }

    /** A series is always paused for it, and a single round half of the time. */
    private void restart() {
        boolean pause = settings.get(RoomSettings.ROUNDS) > 0 || (!asynchronous && random.nextBoolean());
        if (pause) {
            run(HOST, new Rounds.Pause());
        }
        table.restartAfter(DOWNTIME);
        check.run();
        if (pause) {
            table.after(Duration.ofHours(1));
            run(HOST, new Rounds.Resume());
        }
    }

    private void move(boolean right) {
        List<String> onTurn = table.seen().onTurn();
        String mover = onTurn.get(random.nextInt(onTurn.size()));
        Round round = state().round();
        try {
            if (!(round.puzzle().first() instanceof Word)) {
                table.play(
                        mover,
                        step(
                                state().seat(mover).orElseThrow().player().board(),
                                round.puzzle().solution().solution(),
                                right));
            } else {
                table.play(mover, play.guess(mover, right));
            }
        } catch (Refusal refusal) {
            assertThat(right)
                    .as("a right move was refused with %s", refusal.code())
                    .isFalse();
            assertThat(refusal.code()).isIn(ErrorCode.NOT_IN_DICTIONARY, ErrorCode.HARD_MODE);
        }
    }

    private static String step(Board board, String bridge, boolean right) {
        if (board.status() == Status.FALLEN) {
            return "R";
        }
        boolean up = bridge.charAt(board.moves().size()) == 'U';
        return up == right ? "U" : "D";
    }

    private long roundsEnded() {
        return table.journal().stream()
                .flatMap(commit -> commit.changes().stream())
                .filter(change -> change.cause().endsRound())
                .count();
    }

    private void run(String guest, Command command) {
        table.run(guest, command);
        check.run();
    }

    private RoomState state() {
        return table.room().state();
    }
}

package tilerace.game.chat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import tilerace.game.Lists;
import tilerace.room.Part;
import tilerace.room.RoomState;

/**
 * The points of a room's chatters.
 *
 * @param scores the one who scored last comes last
 * @param scoredAt when the latest round that gave points began
 */
public record ChatScores(List<Score> scores, long scoredAt) implements Part {

    static final ChatScores NONE = new ChatScores(List.of(), 0);
    static final int CHATTERS_KEPT = 1000;

    private static final int FOR_SOLVING = 10;
    private static final int MOST_FOR_PLACES = 5;
    private static final int NEVER_FORGOTTEN = 100;
    private static final int LEADERS = 10;
    private static final Duration BETWEEN_STREAMS = Duration.ofHours(4);

    public record Score(Chatter by, int stream, int allTime) {}

    /** All that is shown. It is a part of its own because every round's start stores the shown parts again. */
    public record Leaders(List<Score> stream, List<Score> allTime) implements Part {
        @Override
        public Map<String, Object> shown() {
            return Map.of("chatTables", new Tables(placed(stream, Score::stream), placed(allTime, Score::allTime)));
        }

        Leaders without(Predicate<Chatter> banned) {
            return new Leaders(others(stream, banned), others(allTime, banned));
        }
    }

    private record Tables(List<Leader> stream, List<Leader> allTime) {}

    private record Leader(int place, String name, int points) {}

    /** The room with other scores, and with their leaders. */
    static RoomState changed(RoomState state, UnaryOperator<ChatScores> change) {
        ChatScores before = state.parts().find(ChatScores.class).orElse(NONE);
        ChatScores next = change.apply(before);
        return next.equals(before)
                ? state
                : state.with(next)
                        .with(new Leaders(
                                best(next.scores, Score::stream, LEADERS), best(next.scores, Score::allTime, LEADERS)));
    }

    /** A round that starts hours after the last points belongs to a new stream. */
    ChatScores at(long startsAt) {
        return startsAt - scoredAt > BETWEEN_STREAMS.toMillis() ? forNewStream() : this;
    }

    ChatScores forNewStream() {
        return new ChatScores(Lists.map(scores, score -> new Score(score.by(), 0, score.allTime())), scoredAt);
    }

    ChatScores without(Predicate<Chatter> banned) {
        return new ChatScores(others(scores, banned), scoredAt);
    }

    private static List<Score> others(List<Score> scores, Predicate<Chatter> banned) {
        return scores.stream().filter(score -> !banned.test(score.by())).toList();
    }

    /** With the points for a finished word: one for each place that somebody turned green first, and more for solving. */
    ChatScores after(ChatWord board, long startsAt) {
        Map<Chatter, Integer> earned = new LinkedHashMap<>();
        board.found().stream()
                .map(ChatWord.Found::by)
                .filter(Objects::nonNull)
                .forEach(by -> earned.merge(by, 1, (had, one) -> Math.min(MOST_FOR_PLACES, had + one)));
        if (board.solver() != null) {
            earned.put(board.solver(), FOR_SOLVING);
        }
        List<Score> next = new ArrayList<>(scores);
        earned.forEach((by, points) -> {
            Score had = next.stream()
                    .filter(score -> score.by().user().equals(by.user()))
                    .findFirst()
                    .orElse(new Score(by, 0, 0));
            next.remove(had);
            next.add(new Score(by, had.stream() + points, had.allTime() + points));
        });
        return earned.isEmpty() ? this : new ChatScores(withinLimit(next), startsAt);
    }

    /** Forgets those who have not scored for longest, so that a newcomer can build up points, but never the best. */
    private static List<Score> withinLimit(List<Score> scores) {
        List<Score> best = best(scores, Score::allTime, NEVER_FORGOTTEN);
        List<Score> forgotten = scores.stream()
                .filter(score -> !best.contains(score))
                .limit(Math.max(0, scores.size() - CHATTERS_KEPT))
                .toList();
        return scores.stream().filter(score -> !forgotten.contains(score)).toList();
    }

    private static List<Leader> placed(List<Score> best, ToIntFunction<Score> points) {
        List<Integer> totals = Lists.map(best, points::applyAsInt);
        return Lists.map(best, score -> {
            int total = points.applyAsInt(score);
            return new Leader(totals.indexOf(total) + 1, score.by().name(), total);
        });
    }

    private static List<Score> best(List<Score> scores, ToIntFunction<Score> points, int most) {
        return scores.stream()
                .filter(score -> points.applyAsInt(score) > 0)
                .sorted(Comparator.comparingInt(points).reversed())
                .limit(most)
                .toList();
    }
}

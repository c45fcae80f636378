package tilerace.game.battle;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.round.Clocks;
import tilerace.round.Player;

/**
 * A player's clock, and their place in the fight. Its times are milliseconds of play, so a pause or an outage moves
 * only {@code origin}.
 *
 * @param origin when the round would have started, had it never been interrupted
 * @param until when the clock runs out, or when it last did
 * @param gain what the last guess added to the clock, which is negative if it failed a word
 * @param hit the latest one taken
 */
@RecordBuilder
public record Life(
        long origin,
        int until,
        int suddenDeath,
        boolean down,
        boolean alone,
        int ringPlace,
        @Nullable String target,
        int gain,
        @Nullable Hit hit,
        List<Fall> falls)
        implements Player.Details, LifeBuilder.With {

    /** A player who goes down this soon after a hit was knocked down by it. */
    private static final int CREDIT_MILLIS = 30_000;

    public record Hit(String by, int millis, int count) {}

    public record Fall(@Nullable String by, int millis) {}

    record Shown(
            @Nullable Long lifeEndsAt,
            @Nullable Long suddenDeathAt,
            @Nullable Boolean down,
            int ringPlace,
            @Nullable String target,
            @Nullable Integer gainMillis,
            @Nullable Hit hit,
            List<Fall> falls) {}

    static Life of(Player player) {
        return (Life) requireNonNull(player.details());
    }

    /** How long the round has been played at a time on the server's clock. */
    int played(long now) {
        return (int) Math.max(0, now - origin);
    }

    /** Whether the clock has run out for the second time, after which there is no way back. */
    boolean spent() {
        return falls.size() > 1;
    }

    Life hitBy(String hunter, int at) {
        return withHit(new Hit(hunter, at, hit == null ? 1 : hit.count() + 1));
    }

    Life fallen(int at) {
        int stoodSince = falls.isEmpty() ? -1 : falls.get(0).millis();
        String by = hit != null && hit.millis() > stoodSince && at - hit.millis() <= CREDIT_MILLIS ? hit.by() : null;
        return withDown(true).withUntil(at).withFalls(Lists.plus(falls, new Fall(by, at)));
    }

    @Override
    public long deadline() {
        return down ? Clocks.NEVER : origin + until;
    }

    @Override
    public Life postponed(long millis) {
        return withOrigin(origin + millis);
    }

    @Override
    public Life withGuests(UnaryOperator<String> renamed) {
        return withTarget(target == null ? null : renamed.apply(target))
                .withHit(hit == null ? null : new Hit(renamed.apply(hit.by()), hit.millis(), hit.count()))
                .withFalls(Lists.map(
                        falls, fall -> fall.by() == null ? fall : new Fall(renamed.apply(fall.by()), fall.millis())));
    }

    @Override
    public Record shown(boolean open) {
        return new Shown(
                open && !down ? Long.valueOf(deadline()) : null,
                open ? Long.valueOf(origin + suddenDeath) : null,
                (down && !spent()) ? true : null,
                ringPlace,
                target,
                gain == 0 ? null : gain,
                hit,
                falls);
    }
}

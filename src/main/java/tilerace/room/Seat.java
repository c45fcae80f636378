package tilerace.room;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tilerace.game.Skill;
import tilerace.round.Player;

/**
 * A guest's, or a bot's, place in a room.
 *
 * @param since the event at which they last sat down, which says who is longest seated
 * @param left they have gone, and the seat stays only to show their board
 * @param skill set for a bot
 * @param player their part in the current or last round, if they have a board in it
 * @param team from 1, in a room with teams
 * @param sanction set if the name is not their own choice
 * @param wordReady whether a word that they set is waiting
 * @param claims absent for nearly every seat, so read it with {@link #claimed}
 */
public record Seat(
        String id,
        String name,
        long since,
        int score,
        boolean left,
        @Nullable Skill skill,
        @Nullable ClubRecord record,
        @Nullable Player player,
        @Nullable Integer team,
        @Nullable Sanction sanction,
        boolean wordReady,
        @Nullable Claims claims) {

    private static final String KICKED_NAME = "Removed player";

    /** The id of the one seat that viewers play by voting. No guest's id is like it. */
    public static final String AUDIENCE = "audience";

    public static Seat fresh(String id, String name, long since, @Nullable Skill skill) {
        return new Seat(id, name, since, 0, false, skill, null, null, null, null, false, null);
    }

    public boolean bot() {
        return skill != null;
    }

    public boolean audience() {
        return id.equals(AUDIENCE);
    }

    /** A guest, rather than a seat that the server plays. */
    public boolean person() {
        return !bot() && !audience();
    }

    public Seat retaken(String newName, long seq) {
        return new Seat(
                id,
                newName,
                left ? seq : since,
                score,
                false,
                skill,
                record,
                player,
                team,
                sanction,
                wordReady,
                claims);
    }

    public Seat vacated() {
        return new Seat(id, name, since, score, true, skill, record, player, team, sanction, wordReady, claims);
    }

    public Seat withScore(int total) {
        return new Seat(id, name, since, total, left, skill, record, player, team, sanction, wordReady, claims);
    }

    public Seat withRecord(ClubRecord next) {
        return new Seat(id, name, since, score, left, skill, next, player, team, sanction, wordReady, claims);
    }

    /** Every move passes every seat through this, and those that stay the same object compare at once. */
    public Seat withPlayer(@Nullable Player next) {
        return Objects.equals(next, player)
                ? this
                : new Seat(id, name, since, score, left, skill, record, next, team, sanction, wordReady, claims);
    }

    public Seat withTeam(@Nullable Integer next) {
        return new Seat(id, name, since, score, left, skill, record, player, next, sanction, wordReady, claims);
    }

    public Seat renamed(String given) {
        return named(given, Sanction.RENAMED);
    }

    /** Without its name, and without anything that it has won. */
    public Seat kicked() {
        return named(KICKED_NAME, Sanction.KICKED).withScore(0).withPlayer(player == null ? null : player.ranked(null));
    }

    public Seat named(String next, @Nullable Sanction why) {
        return new Seat(id, next, since, score, left, skill, record, player, team, why, wordReady, claims);
    }

    public Seat withWordReady(boolean ready) {
        return new Seat(id, name, since, score, left, skill, record, player, team, sanction, ready, claims);
    }

    public Claims claimed() {
        return claims == null ? Claims.NONE : claims;
    }

    public Seat withClaims(Claims next) {
        return new Seat(
                id,
                name,
                since,
                score,
                left,
                skill,
                record,
                player,
                team,
                sanction,
                wordReady,
                next.equals(Claims.NONE) ? null : next);
    }

    /** The name, score, record and team, as another guest's seat. */
    public Seat givenTo(String guest, long seq) {
        Seat heir = fresh(guest, name, seq, null)
                .named(name, sanction)
                .withScore(score)
                .withTeam(team);
        return record == null ? heir : heir.withRecord(record);
    }
}

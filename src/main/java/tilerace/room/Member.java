package tilerace.room;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Feat;
import tilerace.game.Skill;

/**
 * What belongs to one person, or one bot, in a room. It outlasts their seat, and ends with their class.
 *
 * @param id its own, which stays the same when it passes to another guest
 * @param guest who holds it. The protocol knows a member by this id.
 * @param name empty for a guest who was kicked without ever having a seat
 * @param renamed the host gave the name
 * @param feats what they have done in this game night, for its awards
 * @param team from 1, in a room with teams
 * @param skill set for a bot
 * @param pin set for a pupil on the roster, who takes this member with it on any device
 */
@RecordBuilder
public record Member(
        long id,
        String guest,
        String name,
        boolean renamed,
        int score,
        List<Feat> feats,
        @Nullable Integer team,
        @Nullable ClubRecord record,
        @Nullable Skill skill,
        @Nullable Kick kick,
        @Nullable String pin)
        implements MemberBuilder.With {

    /** The id of the one seat that viewers play by voting. No guest's id is like it. */
    public static final String AUDIENCE = "audience";

    private static final String HIDDEN_NAME = "Removed player";
    private static final String ERASED_NAME = "Deleted player";

    /** A kicked member may not sit. Their name and score are only hidden, so that lifting the kick restores them. */
    public enum Kick {
        FROM_SEAT,
        WHILE_AWAY,
        /** They may not sit, but nothing is hidden. */
        SEAT_ONLY
    }

    public static Member fresh(long id, String guest, String name) {
        return new Member(id, guest, name, false, 0, List.of(), null, null, null, null, null);
    }

    /** Without anything that says who they were. Their results stay, since the others' ranks depend on them. */
    public Member erased() {
        return withName(ERASED_NAME).withRenamed(false).withPin(null);
    }

    public boolean wasErased() {
        return name.equals(ERASED_NAME);
    }

    /** Whether the owner has erased them, which unlike deleting oneself also takes them out of the results. */
    public boolean struckOff() {
        return hidden() && wasErased();
    }

    public boolean pupil() {
        return pin != null;
    }

    /** The id that stands for a guest while no device holds this member. No guest's id is like it. */
    public static String nobody(long id) {
        return "seat" + id;
    }

    /** Whether a guest holds it, unlike a bot, the audience, or a pupil who is between devices. */
    public boolean held() {
        return person() && !guest.equals(nobody(id));
    }

    public Member scoredFromZero() {
        return withScore(0).withFeats(List.of());
    }

    /** A guest, rather than a seat that the server plays. */
    public boolean person() {
        return skill == null && !guest.equals(AUDIENCE);
    }

    public boolean hidden() {
        return kick != null && kick != Kick.SEAT_ONLY;
    }

    public String shownName() {
        return hidden() ? HIDDEN_NAME : name;
    }

    /** Whether forgetting them would lose nothing that they have earned, and nothing that the host has decided. */
    boolean passerBy() {
        return score == 0 && !renamed && kick == null && (record == null || record.played() == 0);
    }
}

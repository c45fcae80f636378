package tilerace.room;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;

/** The host's renames and kicks. They outlast a seat, so that coming back, or an old replay, can't restore a name. */
public record Sanctions(List<Entry> entries, List<Grant> grants) {
    public static final Sanctions NONE = new Sanctions(List.of(), List.of());
    // The lists are stored whole at each change, so they must not grow for ever.
    private static final int KEPT = 500;

    /**
     * @param name the name that the host gave; or for a kick the one that it took away, if the guest had a seat
     * @param score the score that a kick took away
     */
    public record Entry(
            String guest, Sanction sanction, @Nullable String name, int score) {
        boolean is(String whose, Sanction which) {
            return guest.equals(whose) && sanction == which;
        }
    }

    /** A seat passed to another guest at that event, and what is done about them now reaches its past too. */
    public record Grant(String from, String to, long seq) {}

    public Sanctions {
        grants = Objects.requireNonNullElse(grants, List.of());
    }

    public Optional<Entry> find(String guest, Sanction sanction) {
        return entries.stream().filter(entry -> entry.is(guest, sanction)).findFirst();
    }

    public Sanctions with(Entry entry) {
        return new Sanctions(
                Lists.plusUpTo(KEPT, without(entry.guest(), entry.sanction()).entries(), entry), grants);
    }

    public Sanctions with(Grant grant) {
        return new Sanctions(entries, Lists.plusUpTo(KEPT, grants, grant));
    }

    public Sanctions without(String guest, Sanction sanction) {
        return new Sanctions(
                entries.stream().filter(entry -> !entry.is(guest, sanction)).toList(), grants);
    }

    /** For when everybody starts from zero, so that lifting a kick brings back no older score. */
    public Sanctions withoutScores() {
        return new Sanctions(
                entries.stream()
                        .map(entry -> new Entry(entry.guest(), entry.sanction(), entry.name(), 0))
                        .toList(),
                grants);
    }

    /** The guest whose seat this has since become, which is its own unless it was granted to another. */
    public String ownerOf(Seat seat) {
        String owner = seat.id();
        for (Grant grant : grants) {
            if (grant.from().equals(owner) && grant.seq() > seat.since()) {
                owner = grant.to();
            }
        }
        return owner;
    }

    /** A stored change, as it is shown now. */
    public Change applyTo(Change change) {
        List<Seat> seats = change.seats().stream().map(this::applyTo).toList();
        return change.withSeats(change.cause().endsRound() ? Ranks.closedUp(seats) : seats);
    }

    /** A seat from any time, as it is shown now. */
    public Seat applyTo(Seat seat) {
        String owner = ownerOf(seat);
        if (find(owner, Sanction.KICKED)
                .or(() -> find(seat.id(), Sanction.KICKED))
                .isPresent()) {
            return seat.kicked();
        }
        return find(owner, Sanction.RENAMED).map(Entry::name).map(seat::renamed).orElse(seat);
    }
}

package tilerace.teaching;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.room.Pupil;
import tilerace.text.ErrorCode;
import tilerace.text.Names;

/** A roster that a guest keeps, so that its pupils have the same PINs in every room. */
public record SavedClass(String id, String name, List<Pupil> pupils) {

    /** From a request's {@code {name, pupils: [{name, pin?}]}}. */
    public static SavedClass read(String id, Map<String, @Nullable Object> body, RandomGenerator random) {
        if (!(body.get("name") instanceof String name)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("name", "string");
        }
        List<Pupil> pupils = Pupil.read(body.get("pupils"), random);
        if (pupils.isEmpty()) {
            throw ErrorCode.BAD_REQUEST.because("noPupils").refusal();
        }
        return new SavedClass(id, Names.acceptSavedName(name), pupils);
    }

    /** Follows the PINs that were renewed when a room's roster changed. Other changes are that room's own. */
    SavedClass withRenewedPins(List<Pupil> before, List<Pupil> after) {
        return new SavedClass(
                id,
                name,
                Lists.map(
                        pupils,
                        pupil -> after.stream()
                                .filter(now ->
                                        before.contains(pupil) && now.name().equals(pupil.name()))
                                .filter(now -> pupils.stream()
                                        .noneMatch(other -> other.pin().equals(now.pin())))
                                .findFirst()
                                .orElse(pupil)));
    }

    /** A room's roster with the changes that this class has had since {@code earlier}. The room keeps its own changes. */
    List<Pupil> changedSince(SavedClass earlier, List<Pupil> roster) {
        List<Pupil> listed = pupils.stream()
                .filter(pupil -> roster.contains(pupil) || !earlier.pupils.contains(pupil))
                .toList();
        Stream<Pupil> roomsOwn = roster.stream()
                .filter(pupil -> !earlier.pupils.contains(pupil))
                .filter(pupil -> listed.stream()
                        .noneMatch(
                                other -> other.pin().equals(pupil.pin()) || Names.alike(other.name(), pupil.name())));
        return Stream.concat(listed.stream(), roomsOwn).toList();
    }
}

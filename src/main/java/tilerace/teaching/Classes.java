package tilerace.teaching;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tilerace.room.Pupil;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Command;
import tilerace.room.rules.Pupils;
import tilerace.text.ErrorCode;
import tilerace.time.ServiceClock;

/** Keeps a saved class and its open rooms in step, so that a pupil has one PIN and a renewed one stops working. */
@Component
public record Classes(Library library, TeacherRooms teacherRooms, RoomManager rooms, ServiceClock clock) {
    private static final Duration LESSON_OPEN_FOR = Duration.ofDays(1);

    /** The rooms change first. If one fails, the class is as it was, and saving it again finishes the work. */
    public void save(String guest, SavedClass saved) {
        library.findClass(guest, saved.id())
                .filter(earlier -> !earlier.pupils().equals(saved.pupils()))
                .ifPresent(earlier -> openRooms(guest, saved.id())
                        .forEach(code -> rooms.submit(
                                        code, guest, UUID.randomUUID().toString(), following(earlier, saved))
                                .join()));
        library.save(guest, saved);
    }

    /** Call when the owner has replaced a room's roster. */
    public void followRenewedPins(RoomState before, List<Pupil> after) {
        for (SavedClass saved : library.classes(before.owner())) {
            SavedClass renewed = saved.withRenewedPins(Roster.classList(before), after);
            if (!renewed.equals(saved)) {
                save(before.owner(), renewed);
            }
        }
    }

    /** Of the class's latest page of rooms. */
    private List<String> openRooms(String guest, String classId) {
        return teacherRooms
                .page(guest, classId, 0, room -> isOpen(room) ? List.of(room.code()) : List.<String>of())
                .rooms()
                .stream()
                .flatMap(entry -> entry.room().stream())
                .toList();
    }

    private boolean isOpen(Room room) {
        return room.state().settings().get(RoomSettings.CHALLENGE)
                ? room.state().playing()
                : clock.millis() - room.at() < LESSON_OPEN_FOR.toMillis();
    }

    private static Command following(SavedClass earlier, SavedClass saved) {
        return (draft, guest) -> {
            List<Pupil> roster = Roster.classList(draft.state());
            List<Pupil> changed = saved.changedSince(earlier, roster);
            if (changed.size() > Pupil.MOST_IN_A_CLASS) {
                throw ErrorCode.TOO_LARGE.because("pupils").refusal(Pupil.MOST_IN_A_CLASS, changed.size());
            }
            // The room may have gone on to another class, or have no roster any more.
            if (roster.stream().anyMatch(earlier.pupils()::contains) && !changed.equals(roster)) {
                new Pupils.PutRoster(changed).decide(draft, guest);
            }
        };
    }
}

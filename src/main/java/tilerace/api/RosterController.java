package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.account.NameEraser;
import tilerace.limit.StorageQuota;
import tilerace.review.Results;
import tilerace.room.Member;
import tilerace.room.Pupil;
import tilerace.room.Room;
import tilerace.room.Roster;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Pupils;
import tilerace.teaching.Classes;
import tilerace.text.ErrorCode;

/** A room's pupils, for its owner. */
@RestController
record RosterController(
        RoomManager rooms,
        RoomServices services,
        StorageQuota quota,
        NameEraser names,
        Classes classes,
        Results results,
        RequestReader requests) {

    private record ClassList(List<Pupil> pupils) {}

    @PutMapping("/api/rooms/{code}/roster")
    ClassList put(@PathVariable String code, HttpServletRequest request) {
        Room room = requests.ownedRoom(request, code);
        List<Pupil> pupils = Pupil.read(
                requests.body(request).get("pupils"), services.context().random());
        rooms.runAsOwner(room, quota.charging(requests.address(request), room.code(), new Pupils.PutRoster(pupils)));
        classes.followRenewedPins(room.state(), pupils);
        return new ClassList(pupils);
    }

    @GetMapping("/api/rooms/{code}/roster")
    ClassList get(@PathVariable String code, HttpServletRequest request) {
        return new ClassList(Roster.classList(requests.ownedRoom(request, code).state()));
    }

    /** A tablet's id may stand for a pupil in each class, so {@code round} says which class is meant. */
    @DeleteMapping("/api/rooms/{code}/pupils/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void erase(
            @PathVariable String code,
            @PathVariable String id,
            @RequestParam @Nullable Integer round,
            HttpServletRequest request) {
        Room room = requests.ownedRoom(request, code);
        Member member =
                results.member(room, round, id).filter(Member::person).orElseThrow(ErrorCode.NO_SUCH_PLAYER::refusal);
        rooms.runAsOwner(room, new Pupils.StrikeOff(member.id()));
        names.eraseMembers(room.code(), Set.of(member.id()));
    }
}

package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.limit.StorageQuota;
import tilerace.room.live.RoomServices;
import tilerace.teaching.Classes;
import tilerace.teaching.Lessons;
import tilerace.teaching.Library;
import tilerace.teaching.SavedClass;
import tilerace.teaching.SavedList;
import tilerace.teaching.TeacherRooms;
import tilerace.text.ErrorCode;
import tilerace.view.Json;
import tilerace.view.RoomSummary;

/** A teacher's saved lists and classes, and the rooms that are made from them. */
@RestController
record TeachingController(
        Library library,
        Classes classes,
        Lessons lessons,
        TeacherRooms teacherRooms,
        RoomServices services,
        StorageQuota quota,
        RequestReader requests) {

    private record SavedLists(List<SavedList.Summary> lists) {}

    private record SavedClasses(List<SavedClass> classes) {}

    private record Created(String code) {}

    @GetMapping("/api/guests/me/lists")
    SavedLists lists(HttpServletRequest request) {
        return new SavedLists(library.lists(requests.requireGuest(request)));
    }

    @GetMapping("/api/guests/me/lists/{id}")
    SavedList list(@PathVariable String id, HttpServletRequest request) {
        return library.list(requests.requireGuest(request), id);
    }

    @PutMapping("/api/guests/me/lists/{id}")
    SavedList.Summary putList(@PathVariable String id, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        SavedList list = requests.file(request, unused -> SavedList.read(id, charged(request)));
        library.save(guest, list);
        return list.summary();
    }

    @DeleteMapping("/api/guests/me/lists/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteList(@PathVariable String id, HttpServletRequest request) {
        library.deleteList(requests.requireGuest(request), id);
    }

    @GetMapping("/api/guests/me/classes")
    SavedClasses savedClasses(HttpServletRequest request) {
        return new SavedClasses(library.classes(requests.requireGuest(request)));
    }

    @PutMapping("/api/guests/me/classes/{id}")
    SavedClass putClass(@PathVariable String id, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        SavedClass saved =
                SavedClass.read(id, charged(request), services.context().random());
        classes.save(guest, saved);
        return saved;
    }

    @DeleteMapping("/api/guests/me/classes/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteClass(@PathVariable String id, HttpServletRequest request) {
        library.deleteClass(requests.requireGuest(request), id);
    }

    @PostMapping("/api/guests/me/lessons")
    @ResponseStatus(HttpStatus.CREATED)
    Created openLesson(HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        requests.countNewRoom(request);
        String listId = requests.text(request, "listId");
        if (listId == null) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("listId", "string");
        }
        Map<String, @Nullable Object> settings = Json.asObject(
                        Objects.requireNonNullElse(requests.body(request).get("settings"), Map.of()))
                .orElseThrow(() -> ErrorCode.BAD_REQUEST.because("field").refusal("settings", "{…}"));
        var order = new Lessons.Order(listId, requests.text(request, "classId"), settings);
        String code = requests.file(request, unused -> lessons.open(guest, requests.address(request), order));
        requests.noteCodeAsKnown(request, code);
        return new Created(code);
    }

    @GetMapping("/api/guests/me/lessons")
    TeacherRooms.Page<RoomSummary> ownLessons(
            @RequestParam @Nullable String classId,
            @RequestParam(defaultValue = "0") int from,
            HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        long now = services.clock().millis();
        return teacherRooms.page(guest, classId, Math.max(0, from), room -> RoomSummary.of(room, guest, now));
    }

    /** The body, which counts against the storage of the sender's address. */
    private Map<String, @Nullable Object> charged(HttpServletRequest request) {
        quota.spend(requests.address(request), requests.bytes(request).length);
        return requests.body(request);
    }
}

package tilerace.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.servlet.http.HttpServletRequest;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.admin.DiskUse;
import tilerace.admin.NewRooms;
import tilerace.admin.OperatorKeys;
import tilerace.admin.OperatorOptions;
import tilerace.admin.RoomSearch;
import tilerace.admin.Usage;
import tilerace.guest.ClientAddresses;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Unlist;
import tilerace.text.Codes;
import tilerace.text.ErrorCode;

/** The operator's routes. Without an admin key they don't exist. */
@RestController
@RequestMapping("/api/admin")
@Conditional(OperatorOptions.HasAdminKey.class)
record AdminController(
        OperatorKeys keys,
        Usage usage,
        DiskUse storage,
        RoomSearch search,
        NewRooms newRooms,
        RoomManager rooms,
        RequestReader requests) {

    private static final Logger LOG = LoggerFactory.getLogger(AdminController.class);

    private record Status(@JsonUnwrapped Usage.Report usage, DiskUse.Report storage, boolean open) {}

    /** Spring calls this before every route of this controller. */
    @ModelAttribute
    void requireKey(HttpServletRequest request) {
        keys.requireAdmin(request.getHeader(HttpHeaders.AUTHORIZATION), requests.address(request));
    }

    @GetMapping("/status")
    Status status() {
        return new Status(usage.report(), storage.report(), newRooms.open());
    }

    @GetMapping("/rooms")
    RoomSearch.Page list(
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "false") boolean inUse,
            @RequestParam(defaultValue = "false") boolean listed,
            @RequestParam(defaultValue = "") String after) {
        return search.find(q, inUse, listed, after);
    }

    @DeleteMapping("/rooms/{code}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String code, HttpServletRequest request) {
        String room = Codes.room(code);
        rooms.delete(room).join();
        log(request, "deleted room " + room);
    }

    @PostMapping("/rooms/{code}/unlist")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unlist(@PathVariable String code, HttpServletRequest request) {
        String room = Codes.room(code);
        rooms.submit(room, "server", UUID.randomUUID().toString(), new Unlist()).join();
        log(request, "took room " + room + " off the public list");
    }

    @PostMapping("/new-rooms")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void allowNewRooms(HttpServletRequest request) {
        if (!(requests.body(request).get("open") instanceof Boolean open)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("open", "true, false");
        }
        newRooms.setOpen(open);
        log(request, (open ? "opened" : "closed") + " the server to new rooms");
    }

    private void log(HttpServletRequest request, String action) {
        LOG.info("The operator at {} {}.", ClientAddresses.readable(requests.address(request)), action);
    }
}

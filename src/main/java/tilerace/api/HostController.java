package tilerace.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.time.ZoneId;
import java.util.List;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tilerace.guest.Languages;
import tilerace.review.Results;
import tilerace.review.ResultsCsv;
import tilerace.room.Room;
import tilerace.room.live.StorageFailure;
import tilerace.text.Refusal;

/** What only those who run a room may read: the owner its results, and the host who was kicked. */
@RestController
record HostController(Results results, RequestReader requests) {

    private record Kicked(List<KickedGuest> kicked) {}

    private record KickedGuest(String id, @Nullable String name) {}

    @GetMapping("/api/rooms/{code}/results")
    Results.Page results(
            @PathVariable String code,
            @RequestParam @Nullable Integer before,
            @RequestParam @Nullable Integer limit,
            HttpServletRequest request) {
        Room room = requests.ownedRoom(request, code);
        return limit == null ? results.page(room, before) : results.page(room, before, limit);
    }

    @GetMapping("/api/rooms/{code}/results.csv")
    void export(
            @PathVariable String code,
            @RequestParam(defaultValue = "false") boolean semicolons,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Room room = requests.ownedRoom(request, code);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"tilerace-" + room.code() + ".csv\"");
        ZoneId zone = room.state().settings().zone();
        try {
            ResultsCsv.write(
                    results.all(room),
                    zone,
                    Languages.of(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)),
                    semicolons ? ';' : ',',
                    new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8)));
        } catch (StorageFailure | Refusal failure) {
            abandon(request, response, failure);
            throw failure;
        }
    }

    /** A file that stops half way must not look whole, so the connection is cut if any of it has gone out. */
    private static void abandon(HttpServletRequest request, HttpServletResponse response, Throwable failure) {
        if (response.isCommitted()) {
            ServletContextRequest.getServletContextRequest(request)
                    .getServletChannel()
                    .abort(failure);
        } else {
            response.resetBuffer();
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        }
    }

    @GetMapping("/api/rooms/{code}/kicked")
    Kicked kicked(@PathVariable String code, HttpServletRequest request) {
        return new Kicked(requests.hostedRoom(request, code).state().members().stream()
                .filter(member -> member.kick() != null && !member.struckOff())
                .map(member -> new KickedGuest(member.guest(), member.name().isEmpty() ? null : member.name()))
                .toList());
    }
}

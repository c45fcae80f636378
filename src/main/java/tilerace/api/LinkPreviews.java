package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tilerace.api.server.SiteOptions;
import tilerace.guest.Languages;
import tilerace.room.Room;
import tilerace.text.Refusal;
import tilerace.time.ServiceClock;
import tilerace.view.RoomSummary;

/** Finds the preview for a page's address. */
@Component
record LinkPreviews(RequestReader requests, SiteOptions site, ServiceClock clock) {
    // The code, without what a chat app took in after it.
    private static final Pattern ROOM_PAGE = Pattern.compile("/r/([A-Za-z0-9]+)");
    // The page is worth more than its preview.
    private static final long PATIENCE_MILLIS = 1000;

    /** The page's title and Open Graph tags. */
    String headFor(HttpServletRequest request) {
        return room(request)
                .map(this::preview)
                .orElseGet(() -> LinkPreview.ofSite(Languages.of(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE))))
                .tags(root(request));
    }

    private LinkPreview preview(Room room) {
        RoomSummary summary = RoomSummary.of(room, room.state().owner(), clock.millis());
        return room.state().seatsArePrivate() ? LinkPreview.ofHomework(summary) : LinkPreview.of(summary);
    }

    /** A wrong code counts against its address. Past the limit, right and wrong codes get the same plain page. */
    private Optional<Room> room(HttpServletRequest request) {
        Matcher page = ROOM_PAGE.matcher(request.getServletPath());
        if (!page.lookingAt()) {
            return Optional.empty();
        }
        try {
            return requests.roomUnvisited(request, page.group(1))
                    .handle((room, failure) -> Optional.ofNullable(room))
                    .completeOnTimeout(Optional.empty(), PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        } catch (Refusal refused) {
            return Optional.empty();
        }
    }

    /** Only {@code public-url} can tell of a prefix that a proxy adds. */
    private String root(HttpServletRequest request) {
        return site.publicRoot()
                .orElseGet(() -> (site.reachedOverTls(request) ? "https://" : "http://")
                        + request.getHeader(HttpHeaders.HOST) + "/");
    }
}

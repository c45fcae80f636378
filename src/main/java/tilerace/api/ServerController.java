package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tilerace.admin.DiskUse;
import tilerace.admin.OperatorOptions;
import tilerace.api.server.SiteOptions;
import tilerace.guest.ClientAddresses;
import tilerace.limit.Limits;
import tilerace.room.live.RoomMaintenance;

/** What the pages need to know about this server. */
@RestController
record ServerController(
        SiteOptions site, ServerProperties server, OperatorOptions operator, Limits limits, DiskUse storage) {

    private record ServerInfo(@Nullable String publicUrl) {}

    /** What the page about stored data can't know by itself. */
    private record Privacy(@Nullable String contact, long roomSeconds, long longLivedRoomSeconds, int backupDays) {}

    @GetMapping("/api/server/privacy")
    Privacy privacy() {
        long seconds = limits.roomRetention().toSeconds();
        return new Privacy(
                operator.contact(),
                seconds,
                Math.max(seconds, RoomMaintenance.LONG_RETENTION.toSeconds()),
                storage.backups());
    }

    /** The machine's address on its own network is no business of a stranger's. */
    @GetMapping("/api/server")
    ServerInfo serverInfo(HttpServletRequest request) {
        boolean mayKnow = site.publicUrl() != null || ClientAddresses.fromThisMachine(request);
        return new ServerInfo(
                mayKnow
                        ? site.addressForFriends(server.getAddress(), request.getLocalPort())
                                .orElse(null)
                        : null);
    }
}

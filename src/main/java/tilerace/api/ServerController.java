package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tilerace.api.server.SiteOptions;
import tilerace.guest.ClientAddresses;

/** What the pages need to know about this server. */
@RestController
record ServerController(SiteOptions site, ServerProperties server) {

    private record ServerInfo(@Nullable String publicUrl) {}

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

package tilerace.api.server;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import tilerace.guest.ClientAddresses;
import tilerace.limit.RateLimits;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/** What every request passes first: the security headers, the origin check, and the limit for its address. */
@Component
final class SecurityFilter extends OncePerRequestFilter {
    private static final Pattern HOST = Pattern.compile("[\\w.-]+(:\\d+)?");
    private static final Pattern OVERLAY = Pattern.compile("/r/[^/]+/overlay");
    private static final Pattern CHANNEL = Pattern.compile("(^|&)twitch=\\w");
    private static final String TWITCH_CHAT = "wss://irc-ws.chat.twitch.tv";
    // Not TRACE above all, which a servlet answers by repeating the request's headers, token and all.
    private static final List<String> METHODS = List.of("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS");

    private final SiteOptions site;
    private final ClientAddresses addresses;
    private final RateLimits rateLimits;
    private final ProblemResponses problems;

    SecurityFilter(SiteOptions site, ClientAddresses addresses, RateLimits rateLimits, ProblemResponses problems) {
        this.site = site;
        this.addresses = addresses;
        this.rateLimits = rateLimits;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String path = request.getServletPath();
        String host = Objects.requireNonNullElse(request.getHeader(HttpHeaders.HOST), "");
        // A socket keeps its handshake's headers for as long as it lives, and has no use for these.
        if (!path.equals("/ws")) {
            response.setHeader("Content-Security-Policy", policy(host, readsTwitch(request)));
            response.setHeader("X-Content-Type-Options", "nosniff");
            response.setHeader("Referrer-Policy", "no-referrer");
        }
        if (!METHODS.contains(request.getMethod())) {
            response.setHeader(HttpHeaders.ALLOW, String.join(", ", METHODS));
            problems.refused(HttpStatus.METHOD_NOT_ALLOWED.value(), request, response);
            return;
        }
        if (path.startsWith("/actuator/") && !path.equals("/actuator/health")) {
            problems.refused(HttpStatus.NOT_FOUND.value(), request, response);
            return;
        }
        if (path.equals("/ws") || path.startsWith("/api/")) {
            try {
                response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
                requireOwnOrigin(request.getHeader(HttpHeaders.ORIGIN), host);
                rateLimits.requests().spend(addresses.of(request));
            } catch (Refusal refusal) {
                problems.refused(refusal, request, response);
                return;
            }
        }
        chain.doFilter(request, response);
    }

    /** Only an overlay whose address names a channel may. */
    private static boolean readsTwitch(HttpServletRequest request) {
        return OVERLAY.matcher(request.getServletPath()).matches()
                && request.getQueryString() != null
                && CHANNEL.matcher(request.getQueryString()).find();
    }

    /** Older Safari does not count a WebSocket as 'self'. */
    private static String policy(String host, boolean readsTwitch) {
        String sockets = HOST.matcher(host).matches() ? " ws://" + host + " wss://" + host : "";
        return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'"
                + sockets
                + (readsTwitch ? " " + TWITCH_CHAT : "")
                + "; worker-src 'self' blob:; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
    }

    /** Programs send no origin. */
    private void requireOwnOrigin(@Nullable String origin, String host) {
        if (origin != null && !site.admits(origin, host)) {
            throw ErrorCode.FORBIDDEN_ORIGIN.refusal();
        }
    }
}

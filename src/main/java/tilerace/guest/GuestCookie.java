package tilerace.guest;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;
import tilerace.text.ErrorCode;

/**
 * Brings a guest back after their browser has cleared the page's storage, as Safari does after a week away. The
 * cookie is signed apart from the token, so neither can be used as the other.
 */
public final class GuestCookie {
    // The longest that browsers keep a cookie.
    private static final Duration LIFETIME = Duration.ofDays(400);

    private final Tokens tokens;
    private final String name;

    public GuestCookie(Tokens tokens) {
        this.tokens = tokens;
        // Cookies ignore ports, and the server can't know its prefix, so two servers on one host need two names.
        this.name = "tilerace-" + tokens.signature("cookie.name").substring(0, 8);
    }

    /** Sets or renews it. */
    public void set(Credential guest, boolean secure, HttpServletResponse response) {
        ResponseCookie cookie = ResponseCookie.from(name, valueFor(guest))
                .httpOnly(true)
                .sameSite("Strict")
                .secure(secure)
                .path("/")
                .maxAge(LIFETIME)
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }

    /** The guest whose cookie came with the request. */
    public Credential resume(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, name);
        return tokens.requireCurrent(Tokens.verified(
                cookie == null ? "" : cookie.getValue(), this::valueFor, ErrorCode.UNAUTHENTICATED.because("cookie")));
    }

    private String valueFor(Credential guest) {
        return guest.text() + "." + tokens.signature("resume." + guest.text());
    }
}

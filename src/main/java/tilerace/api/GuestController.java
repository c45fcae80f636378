package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Objects;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tilerace.account.Accounts;
import tilerace.api.server.SiteOptions;
import tilerace.guest.Credential;
import tilerace.guest.GuestCookie;
import tilerace.guest.Tokens;
import tilerace.limit.RateLimits;

/** Who a guest is: becoming one, coming back as one, and ending one. */
@RestController
record GuestController(
        Tokens tokens,
        GuestCookie cookie,
        Accounts accounts,
        RateLimits rateLimits,
        RequestReader requests,
        SiteOptions site) {

    private record Identity(String id) {}

    @PostMapping("/api/guests")
    @ResponseStatus(HttpStatus.CREATED)
    Tokens.Guest create(HttpServletRequest request, HttpServletResponse response) {
        rateLimits.guests().spend(requests.address(request));
        return signIn(tokens.newGuest(), request, response);
    }

    @PostMapping("/api/guests/resume")
    Tokens.Guest resume(HttpServletRequest request, HttpServletResponse response) {
        return signIn(cookie.resume(request), request, response);
    }

    @GetMapping("/api/guests/me")
    Identity me(HttpServletRequest request, HttpServletResponse response) {
        return new Identity(
                signIn(requests.credential(request), request, response).id());
    }

    @PostMapping("/api/guests/me/reset")
    Tokens.Guest reset(HttpServletRequest request, HttpServletResponse response) {
        return signIn(accounts.reset(counted(request), requests.text(request, "transfer")), request, response);
    }

    @GetMapping("/api/guests/me/deletion")
    Accounts.Deletion deletion(HttpServletRequest request) {
        return accounts.deletion(counted(request).guest());
    }

    @DeleteMapping("/api/guests/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(HttpServletRequest request) {
        accounts.delete(counted(request));
    }

    @PostMapping("/api/guests/me/transfer")
    @ResponseStatus(HttpStatus.CREATED)
    Accounts.Transfer newTransfer(HttpServletRequest request) {
        return accounts.newTransfer(counted(request));
    }

    @PostMapping("/api/guests/transfer")
    Tokens.Guest transfer(HttpServletRequest request, HttpServletResponse response) {
        return signIn(accounts.transfer(code(request)), request, response);
    }

    @GetMapping("/api/guests/me/recovery")
    Accounts.Recovery recovery(HttpServletRequest request) {
        return accounts.recovery(requests.requireGuest(request));
    }

    @PostMapping("/api/guests/me/recovery")
    @ResponseStatus(HttpStatus.CREATED)
    Accounts.Recovery newRecoveryCode(HttpServletRequest request) {
        return accounts.newRecoveryCode(counted(request).guest(), requests.text(request, "current"));
    }

    @PostMapping("/api/guests/recover")
    Tokens.Guest recover(HttpServletRequest request, HttpServletResponse response) {
        return signIn(accounts.recover(code(request)), request, response);
    }

    /** The sender of a request that stores a row or reads many, within their address's limit. */
    private Credential counted(HttpServletRequest request) {
        rateLimits.accounts().spend(requests.address(request));
        return requests.credential(request);
    }

    private String code(HttpServletRequest request) {
        rateLimits.accounts().spend(requests.address(request));
        return Objects.requireNonNullElse(requests.text(request, "code"), "");
    }

    private Tokens.Guest signIn(Credential guest, HttpServletRequest request, HttpServletResponse response) {
        cookie.set(guest, site.reachedOverTls(request), response);
        return tokens.issue(guest);
    }
}

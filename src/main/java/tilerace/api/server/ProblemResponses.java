package tilerace.api.server;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tilerace.guest.Languages;
import tilerace.limit.Limits;
import tilerace.room.live.StorageFailure;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;
import tilerace.view.Json;

/** Every HTTP error, as {@code application/problem+json} in the caller's language. */
@RestController
@RestControllerAdvice
record ProblemResponses(Json json, Limits limits, ClientPage page) implements ErrorController {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemResponses.class);

    private record Problem(String title, int status, ErrorCode code, String detail) {}

    @ExceptionHandler
    void failed(Exception failure, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof IOException || response.isCommitted()) {
            // The caller has gone, or never finished its request.
            response.setStatus(HttpStatus.BAD_REQUEST.value());
        } else if (cause instanceof NoResourceFoundException && page.wantedBy(request)) {
            page.send(HttpStatus.NOT_FOUND, request, response);
        } else if (cause instanceof ErrorResponse error) {
            error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            refused(error.getStatusCode().value(), request, response);
        } else if (cause instanceof HttpException malformed) {
            refused(malformed.getCode(), request, response);
        } else if (cause instanceof MethodArgumentTypeMismatchException mismatch) {
            String takes = mismatch.getRequiredType() == boolean.class ? "true, false" : "integer";
            refused(ErrorCode.BAD_REQUEST.because("field").refusal(mismatch.getName(), takes), request, response);
        } else {
            if (!(cause instanceof Refusal
                    || cause instanceof StorageFailure
                    || cause instanceof RejectedExecutionException)) {
                LOG.error("A request failed", failure);
            }
            refused(Refusals.behind(failure), request, response);
        }
    }

    /** Where the container sends the errors that no controller raised. */
    @RequestMapping("/error")
    void forwarded(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Object status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE);
        refused(status instanceof Integer code ? code : HttpStatus.NOT_FOUND.value(), request, response);
    }

    /** Answers a request that never reached a servlet: a malformed one, or one that is too large. */
    boolean rejectedByJetty(Request request, Response response, Callback callback) {
        HttpStatus status = known(response.getStatus());
        Refusal refusal = status == HttpStatus.CONTENT_TOO_LARGE
                ? ErrorCode.TOO_LARGE.refusal(BodyLimit.of(request, limits))
                : refusalOf(status);
        byte[] problem = encode(status, refusal, request.getHeaders().get(HttpHeaders.ACCEPT_LANGUAGE));
        response.getHeaders().put(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.write(true, ByteBuffer.wrap(problem), callback);
        return true;
    }

    void refused(int status, HttpServletRequest request, HttpServletResponse response) throws IOException {
        write(known(status), refusalOf(known(status)), request, response);
    }

    private static HttpStatus known(int status) {
        return Objects.requireNonNullElse(HttpStatus.resolve(status), HttpStatus.BAD_REQUEST);
    }

    private Refusal refusalOf(HttpStatus status) {
        return switch (status) {
            case NOT_FOUND -> ErrorCode.NOT_FOUND.refusal();
            case CONTENT_TOO_LARGE ->
                ErrorCode.TOO_LARGE.refusal(limits.bodySize().toBytes());
            case TOO_MANY_REQUESTS -> ErrorCode.RATE_LIMITED.refusal();
            case INTERNAL_SERVER_ERROR, SERVICE_UNAVAILABLE -> ErrorCode.UNAVAILABLE.refusal();
            default -> ErrorCode.BAD_REQUEST.refusal();
        };
    }

    void refused(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        write(statusOf(refusal), refusal, request, response);
    }

    static HttpStatus statusOf(Refusal refusal) {
        return switch (refusal.code()) {
            case UNAUTHENTICATED -> HttpStatus.UNAUTHORIZED;
            case NOT_HOST, NOT_OWNER, NOT_YOUR_LIST, NOT_YOUR_ROUND, FORBIDDEN_ORIGIN, HOST_KEY -> HttpStatus.FORBIDDEN;
            case NO_SUCH_ROOM, NO_SUCH_ROUND, NO_SUCH_PLAYER, NOT_FOUND -> HttpStatus.NOT_FOUND;
            case ROUND_RUNNING -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.BAD_REQUEST;
        };
    }

    private void write(HttpStatus status, Refusal refusal, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (status == HttpStatus.UNAUTHORIZED) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        response.getOutputStream().write(encode(status, refusal, request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)));
    }

    private byte[] encode(HttpStatus status, Refusal refusal, @Nullable String languages) {
        String detail = refusal.message(Languages.of(languages));
        return json.encode(new Problem(status.getReasonPhrase(), status.value(), refusal.code(), detail));
    }
}

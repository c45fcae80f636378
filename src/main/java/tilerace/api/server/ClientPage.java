package tilerace.api.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.autoconfigure.web.WebProperties;
import org.springframework.core.io.Resource;
import org.springframework.core.io.ResourceLoader;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tilerace.text.ErrorCode;

/** The web client's one HTML page, whose script draws whatever the address names. */
@Component
public final class ClientPage {
    private static final String BASE = "<base href=\"./\">";

    private static final String TITLE = "<title>Tilerace</title>";

    private final Resource index;

    ClientPage(WebProperties web, ResourceLoader resources) {
        this.index = resources.getResource(web.getResources().getStaticLocations()[0] + "index.html");
    }

    /** Whether a browser is opening this address as a page. Programs, and all of the API, get JSON. */
    boolean wantedBy(HttpServletRequest request) {
        String accept = request.getHeader(HttpHeaders.ACCEPT);
        return accept != null
                && accept.startsWith(MediaType.TEXT_HTML_VALUE)
                && !request.getServletPath().startsWith("/api/")
                && index.exists();
    }

    public void send(HttpStatus status, HttpServletRequest request, HttpServletResponse response) throws IOException {
        send(status, TITLE, request, response);
    }

    /**
     * The page finds the root by a relative path, so it works under any prefix that a proxy adds.
     *
     * @param head HTML that takes the place of the page's title
     */
    public void send(HttpStatus status, String head, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // A build may leave the client out.
        if (!index.exists()) {
            throw ErrorCode.NOT_FOUND.refusal();
        }
        int depth = (int) request.getServletPath().chars().filter(c -> c == '/').count() - 1;
        String base = depth <= 0 ? BASE : BASE.replace("./", "../".repeat(depth));
        response.setStatus(status.value());
        response.setContentType(new MediaType(MediaType.TEXT_HTML, UTF_8).toString());
        response.setHeader(HttpHeaders.CACHE_CONTROL, CacheControl.noCache().getHeaderValue());
        response.getOutputStream()
                .write(index.getContentAsString(UTF_8)
                        .replace(BASE, base)
                        .replace(TITLE, head)
                        .getBytes(UTF_8));
    }
}

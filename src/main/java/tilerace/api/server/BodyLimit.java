package tilerace.api.server;

import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import tilerace.guest.ClientAddresses;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;
import tilerace.words.RoomList;

/** How large a request's body may be. Only a word list may exceed the usual limit, at a limited rate. */
record BodyLimit(RateLimits rateLimits, ClientAddresses addresses) {
    private static final Pattern WORD_LIST = Pattern.compile("/api/rooms/[^/]+/words");

    static long of(Request request, Limits limits) {
        return isWordList(request) ? RoomList.MOST_BYTES : limits.bodySize().toBytes();
    }

    private static boolean isWordList(String method, @Nullable String path) {
        return HttpMethod.PUT.is(method)
                && path != null
                && WORD_LIST.matcher(path).matches();
    }

    private static boolean isWordList(Request request) {
        String path = request.getHttpURI().getPath();
        return isWordList(request.getMethod(), path) || "/api/words/preview".equals(path);
    }

    /** Counts a body before it is read, and holds memory for it until it is answered. Throws if it is refused. */
    void admit(Request request, Limits limits) {
        String address = addresses.of(request);
        long bytes = request.getLength() < 0 ? of(request, limits) : request.getLength();
        if (isWordList(request)) {
            rateLimits.wordListBytes().spend(address, bytes);
        }
        Runnable giveBack = rateLimits.bodies().take(address, bytes);
        Request.addCompletionListener(request, failure -> giveBack.run());
    }
}

package tilerace.api.server;

import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import tilerace.guest.ClientAddresses;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;
import tilerace.text.Refusal;
import tilerace.words.RoomList;

/** How large a request's body may be. Only a word list may exceed the usual limit, at a limited rate. */
record BodyLimit(RateLimits rateLimits, ClientAddresses addresses) {
    private static final Pattern WORD_LIST = Pattern.compile("/api/rooms/[^/]+/words");

    static long of(Request request, Limits limits) {
        return isWordList(request) ? RoomList.MOST_BYTES : limits.bodySize().toBytes();
    }

    static boolean isWordList(String method, @Nullable String path) {
        return HttpMethod.PUT.is(method)
                && path != null
                && WORD_LIST.matcher(path).matches();
    }

    private static boolean isWordList(Request request) {
        return isWordList(request.getMethod(), request.getHttpURI().getPath());
    }

    /** Counts a list before it is read, so that the rate limit also bounds what unfinished uploads hold in memory. */
    boolean admits(Request request) {
        if (!isWordList(request)) {
            return true;
        }
        String address = addresses.of(request);
        try {
            long bytes = request.getLength() < 0 ? RoomList.MOST_BYTES : request.getLength();
            rateLimits.wordListBytes().spend(address, Math.max(1, bytes));
            return true;
        } catch (Refusal tooMany) {
            return false;
        }
    }
}

package tilerace.api.server;

import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Request;
import tilerace.guest.ClientAddresses;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;
import tilerace.words.RoomList;

/** How large a request's body may be. Only a word list and a chat's messages may exceed the usual limit, at a limited rate. */
record BodyLimit(RateLimits rateLimits, ClientAddresses addresses) {
    private static final Pattern WORD_LIST = Pattern.compile("/api/rooms/[^/]+/words|/api/guests/me/lists/[^/]+");
    private static final Pattern PREVIEW = Pattern.compile("/api/words/preview");
    private static final Pattern CHAT = Pattern.compile("/api/rooms/[^/]+/chat");
    private static final int MOST_CHAT_BYTES = 512 * 1024;

    static long of(Request request, Limits limits) {
        if (isChat(request)) {
            return MOST_CHAT_BYTES;
        }
        return isWordList(request) ? RoomList.MOST_BYTES : limits.bodySize().toBytes();
    }

    private static boolean isWordList(Request request) {
        return is(request, HttpMethod.PUT, WORD_LIST) || is(request, HttpMethod.POST, PREVIEW);
    }

    private static boolean isChat(Request request) {
        return is(request, HttpMethod.POST, CHAT);
    }

    private static boolean is(Request request, HttpMethod method, Pattern route) {
        String path = request.getHttpURI().getPath();
        return method.is(request.getMethod())
                && path != null
                && route.matcher(path).matches();
    }

    /** Counts a body before it is read, and holds memory for it until it is answered. Throws if it is refused. */
    void admit(Request request, Limits limits) {
        String address = addresses.of(request);
        long bytes = request.getLength() < 0 ? of(request, limits) : request.getLength();
        if (isWordList(request)) {
            rateLimits.wordListBytes().spend(address, bytes);
        } else if (isChat(request)) {
            rateLimits.chatBytes().spend(address, Math.max(1, bytes));
        }
        Runnable giveBack = rateLimits.bodies().take(address, bytes);
        Request.addCompletionListener(request, failure -> giveBack.run());
    }
}

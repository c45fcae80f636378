package tilerace.api.server;

import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.ThreadLimitHandler;
import tilerace.guest.ClientAddresses;

/**
 * Lets each address have a few requests served at once; its others wait, on no thread. A servlet's thread blocks while
 * its answer goes unread, so without this one caller could hold them all.
 */
final class ThreadsPerAddress extends ThreadLimitHandler {
    private final ClientAddresses addresses;

    ThreadsPerAddress(ClientAddresses addresses, int threads, Handler next) {
        this.addresses = addresses;
        setThreadLimit(threads);
        setHandler(next);
    }

    @Override
    protected String getRemoteIP(Request request) {
        return addresses.of(request);
    }
}

package tilerace.stomp.socket;

import java.io.IOException;
import java.nio.channels.Selector;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;

/**
 * Lets messages gather on a busy server, since waking for each one costs more than reading several together. A quiet
 * server never waits, and neither does one that is falling behind.
 */
final class GatheringSelector extends ManagedSelector {
    private static final int BUSY_SOCKETS = 3;
    private static final int BEHIND_SOCKETS = 64;
    private static final int MOST_GATHER_MILLIS = 5;

    private int lastReady;

    GatheringSelector(SelectorManager manager, int id) {
        super(manager, id);
    }

    @Override
    protected int select(Selector selector) throws IOException {
        if (lastReady >= BUSY_SOCKETS && lastReady < BEHIND_SOCKETS) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.min(lastReady, MOST_GATHER_MILLIS)));
        }
        lastReady = super.select(selector);
        return lastReady;
    }
}

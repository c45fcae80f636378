package tilerace.stomp.socket;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Executor;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Scheduler;

/** Jetty's usual connector, with {@link GatheringSelector}s, and a {@link WebSocketEndPoint} for each socket. */
final class WebSocketConnector extends ServerConnector {
    // After a restart everyone reconnects at once, and one who finds the queue full waits a second or more to retry.
    private static final int ACCEPT_QUEUE = 4096;

    WebSocketConnector(ServerConnector usual) {
        super(usual.getServer(), usual.getConnectionFactories().toArray(ConnectionFactory[]::new));
        setHost(usual.getHost());
        setPort(usual.getPort());
        setIdleTimeout(usual.getIdleTimeout());
        setAcceptQueueSize(ACCEPT_QUEUE);
    }

    @Override
    protected SelectorManager newSelectorManager(Executor executor, Scheduler scheduler, int selectors) {
        return new ServerConnectorManager(executor, scheduler, selectors) {
            @Override
            protected ManagedSelector newSelector(int id) {
                return new GatheringSelector(this, id);
            }
        };
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        SocketChannelEndPoint endPoint = new WebSocketEndPoint(channel, selector, key, getScheduler());
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }
}

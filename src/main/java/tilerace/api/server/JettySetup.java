package tilerace.api.server;

import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.springframework.boot.jetty.ConfigurableJettyWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import tilerace.guest.ClientAddresses;
import tilerace.limit.Heap;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;

/** The Jetty handlers that run before the servlets, so that no HTTP caller can take the threads that the rooms' sockets need. */
@Component
record JettySetup(Limits limits, ClientAddresses addresses, ProblemResponses problems, RateLimits rateLimits)
        implements WebServerFactoryCustomizer<ConfigurableJettyWebServerFactory> {
    // Beyond the WebSockets, so that pages and refusals are still served when those are at their limit.
    private static final int HTTP_CONNECTIONS = (int) Math.min(10_000, Heap.SOCKETS.bytes() / 8192);

    @Override
    public void customize(ConfigurableJettyWebServerFactory factory) {
        factory.addServerCustomizers(this::setUp);
    }

    private void setUp(Server server) {
        QoSHandler share = new QoSHandler(server.getHandler());
        share.setMaxSuspendedRequestCount(HTTP_CONNECTIONS);
        if (server.getThreadPool() instanceof QueuedThreadPool threads) {
            share.setMaxRequestCount(threads.getMaxThreads() / 2);
            // By default, the threads of a busy moment end at one a minute.
            threads.setMaxEvictCount(threads.getMaxThreads());
        }
        BodyLimit bodyLimit = new BodyLimit(rateLimits, addresses);
        server.setHandler(
                new BodyReader(limits, bodyLimit, new ThreadsPerAddress(addresses, limits.parallelRequests(), share)));
        server.setErrorHandler(problems::rejectedByJetty);
        server.addBean(new NetworkConnectionLimit(
                (int) Math.min(Integer.MAX_VALUE, (long) limits.mostConnections() + HTTP_CONNECTIONS), server));
        for (Connector connector : server.getConnectors()) {
            HttpConfiguration http =
                    connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
            http.setSendServerVersion(false);
            // No route takes a form, though that is what a plain curl calls any body. Jetty would refuse a large one.
            http.setFormEncodedMethods();
            // From a connection's second request on, this cache takes about 100 KB of heap.
            http.setHeaderCacheSize(0);
        }
    }
}

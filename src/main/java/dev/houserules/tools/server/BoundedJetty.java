package dev.houserules.tools.server;

import dev.houserules.internal.base.number.MeteredThread;
import io.javalin.config.JettyConfig;
import java.time.Duration;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty's threads, connections and timeouts, set to the server's bounds. */
final class BoundedJetty {
  /** How long a connection may stay silent while others wait to get in. */
  private static final Duration CROWDED_SILENCE = Duration.ofSeconds(1);

  /** Left to the system, it grows to megabytes of answers for a client that reads none. */
  private static final int SEND_BUFFER_BYTES = 32 * 1024;

  private BoundedJetty() {}

  static void configure(JettyConfig jetty, String host, int port, ServerBounds bounds) {
    QueuedThreadPool threads =
        new QueuedThreadPool(ServerBounds.THREADS) {
          @Override
          public Thread newThread(Runnable task) {
            return new MeteredThread(task, "houserules-serve", 0, null);
          }
        };
    jetty.threadPool = threads;
    jetty.modifyServer(
        server -> {
          server.setStopTimeout(RequestLimits.PATIENCE.toMillis());
          server.insertHandler(new GracefulHandler(new WholeMessages(bounds)));
        });
    jetty.addConnector(
        (server, http) -> {
          // The cache takes about 100 KiB for each connection.
          http.setHeaderCacheSize(0);
          ServerConnector connector = new TimedConnector(server, http, bounds.exchange());
          connector.setHost(host);
          connector.setPort(port);
          connector.setAcceptQueueSize(bounds.connections());
          connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
          NetworkConnectionLimit limit =
              new NetworkConnectionLimit(bounds.connections(), connector);
          limit.setEndPointIdleTimeout(CROWDED_SILENCE.toMillis());
          server.addBean(limit);
          return connector;
        });
  }
}

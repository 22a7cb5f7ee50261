package dev.houserules.tools.server;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Scheduler;

/** A port that ends clients that are silent or that drip, and lets requests finish at shutdown. */
final class TimedConnector extends ServerConnector {
  private static final Duration LAST_SILENCE = Duration.ofSeconds(1);

  private final Duration exchange;
  private final Set<EndPoint> inRequest = ConcurrentHashMap.newKeySet();

  TimedConnector(Server server, HttpConfiguration http, Duration exchange) {
    super(server, new HttpConnectionFactory(http));
    this.exchange = exchange;
    setIdleTimeout(exchange.dividedBy(2).toMillis());
    setShutdownIdleTimeout(RequestLimits.PATIENCE.toMillis());
    http.addCustomizer((request, headers) -> noted(request));
    addEventListener(
        new Connection.Listener() {
          @Override
          public void onOpened(Connection connection) {
            DripWatch watch = new DripWatch(connection);
            connection.addEventListener(watch);
            watch.run();
          }
        });
  }

  /** Jetty has one timeout for all, but a connection between two requests is not worth the wait. */
  @Override
  public CompletableFuture<Void> shutdown() {
    CompletableFuture<Void> closed = super.shutdown();
    getConnectedEndPoints().forEach(this::hurryIfIdle);
    return closed;
  }

  private Request noted(Request request) {
    EndPoint client = request.getConnectionMetaData().getConnection().getEndPoint();
    inRequest.add(client);
    Request.addCompletionListener(
        request,
        failure -> {
          inRequest.remove(client);
          hurryIfIdle(client);
        });
    return request;
  }

  private void hurryIfIdle(EndPoint client) {
    if (isShutdown() && !inRequest.contains(client)) {
      client.setIdleTimeout(LAST_SILENCE.toMillis());
    }
  }

  /**
   * Closes a connection on which no message has passed from one look to the next. Jetty's timeout
   * starts again with each byte, so it never ends a client that drips.
   */
  private final class DripWatch implements Runnable, Connection.Listener {
    private final Connection connection;
    private long messages = -1;
    private volatile Scheduler.Task next = () -> false;

    DripWatch(Connection connection) {
      this.connection = connection;
    }

    @Override
    public void run() {
      long before = messages;
      messages = connection.getMessagesIn() + connection.getMessagesOut();
      if (messages == before) {
        connection.getEndPoint().close();
      } else {
        next = getScheduler().schedule(this, exchange);
      }
    }

    @Override
    public void onClosed(Connection closed) {
      next.cancel();
    }
  }
}

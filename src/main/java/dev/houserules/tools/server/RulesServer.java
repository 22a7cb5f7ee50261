package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.tools.json.JsonObject;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.lang.System.Logger.Level;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** The HTTP server, of {@code serve} or of the editor. The routes of serve write no file. */
public final class RulesServer implements AutoCloseable {
  private static final String RETRY_SECONDS = "5";
  private static final String LOOPBACK = "127.0.0.1";

  private final InetAddress address;
  private final Javalin javalin;

  private RulesServer(
      String host,
      int port,
      ServerBounds bounds,
      Consumer<RoutesConfig> routes,
      BiConsumer<Context, HttpProblem> pages) {
    address = resolved(host);
    boolean guarded = address.isLoopbackAddress();
    javalin =
        Javalin.create(
            config -> {
              configure(config);
              BoundedJetty.configure(config.jetty, address.getHostAddress(), port, bounds);
              config.routes.before(request -> request.header("X-Content-Type-Options", "nosniff"));
              if (guarded) {
                config.routes.before(new HostGuard(host)::check);
              }
              routes.accept(config.routes);
              addRefusals(config.routes, pages);
            });
  }

  /** Port 0 takes any free one. Throws a Refusal where it cannot listen. */
  public static RulesServer start(ServedRules rules, String host, int port, String language) {
    return start(rules, host, port, language, ServerBounds.usual());
  }

  static RulesServer start(
      ServedRules rules, String host, int port, String language, ServerBounds bounds) {
    JsonRoutes api = new JsonRoutes(rules::shelf, language);
    PageRoutes pages = new PageRoutes(rules::shelf, language);
    Consumer<RoutesConfig> both =
        config -> {
          MeteredRoutes routes = new MeteredRoutes(config, new CostlyWork(bounds));
          api.addTo(routes);
          pages.addTo(routes);
        };
    return new RulesServer(host, port, bounds, both, pages::refuse)
        .started(
            host,
            port,
            "choose a free port with --port, and an address of this machine with --host");
  }

  /** Other routes, for this machine alone. They run on a {@code MeteredThread}. */
  public static RulesServer onLoopback(int port, Consumer<RoutesConfig> routes) {
    return new RulesServer(LOOPBACK, port, ServerBounds.usual(), routes, RulesServer::refuseInJson)
        .started(LOOPBACK, port, "choose a free port with --port");
  }

  private RulesServer started(String host, int port, String fix) {
    try {
      javalin.start();
      return this;
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw Refusal.ofCall(
          "cannot listen on " + host + ", port " + port + ": " + cause.getMessage(), fix);
    }
  }

  /** Jetty and Javalin narrate their start, and Javalin logs what start() and stop() then throw. */
  public static void quietLogs() {
    List<String> thrownToo =
        List.of("Failed to start Javalin", "Javalin failed to stop gracefully");
    Logger root = Logger.getLogger("");
    root.setLevel(java.util.logging.Level.WARNING);
    Stream.of(root.getHandlers())
        .forEach(
            handler ->
                handler.setFilter(
                    record -> !thrownToo.contains(String.valueOf(record.getMessage()))));
  }

  public String url() {
    String host = address.isAnyLocalAddress() ? "localhost" : address.getHostAddress();
    boolean bracketed = address instanceof Inet6Address && !address.isAnyLocalAddress();
    return "http://" + (bracketed ? "[" + host + "]" : host) + ":" + javalin.port() + "/";
  }

  public boolean isOpenToOthers() {
    return !address.isLoopbackAddress();
  }

  /** Gives the requests under way ten seconds to finish. */
  @Override
  public void close() {
    try {
      javalin.stop();
    } catch (JavalinException e) {
      // Jetty has stopped all the same, and has cut off whatever outlasted its patience.
      if (!(e.getCause() instanceof TimeoutException)) {
        throw e;
      }
    }
  }

  private static InetAddress resolved(String host) {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw Refusal.ofCall(
          "'" + host + "' is no address",
          "give --host an address of this machine, or 0.0.0.0 for all of them");
    }
  }

  private static void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.prefer405over404 = true;
    config.jetty.modifyServer(server -> server.setErrorHandler(RulesServer::refuseUnrouted));
  }

  private static void addRefusals(RoutesConfig routes, BiConsumer<Context, HttpProblem> pages) {
    routes.exception(HttpProblem.class, (problem, request) -> refuse(request, problem, pages));
    routes.exception(
        HttpResponseException.class,
        (e, request) -> {
          String methods = e.getDetails().get("availableMethods");
          if (methods != null) {
            request.header("Allow", methods);
          }
          refuse(
              request,
              new HttpProblem(
                  HttpStatus.forStatus(e.getStatus()),
                  "there is no route " + request.method() + " " + request.path(),
                  methods == null ? "/openapi.json lists the routes" : "use " + methods),
              pages);
        });
    routes.exception(
        Exception.class,
        (e, request) -> {
          System.getLogger("dev.houserules")
              .log(Level.ERROR, "houserules: " + request.path() + " failed", e);
          refuse(
              request,
              new HttpProblem(
                  HttpStatus.INTERNAL_SERVER_ERROR,
                  "houserules failed",
                  "report this as a bug, with the request and the server's log"),
              pages);
        });
  }

  private static void refuse(
      Context request, HttpProblem problem, BiConsumer<Context, HttpProblem> pages) {
    if (problem.status() == HttpStatus.SERVICE_UNAVAILABLE) {
      request.header("Retry-After", RETRY_SECONDS);
    }
    boolean forAPerson =
        problem.status() != HttpStatus.FORBIDDEN
            && !request.path().startsWith("/v1/")
            && Objects.requireNonNullElse(request.header("Accept"), "").contains("text/html");
    if (forAPerson) {
      pages.accept(request, problem);
    } else {
      refuseInJson(request, problem);
    }
  }

  private static void refuseInJson(Context request, HttpProblem problem) {
    request
        .status(problem.status())
        .contentType(HttpProblem.CONTENT_TYPE)
        .result(JsonObject.bytes(problem.json()));
  }

  /**
   * What Jetty refuses before any route sees it: a broken address, a huge header, a late arrival.
   */
  private static boolean refuseUnrouted(Request request, Response response, Callback done) {
    HttpStatus status = HttpStatus.forStatus(response.getStatus());
    Object reason =
        Objects.requireNonNullElse(
            request.getAttribute(ErrorHandler.ERROR_MESSAGE), status.getMessage());
    HttpProblem problem =
        new HttpProblem(
            status,
            reason.toString(),
            status.isServerError()
                ? "try again shortly"
                : "check the request's address and headers");
    if (status == HttpStatus.SERVICE_UNAVAILABLE) {
      response.getHeaders().put(HttpHeader.RETRY_AFTER, RETRY_SECONDS);
    }
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, HttpProblem.CONTENT_TYPE);
    response.write(true, ByteBuffer.wrap(JsonObject.bytes(problem.json())), done);
    return true;
  }
}

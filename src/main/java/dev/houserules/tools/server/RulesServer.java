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
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** The HTTP server. It writes no file and keeps nothing from one request to the next. */
public final class RulesServer implements AutoCloseable {
  private static final String RETRY_SECONDS = "5";

  private final InetAddress address;
  private final Javalin javalin;

  private RulesServer(
      ServedRules rules, String host, int port, String language, ServerBounds bounds) {
    address = resolved(host);
    JsonRoutes api = new JsonRoutes(rules::shelf, language);
    PageRoutes pages = new PageRoutes(rules::shelf, language);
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
              MeteredRoutes routes = new MeteredRoutes(config.routes, new CostlyWork(bounds));
              api.addTo(routes);
              pages.addTo(routes);
              addRefusals(config.routes, pages);
            });
  }

  /** Port 0 takes any free one. Throws a Refusal where it cannot listen. */
  public static RulesServer start(ServedRules rules, String host, int port, String language) {
    return start(rules, host, port, language, ServerBounds.usual());
  }

  static RulesServer start(
      ServedRules rules, String host, int port, String language, ServerBounds bounds) {
    RulesServer server = new RulesServer(rules, host, port, language, bounds);
    try {
      server.javalin.start();
      return server;
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw Refusal.ofCall(
          "cannot listen on " + host + ", port " + port + ": " + cause.getMessage(),
          "choose a free port with --port, and an address of this machine with --host");
    }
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

  private static void addRefusals(RoutesConfig routes, PageRoutes pages) {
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

  private static void refuse(Context request, HttpProblem problem, PageRoutes pages) {
    if (problem.status() == HttpStatus.SERVICE_UNAVAILABLE) {
      request.header("Retry-After", RETRY_SECONDS);
    }
    boolean forAPerson =
        problem.status() != HttpStatus.FORBIDDEN
            && !request.path().startsWith("/v1/")
            && Objects.requireNonNullElse(request.header("Accept"), "").contains("text/html");
    if (forAPerson) {
      pages.refuse(request, problem);
    } else {
      request
          .status(problem.status())
          .contentType(HttpProblem.CONTENT_TYPE)
          .result(JsonObject.bytes(problem.json()));
    }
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

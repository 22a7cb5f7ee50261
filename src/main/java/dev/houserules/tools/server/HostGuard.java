package dev.houserules.tools.server;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Keeps a server on loopback to this machine's own callers. Without it, any page open in a browser
 * here could point a name of its own at 127.0.0.1 and read the answers.
 */
final class HostGuard {
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "localhost\\.?|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]", Pattern.CASE_INSENSITIVE);

  private final String boundAs;

  /** The name that the server was told to bind to is its own too. */
  HostGuard(String boundAs) {
    this.boundAs = boundAs;
  }

  /** Only HTTP/1.0 may leave the header out, and no browser does. */
  void check(Context request) {
    String host =
        Objects.requireNonNullElse(request.header("Host"), boundAs).replaceFirst(":\\d*$", "");
    if (request.header("Host") != null
        && !LOOPBACK.matcher(host).matches()
        && !host.equalsIgnoreCase(boundAs)) {
      throw new HttpProblem(
          HttpStatus.FORBIDDEN,
          "this server is for this machine alone, and the request is addressed to '" + host + "'",
          "address it to localhost, or start the server with --host to open it to others");
    }
  }
}

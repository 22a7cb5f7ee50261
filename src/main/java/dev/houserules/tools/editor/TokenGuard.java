package dev.houserules.tools.editor;

import dev.houserules.tools.server.HttpProblem;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Lets in only whoever was given the editor's address, and only from the editor's own page. */
final class TokenGuard {
  private static final int TOKEN_BYTES = 24;

  private final String token;

  TokenGuard() {
    byte[] random = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(random);
    token = HexFormat.of().formatHex(random);
  }

  String token() {
    return token;
  }

  /** No cookie holds the token: a browser would send it to every port of this machine. */
  boolean admits(Context request) {
    String origin = request.header("Origin");
    if (origin != null && !origin.equalsIgnoreCase("http://" + request.header("Host"))) {
      throw new HttpProblem(
          HttpStatus.FORBIDDEN,
          "this request comes from another site's page",
          "use the editor's own page");
    }
    return matches(request.queryParam("token"), token)
        || matches(request.header("Authorization"), "Bearer " + token);
  }

  private static boolean matches(@Nullable String given, String wanted) {
    return given != null
        && MessageDigest.isEqual(
            given.getBytes(StandardCharsets.UTF_8), wanted.getBytes(StandardCharsets.UTF_8));
  }
}

package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Why a request is refused, in the form of RFC 9457. */
public final class HttpProblem extends RuntimeException {
  static final String CONTENT_TYPE = "application/problem+json";

  private final HttpStatus status;
  private final List<Problem> problems;
  private final @Nullable Integer index;

  public HttpProblem(HttpStatus status, String message, String fix) {
    this(status, List.of(Problem.error(null, message, fix)));
  }

  HttpProblem(HttpStatus status, List<Problem> problems) {
    this(status, problems, null);
  }

  private HttpProblem(HttpStatus status, List<Problem> problems, @Nullable Integer index) {
    super(null, null, false, false);
    this.status = status;
    this.problems = problems;
    this.index = index;
  }

  public static HttpProblem malformed(String message, String fix) {
    return new HttpProblem(HttpStatus.BAD_REQUEST, message, fix);
  }

  static HttpProblem busy(String others) {
    return new HttpProblem(
        HttpStatus.SERVICE_UNAVAILABLE,
        "the server is busy with other " + others,
        "try again shortly");
  }

  /** Gives the status to whatever the engine refuses during the work. */
  public static <T> T guard(HttpStatus status, Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal refusal) {
      throw new HttpProblem(status, refusal.problems());
    }
  }

  /** The same, for the call at that position of a batch. */
  HttpProblem at(int position) {
    return new HttpProblem(status, problems, position);
  }

  HttpStatus status() {
    return status;
  }

  List<Problem> problems() {
    return problems;
  }

  JsonObject json() {
    String detail =
        problems.stream()
            .map(problem -> problem.brief() + " (fix: " + problem.fix() + ")")
            .collect(Collectors.joining("\n"));
    return new JsonObject()
        .with("type", "about:blank")
        .with("title", status.getMessage())
        .with("status", status.getCode())
        .with("detail", index == null ? detail : "call " + index + " of the batch: " + detail)
        .withAny("index", index)
        .with("diagnostics", problems.stream().map(ResultJson::problem).toList());
  }
}

package dev.houserules.internal.base.diagnostic;

import dev.houserules.internal.base.number.Fault;
import org.jspecify.annotations.Nullable;

/**
 * One mistake or warning.
 *
 * @param position absent where the mistake is in a call and not in a file
 */
public record Problem(
    boolean isError, @Nullable SourcePosition position, String message, String fix) {
  public static Problem error(@Nullable SourcePosition position, String message, String fix) {
    return new Problem(true, position, message, fix);
  }

  public static Problem error(@Nullable SourcePosition position, Fault fault) {
    return error(position, fault.reason(), fault.fix());
  }

  public static Problem warning(@Nullable SourcePosition position, String message, String fix) {
    return new Problem(false, position, message, fix);
  }

  /** The same problem, with a word on when it arises. */
  public Problem during(String circumstance) {
    return new Problem(isError, position, message + " (" + circumstance + ")", fix);
  }

  /** On one line, with no fix. */
  public String brief() {
    return position == null ? message : position + ": " + message;
  }
}

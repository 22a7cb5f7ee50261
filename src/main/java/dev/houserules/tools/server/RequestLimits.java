package dev.houserules.tools.server;

import java.time.Duration;

/** What one request may ask. Whatever goes past a limit is refused with a message that names it. */
final class RequestLimits {
  static final int BODY_BYTES = 1024 * 1024;
  static final int BATCH_CALLS = 1_000;

  /** A batch, a call, its inputs, a list or an input by choice. */
  static final int NESTING = 4;

  /** Room for any number of 65,536 bits. */
  static final int NUMBER_CHARACTERS = 20_000;

  /** The digits that a call's exponents may add, since 1e19000 is short only as text. */
  static final int EXPONENTS = 100_000;

  /** How long a batch may run, a request may wait for its turn, and a shutdown may take. */
  static final Duration PATIENCE = Duration.ofSeconds(10);

  private RequestLimits() {}
}

package dev.houserules.tools.json;

import java.util.concurrent.ThreadLocalRandom;

/** Seeds for a call that brings none. */
public final class Seeds {
  /** Short enough to type again, and exact in any JSON reader. */
  private static final long MOST = 1_000_000_000_000L;

  private Seeds() {}

  public static long any() {
    return ThreadLocalRandom.current().nextLong(MOST);
  }
}

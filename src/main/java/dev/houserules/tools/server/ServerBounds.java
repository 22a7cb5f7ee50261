package dev.houserules.tools.server;

import java.time.Duration;

/**
 * What all requests together may hold, and for how long. docs/limits.md lists the usual ones.
 *
 * @param heldBytes of large bodies on their way in, and as many of large answers on their way out
 * @param turns how many costly requests run at once
 * @param upload for a body to arrive
 * @param patience for a turn to come
 * @param work for a costly request to finish, once it has its turn
 * @param exchange for a connection to finish sending its headers, or taking its answer
 */
record ServerBounds(
    int connections,
    long heldBytes,
    int turns,
    Duration upload,
    Duration patience,
    Duration work,
    Duration exchange) {
  static final int THREADS = 250;

  /** In each of the two queues. Well under half the threads, so some are always free. */
  static final int WAITING = 80;

  /** A message up to this size is never held back: the bound on connections bounds them all. */
  static final int SMALL_BYTES = 16 * 1024;

  /** The heap that odds at their limit of states can take. */
  private static final long BYTES_A_TURN = 192L * 1024 * 1024;

  static ServerBounds usual() {
    Runtime java = Runtime.getRuntime();
    long turns =
        Math.min(Math.max(2, java.availableProcessors() / 2), java.maxMemory() / BYTES_A_TURN);
    return new ServerBounds(
        2_000,
        32L * 1024 * 1024,
        (int) Math.max(1, Math.min(turns, 32)),
        Duration.ofSeconds(20),
        RequestLimits.PATIENCE,
        Duration.ofSeconds(15),
        Duration.ofSeconds(60));
  }
}

package dev.houserules.internal.sets.live;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;

/** The library's one logger. */
public final class LibraryLog {
  private static final Logger LOGGER = System.getLogger("dev.houserules");

  private LibraryLog() {}

  public static void say(Level level, String message) {
    LOGGER.log(level, "houserules: " + message);
  }

  public static void failure(String message, Throwable cause) {
    try {
      LOGGER.log(Level.ERROR, "houserules: " + message, cause);
    } catch (RuntimeException | Error unprintable) {
      // The cause may be the host's own class, whose getMessage fails in turn.
      say(Level.ERROR, message + ": " + cause.getClass().getName());
    }
  }
}

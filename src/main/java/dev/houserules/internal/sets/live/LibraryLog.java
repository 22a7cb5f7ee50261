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
    LOGGER.log(Level.ERROR, "houserules: " + message, cause);
  }
}

package dev.houserules.internal.sets.live;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Knows how files looked when read, and whether they have changed and then stayed still. */
final class FileWatcher {
  static final long POLL_MILLIS = 250;
  private static final int STILL_POLLS = 2;

  private final Map<Path, FileSnapshot> read = new ConcurrentHashMap<>();
  private Map<Path, FileSnapshot> seen = Map.of();
  private int stillFor;

  void forget() {
    read.clear();
  }

  /** Called before a file or a folder is opened. */
  void note(Path root) {
    read.computeIfAbsent(root, FileSnapshot::of);
  }

  boolean hasChanged() {
    return !read.equals(look());
  }

  synchronized boolean poll() {
    Map<Path, FileSnapshot> now = look();
    stillFor = now.equals(seen) ? Math.min(stillFor + 1, STILL_POLLS) : 0;
    seen = now;
    return stillFor == STILL_POLLS && !read.equals(now);
  }

  private Map<Path, FileSnapshot> look() {
    Map<Path, FileSnapshot> now = new HashMap<>();
    read.keySet().forEach(root -> now.put(root, FileSnapshot.of(root)));
    return now;
  }
}

package dev.houserules.internal.base.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The hidden files of one write. Their writer holds a lock on an empty one, its claim. The system
 * frees that lock when the writer dies, which tells the next writer to clear them. A process's
 * number could not tell that: containers share folders, and each has its own numbers.
 */
final class Drafts implements Closeable {
  private static final String START = ".houserules-";
  private static final String CLAIM = ".lock.tmp";

  /** The first release's drafts have no claim, so only their age shows that they are abandoned. */
  private static final Pattern UNCLAIMED =
      Pattern.compile("\\.\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.tmp");

  private static final Duration LONGEST_WRITE = Duration.ofMinutes(10);

  /** A process must not open its own claims: closing one would free its lock. */
  private static final String OURS = START + UUID.randomUUID();

  private final Path claim;
  private final FileChannel lock;

  private Drafts(Path claim, FileChannel lock) {
    this.claim = claim;
    this.lock = lock;
  }

  /** Makes the target's folder if need be, and clears what dead writers left in it. */
  static Drafts beside(Path target) throws IOException {
    Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    clearAbandoned(folder);
    while (true) {
      Path claim = folder.resolve(OURS + "-" + UUID.randomUUID() + CLAIM);
      Drafts drafts = new Drafts(claim, FileChannel.open(claim, CREATE_NEW, WRITE));
      if (drafts.takeLock()) {
        return drafts;
      }
      drafts.close();
    }
  }

  /** A name for the new content. */
  Path next() {
    return named(".new.tmp");
  }

  /** A second name for the file that is being replaced. */
  Path previous() {
    return named(".old.tmp");
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      Files.deleteIfExists(next());
      Files.deleteIfExists(previous());
      Files.deleteIfExists(claim);
    }
  }

  private Path named(String ending) {
    return claim.resolveSibling(String.valueOf(claim.getFileName()).replace(CLAIM, ending));
  }

  /** False where another writer took the claim for abandoned before it was locked. */
  private boolean takeLock() {
    try {
      return lock.tryLock() != null && Files.exists(claim);
    } catch (OverlappingFileLockException beingCleared) {
      return false;
    } catch (IOException noLocksOnThisDisk) {
      // Then nobody else gets one either, and nothing is cleared.
      return true;
    }
  }

  private static void clearAbandoned(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (isAnothersClaim(file)) {
          clearIfAbandoned(file);
        } else if (isOldAndUnclaimed(file)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | DirectoryIteratorException unlistable) {
      // Tidying is no reason for a write to fail.
    }
  }

  private static boolean isAnothersClaim(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.startsWith(START)
        && name.endsWith(CLAIM)
        && !name.startsWith(OURS)
        && Files.isRegularFile(file);
  }

  private static boolean isOldAndUnclaimed(Path file) throws IOException {
    return UNCLAIMED.matcher(String.valueOf(file.getFileName())).matches()
        && Files.isRegularFile(file)
        && Files.getLastModifiedTime(file).toInstant().plus(LONGEST_WRITE).isBefore(Instant.now());
  }

  private static void clearIfAbandoned(Path claim) {
    try (FileChannel lock = FileChannel.open(claim)) {
      if (lock.tryLock(0, Long.MAX_VALUE, true) != null) {
        new Drafts(claim, lock).close();
      }
    } catch (IOException | OverlappingFileLockException notOursToClear) {
      // Its owner's next write clears it.
    }
  }
}

package dev.houserules.internal.base.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Writes a hidden file beside the target, then gives it the target's name in one step. */
public final class AtomicFile {
  private static final int MOST_TRIES = 10;
  private static final Duration PAUSE = Duration.ofMillis(50);

  /** One try at a rename. */
  interface Rename {
    void run() throws IOException;
  }

  private AtomicFile() {}

  /** Never replaces a file, even one that appears meanwhile. False where there is one. */
  public static boolean create(Path target, byte[] content) throws IOException {
    try (Drafts drafts = Drafts.beside(target)) {
      write(drafts.next(), content);
      try {
        if (!link(target, drafts.next())) {
          // Claim the name first, since a move alone checks and renames in two steps.
          Files.createFile(target);
          move(drafts.next(), target);
        }
        return true;
      } catch (FileAlreadyExistsException taken) {
        return false;
      }
    }
  }

  /**
   * An existing file keeps its permissions, access list and owner, and a symbolic link keeps
   * pointing at it. A pipe or a device is written to, and stays what it is.
   */
  public static void replace(Path path, byte[] content) throws IOException {
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      Files.write(path, content);
      return;
    }
    Path target = exists ? path.toRealPath() : path;
    try (Drafts drafts = Drafts.beside(target)) {
      if (exists) {
        writeLike(target, drafts.next(), content);
      } else {
        write(drafts.next(), content);
      }
      move(drafts.next(), target);
    }
  }

  /**
   * Changes an existing file and leaves it the same file, so that a container that mounts it alone
   * sees the change. While it is written, a whole copy stands in under its name wherever the folder
   * allows that.
   *
   * @return false where the file is read-only, so that a new one had to take its place
   */
  public static boolean edit(Path path, byte[] content) throws IOException {
    Path target = path.toRealPath();
    if (!Files.isWritable(target)) {
      replace(target, content);
      return false;
    }
    if (!Files.isWritable(target.resolveSibling("."))) {
      overwrite(target, content);
      return true;
    }
    try (Drafts drafts = Drafts.beside(target)) {
      if (link(drafts.previous(), target)) {
        writeLike(target, drafts.next(), content);
        move(drafts.next(), target);
        overwrite(drafts.previous(), content);
        move(drafts.previous(), target);
      } else {
        // As inside the container, where the file is a mount and cannot be renamed either.
        overwrite(target, content);
      }
    }
    return true;
  }

  /** Windows refuses a rename while another program, such as a virus scanner, has the file open. */
  static void patiently(Rename rename) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        rename.run();
        return;
      } catch (FileSystemException held) {
        if (tries == MOST_TRIES) {
          throw held;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  private static void move(Path from, Path to) throws IOException {
    patiently(() -> Files.move(from, to, ATOMIC_MOVE));
  }

  /** False where the disk cannot give this file a second name. */
  private static boolean link(Path name, Path file) throws IOException {
    try {
      Files.createLink(name, file);
      return true;
    } catch (FileAlreadyExistsException taken) {
      throw taken;
    } catch (UnsupportedOperationException | FileSystemException noHardLinks) {
      return false;
    }
  }

  private static void overwrite(Path path, byte[] content) throws IOException {
    try (FileChannel file = FileChannel.open(path, WRITE)) {
      file.lock();
      int kept = (int) Math.min(file.size(), content.length);
      try {
        // The end goes first, so that a full disk stops the write before it has changed a byte.
        writeAll(file, ByteBuffer.wrap(content, kept, content.length - kept));
      } catch (IOException full) {
        file.truncate(kept);
        throw full;
      }
      writeAll(file, ByteBuffer.wrap(content, 0, kept));
      file.truncate(content.length).force(true);
    }
  }

  private static void writeAll(FileChannel file, ByteBuffer part) throws IOException {
    while (part.hasRemaining()) {
      file.write(part, part.position());
    }
  }

  private static void writeLike(Path model, Path draft, byte[] content) throws IOException {
    if (Files.isReadable(model)) {
      // Java has no other way to carry an access list over.
      Files.copy(model, draft, COPY_ATTRIBUTES);
    } else {
      Files.createFile(draft);
    }
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null) {
      write(draft, content);
      return;
    }
    PosixFileAttributes wanted = Files.readAttributes(model, PosixFileAttributes.class);
    view.setPermissions(PosixFilePermissions.fromString("rw-------"));
    write(draft, content);
    view.setPermissions(wanted.permissions());
    try {
      view.setGroup(wanted.group());
      view.setOwner(wanted.owner());
    } catch (FileSystemException notOursToGive) {
      // Only root can give a file away. The writer keeps it, as with any editor that renames.
    }
  }

  private static void write(Path path, byte[] content) throws IOException {
    if (!FileNames.text(path).equals(path.toString())) {
      // A File cannot hold this name.
      Files.write(path, content, CREATE, TRUNCATE_EXISTING, SYNC);
      return;
    }
    // Not a channel, which refuses to write for a thread that has been interrupted.
    try (FileOutputStream file = new FileOutputStream(path.toFile())) {
      file.write(content);
      file.getFD().sync();
    }
  }
}

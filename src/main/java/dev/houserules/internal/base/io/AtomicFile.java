package dev.houserules.internal.base.io;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.UUID;

/** Writes a hidden file beside the target, then gives it the target's name in one step. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Never replaces a file, even one that appears meanwhile. False where there is one. */
  public static boolean create(Path target, byte[] content) throws IOException {
    Path draft = draft(target, content);
    try {
      link(target, draft);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** An existing file keeps its permissions and owner, and a symbolic link keeps pointing at it. */
  public static void replace(Path path, byte[] content) throws IOException {
    boolean exists = Files.exists(path);
    Path target = exists ? path.toRealPath() : path;
    Path draft = draft(target, content);
    try {
      if (exists) {
        copyPermissions(target, draft);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void link(Path target, Path draft) throws IOException {
    try {
      Files.createLink(target, draft);
    } catch (FileAlreadyExistsException taken) {
      throw taken;
    } catch (UnsupportedOperationException | FileSystemException noHardLinks) {
      // Claim the name first, since a move alone checks and renames in two steps.
      Files.createFile(target);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
    view.setPermissions(wanted.permissions());
    try {
      view.setGroup(wanted.group());
      view.setOwner(wanted.owner());
    } catch (FileSystemException notOursToGive) {
      // Only root can give a file away. The writer keeps it, as with any editor that renames.
    }
  }

  private static Path draft(Path target, byte[] content) throws IOException {
    Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      write(draft, content);
    } catch (IOException e) {
      Files.deleteIfExists(draft);
      throw e;
    }
    return draft;
  }

  private static void write(Path path, byte[] content) throws IOException {
    if (!FileNames.text(path).equals(path.toString())) {
      // A File cannot hold this name.
      Files.write(path, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
      return;
    }
    // Not a channel, which refuses to write for a thread that has been interrupted.
    try (FileOutputStream file = new FileOutputStream(path.toFile())) {
      file.write(content);
      file.getFD().sync();
    }
  }
}

package dev.houserules.internal.sets.live;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How a file or a folder looks at one moment, through its symbolic links. Comparing two of these
 * sees what file events miss: a swapped link, a replaced folder, a mounted volume.
 */
public record FileSnapshot(Map<Path, Object> stamps) {

  /** The root is a file, or a folder whose YAML files count. */
  public static FileSnapshot of(Path root) {
    Map<Path, Object> stamps = new HashMap<>();
    FileVisitor<Path> stamper =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return name(folder).startsWith(".") && !folder.equals(root)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes is) {
            if (file.equals(root) || name(file).matches("(?s)[^.].*\\.ya?ml")) {
              String key = String.valueOf(is.fileKey());
              stamps.put(file, List.of(is.size(), is.lastModifiedTime(), key, changed(file)));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException goneOrLooping) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, stamper);
    } catch (IOException e) {
      stamps.put(root, e.toString());
    }
    return new FileSnapshot(stamps);
  }

  /** A copy can keep a file's size and date, but not this. */
  private static Object changed(Path file) {
    try {
      return Files.getAttribute(file, "unix:ctime");
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException unknown) {
      return "";
    }
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}

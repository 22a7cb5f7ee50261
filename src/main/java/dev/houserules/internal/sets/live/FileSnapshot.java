package dev.houserules.internal.sets.live;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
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
 * How some files and folders look at one moment, through their symbolic links. Comparing two of
 * these sees what file events miss: a swapped link, a replaced folder, a mounted volume.
 */
public record FileSnapshot(Map<Path, Object> stamps) {

  /** Each root is a file, or a folder whose YAML files count. */
  public static FileSnapshot of(List<Path> roots) {
    Map<Path, Object> stamps = new HashMap<>();
    for (Path root : roots) {
      try {
        Files.walkFileTree(
            root,
            Set.of(FileVisitOption.FOLLOW_LINKS),
            Integer.MAX_VALUE,
            new Stamper(root, stamps));
      } catch (IOException e) {
        stamps.put(root, e.toString());
      }
    }
    return new FileSnapshot(stamps);
  }

  private static final class Stamper extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Map<Path, Object> stamps;

    Stamper(Path root, Map<Path, Object> stamps) {
      this.root = root;
      this.stamps = stamps;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return name(folder).startsWith(".") && !folder.equals(root)
          ? FileVisitResult.SKIP_SUBTREE
          : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      String name = name(file);
      if (file.equals(root)
          || (!name.startsWith(".") && (name.endsWith(".yaml") || name.endsWith(".yml")))) {
        stamps.put(
            file,
            List.of(
                attributes.size(),
                attributes.lastModifiedTime(),
                String.valueOf(attributes.fileKey()),
                changed(file)));
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException goneOrLooping) {
      return FileVisitResult.CONTINUE;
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
}

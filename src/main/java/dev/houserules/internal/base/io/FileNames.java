package dev.houserules.internal.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns text into paths and back, accents included. Under the C locale Java takes file names for
 * ASCII, but a file's URI still carries its bytes, which are read here as UTF-8.
 */
public final class FileNames {
  private static final char UNREADABLE = '\ufffd';

  private FileNames() {}

  /** Throws an InvalidPathException where no file can have that name. */
  public static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException refused) {
      // Where the ASCII alone is refused too, the locale is not the cause.
      Path path =
          Path.of(text.replaceAll("\\P{ASCII}", "_")).isAbsolute() ? Path.of("/") : Path.of("");
      for (String name : text.split("/", -1)) {
        if (!name.isEmpty()) {
          String escaped = URLEncoder.encode(name, UTF_8).replace("+", "%20");
          path = path.resolve(Path.of(URI.create("file:///" + escaped)).getName(0));
        }
      }
      return path;
    }
  }

  /** The file beside this one whose name has that much more at its end. */
  public static Path suffixed(Path file, String suffix) {
    return file.resolveSibling(path(text(file.getName(file.getNameCount() - 1)) + suffix));
  }

  public static String text(Path path) {
    String text = path.toString();
    String whole = text.indexOf(UNREADABLE) < 0 ? null : path.toUri().getPath();
    if (whole == null) {
      return text;
    }
    List<String> names = List.of(whole.split("/"));
    return (path.isAbsolute() ? "/" : "")
        + String.join("/", names.subList(names.size() - path.getNameCount(), names.size()));
  }
}

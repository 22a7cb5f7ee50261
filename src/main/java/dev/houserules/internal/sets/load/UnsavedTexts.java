package dev.houserules.internal.sets.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Texts that are read as if they had been saved at their paths, which need not exist. */
public record UnsavedTexts(Map<Path, String> texts) {
  public static final UnsavedTexts NONE = new UnsavedTexts(Map.of());

  public UnsavedTexts {
    texts =
        texts.entrySet().stream()
            .collect(toUnmodifiableMap(text -> whole(text.getKey()), Map.Entry::getValue));
  }

  SourceFile read(Path path, String name) {
    String text = texts.get(whole(path));
    return text == null ? TextFile.read(path, name) : TextFile.decode(text.getBytes(UTF_8), name);
  }

  boolean has(Path path) {
    return texts.containsKey(whole(path));
  }

  /** The files and folders that saving would put directly in a folder. */
  List<Path> entries(Path folder) {
    Path base = whole(folder);
    return texts.keySet().stream()
        .filter(file -> file.startsWith(base) && !file.equals(base))
        .map(file -> folder.resolve(file.getName(base.getNameCount())))
        .toList();
  }

  private static Path whole(Path path) {
    return path.toAbsolutePath().normalize();
  }
}

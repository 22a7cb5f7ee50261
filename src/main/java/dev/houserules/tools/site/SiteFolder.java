package dev.houserules.tools.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.io.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes a site into a folder that may hold other files. A list kept there gives the hash of each
 * file written, so that only those, still as they were written, are ever replaced or deleted.
 */
public final class SiteFolder {
  private static final String LIST = ".houserules-site";
  private static final Pattern LINE = Pattern.compile("([0-9a-f]{32}) ((?:\\w+/)?[\\w-]+\\.\\w+)");

  /**
   * How many files the site has, and how many of an earlier one went.
   *
   * @param kept the paths of those that should have gone, but were edited
   */
  public record Written(int files, int removed, List<String> kept) {}

  private record Listed(String hash, String path) {}

  private final Path folder;

  public SiteFolder(Path folder) {
    this.folder = folder;
  }

  /** The language of the entry of the site that is already there. */
  public Optional<String> language() {
    try {
      Set<Listed> listed = listed();
      return PlayersSite.LANGUAGES.stream()
          .filter(
              language ->
                  listed.stream()
                      .anyMatch(
                          file ->
                              file.path().equals(PlayersSite.ENTRY)
                                  && listed.contains(new Listed(file.hash(), language + ".html"))))
          .findFirst();
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Throws a Refusal, and changes nothing, where a file of somebody else's is in the way. */
  public Written write(PlayersSite site) {
    Map<String, String> files = new LinkedHashMap<>();
    site.paths().forEach(path -> files.put(path, site.file(path)));
    try {
      return write(files);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private Refusal unwritable(IOException e) {
    return Refusal.ofCall(
        "cannot write the site in " + FileNames.text(folder) + ": " + TextFile.why(e),
        "name a folder that you can write to");
  }

  private Written write(Map<String, String> files) throws IOException {
    Set<Listed> earlier = listed();
    Set<Listed> wanted = new LinkedHashSet<>();
    files.forEach((path, text) -> wanted.add(new Listed(hash(text), path)));
    Set<Listed> both = new LinkedHashSet<>(earlier);
    both.addAll(wanted);
    refuseStrangers(files.keySet(), both);

    // Listed first, so that a run that is cut short leaves no file that the next one disowns.
    keep(both);
    for (Map.Entry<String, String> file : files.entrySet()) {
      if (!wanted.contains(asItIs(file.getKey()))) {
        AtomicFile.replace(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
      }
    }
    int removed = 0;
    for (Listed file : earlier) {
      if (!files.containsKey(file.path()) && file.equals(asItIs(file.path()))) {
        Files.delete(folder.resolve(file.path()));
        removed++;
      }
    }
    // They stay listed, so that each run tells of them for as long as players can open them.
    List<Listed> edited =
        earlier.stream()
            .filter(
                file ->
                    !files.containsKey(file.path()) && Files.exists(folder.resolve(file.path())))
            .toList();
    wanted.addAll(edited);
    keep(wanted);
    return new Written(
        files.size(), removed, edited.stream().map(Listed::path).distinct().toList());
  }

  private void refuseStrangers(Set<String> paths, Set<Listed> ours) throws IOException {
    Set<String> strangers = new LinkedHashSet<>();
    for (String path : paths) {
      String parent = path.replaceFirst("/?[^/]*$", "");
      if (Files.exists(folder.resolve(parent)) && !Files.isDirectory(folder.resolve(parent))) {
        strangers.add(parent.isEmpty() ? "the folder itself, which is a file" : parent);
      }
      if (Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS)
          && !ours.contains(asItIs(path))) {
        strangers.add(path);
      }
    }
    if (!strangers.isEmpty()) {
      throw Refusal.ofCall(
          "the site would replace what houserules did not write, or what was edited since, in "
              + FileNames.text(folder)
              + ": "
              + NameMatching.list(strangers),
          "move "
              + (strangers.size() == 1 ? "that file" : "those files")
              + " away, or publish to another folder; nothing was written");
    }
  }

  /** Only a plain file has a hash. */
  private Listed asItIs(String path) throws IOException {
    Path file = folder.resolve(path);
    return new Listed(
        Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? hash(text(file)) : "", path);
  }

  private Set<Listed> listed() throws IOException {
    Path list = folder.resolve(LIST);
    Set<Listed> listed = new LinkedHashSet<>();
    if (Files.exists(list)) {
      text(list)
          .lines()
          .map(LINE::matcher)
          .filter(Matcher::matches)
          .forEach(line -> listed.add(new Listed(line.group(1), line.group(2))));
    }
    return listed;
  }

  private void keep(Set<Listed> files) throws IOException {
    String lines =
        files.stream()
            .map(file -> file.hash() + " " + file.path() + "\n")
            .collect(Collectors.joining());
    AtomicFile.replace(
        folder.resolve(LIST),
        ("# The files that 'houserules publish' wrote, and may replace.\n" + lines)
            .getBytes(UTF_8));
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** Git and FTP may change line ends on the way, which is no edit. */
  private static String hash(String text) {
    return Sha256.hex(text.replace("\r", ""));
  }
}

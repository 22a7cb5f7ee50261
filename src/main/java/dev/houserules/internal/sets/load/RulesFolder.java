package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.FileNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the sets under a folder, and the files of each. */
public final class RulesFolder {
  static final String LINK_FIX =
      "a link that leads out of the rules folder is not followed: put a copy in its place";
  private static final String RELEASES = "releases";
  private static final Pattern RELEASE_NAME = Pattern.compile("(.+)@([1-9]\\d{0,8})");
  private static final Pattern RELEASE_FILE = Pattern.compile("[1-9]\\d{0,8}\\.yaml");

  private static final Pattern MISSPELT_ENDING =
      Pattern.compile(
          "(?s).+?(\\.(?:yalm|ymal|ylm|yam|yal|yaaml|yamll|yamls|aml|ayml)|(?<=\\.ya?ml)(?:\\.(?:txt|rtf|docx?)|[ .]+)|[,_ -]ya?ml)");

  private final Path root;
  private final Path realRoot;
  private final String shownAs;
  private final UnsavedTexts unsaved;
  private final Map<String, Path> linksOut = new TreeMap<>();
  private final Map<String, Path> sets = new TreeMap<>();
  private final Map<String, Path> withReleases = new HashMap<>();
  private final List<Path> strayFiles = new ArrayList<>();

  /** Throws a Refusal where there is no such folder. Messages call it by the given name. */
  public RulesFolder(Path root, String shownAs) {
    this(root, shownAs, UnsavedTexts.NONE);
  }

  private RulesFolder(Path root, String shownAs, UnsavedTexts unsaved) {
    this.unsaved = unsaved;
    this.root = root;
    realRoot = real(root);
    this.shownAs = shownAs;
    if (!isFolder(root)) {
      throw Refusal.ofCall(
          "there is no rules folder at " + FileNames.text(root.toAbsolutePath().normalize()),
          "check the path, or start a folder with 'houserules init'");
    }
    search(root, "", new HashSet<>());
  }

  public static RulesFolder at(Path root) {
    return at(root, UnsavedTexts.NONE);
  }

  public static RulesFolder at(Path root, UnsavedTexts unsaved) {
    return new RulesFolder(root, FileNames.text(root.normalize()), unsaved);
  }

  public List<String> setNames() {
    return List.copyOf(sets.keySet());
  }

  /** As {@link #setNames}, but a folder with none is refused: it is most likely the wrong one. */
  public List<String> everySet() {
    if (sets.isEmpty()) {
      throw Refusal.ofCall("this rules folder holds no set", suggest(""));
    }
    return setNames();
  }

  /**
   * Whether this is a set or a release. A name is only ever looked up among those found, so that it
   * cannot lead out of the folder.
   */
  public boolean has(String name) {
    return sets.containsKey(name) || releaseFile(name).isPresent();
  }

  /** The names of a set's releases, oldest first. They outlive its set.yaml. */
  public List<String> releasesOf(String set) {
    return releaseNumbers(set).stream().map(number -> set + "@" + number).toList();
  }

  /** The N of a release's name, SET@N. */
  public static int numberOf(String release) {
    return Integer.parseInt(release.substring(release.lastIndexOf('@') + 1));
  }

  /** The highest number of a set's releases, or 0. */
  public int lastRelease(String set) {
    return releaseNumbers(set).stream().reduce(0, Math::max);
  }

  /** Where the highest number ever given to a release of this set is kept. */
  public Path releaseCounter(String set) {
    return releasesFolder(set).orElseThrow().resolveSibling(".last-release");
  }

  /** Where that release is, or would be. */
  public Path releaseFile(String set, int number) {
    return releasesFolder(set).orElseThrow().resolve(number + ".yaml");
  }

  /** Present where the name is a release's. */
  public Optional<Path> releaseFile(String name) {
    Matcher release = RELEASE_NAME.matcher(name);
    return release.matches() && !sets.containsKey(name)
        ? releasesFolder(release.group(1))
            .map(folder -> folder.resolve(release.group(2) + ".yaml"))
            .filter(Files::exists)
        : Optional.empty();
  }

  private Optional<Path> releasesFolder(String set) {
    return Optional.ofNullable(sets.getOrDefault(set, withReleases.get(set)))
        .map(folder -> folder.resolve(RELEASES));
  }

  private List<Integer> releaseNumbers(String set) {
    return releasesFolder(set).map(this::entries).orElse(List.of()).stream()
        .map(file -> String.valueOf(file.getFileName()))
        .filter(file -> RELEASE_FILE.matcher(file).matches())
        .map(file -> Integer.valueOf(file.replace(".yaml", "")))
        .sorted()
        .toList();
  }

  /** A set's name as typed, in the one spelling that {@link #setNames} uses. */
  public static String normalised(String set) {
    return NameMatching.composed(set).strip().replace('\\', '/').replaceFirst("/+$", "");
  }

  /** The fix for a name that is no set's. */
  public String suggest(String set) {
    String base = set.replaceFirst("@.*", "");
    if (linksOut.keySet().stream().anyMatch(link -> (base + "/").startsWith(link + "/"))) {
      return LINK_FIX;
    }
    if (set.matches("(?s)(/|[A-Za-z]:|(.*/)?\\.\\.?(/|$)).*") && !sets.isEmpty()) {
      return "a set's name is its path from the rules folder, which it cannot leave; "
          + NameMatching.suggest(set, sets.keySet(), "sets");
    }
    if (!base.equals(set) && releasesFolder(base).isPresent()) {
      List<String> releases = releasesOf(base);
      return releases.isEmpty()
          ? base + " has no release yet; make one with 'houserules release'"
          : "its last release is "
              + releases.get(releases.size() - 1)
              + "; see 'houserules history'";
    }
    if (sets.isEmpty()) {
      return "a set is a folder with a set.yaml, and there is none under "
          + FileNames.text(root.toAbsolutePath().normalize());
    }
    return NameMatching.suggest(set, sets.keySet(), "sets");
  }

  /** What messages call a path under this folder. */
  public String nameOf(Path path) {
    String relative = relative(path);
    return shownAs.isEmpty() ? relative : shownAs + root.getFileSystem().getSeparator() + relative;
  }

  /** A file that was read here, by a name that is the same on any machine. */
  public String pathOf(SourceFile file) {
    return file.name().substring(shownAs.isEmpty() ? 0 : shownAs.length() + 1).replace('\\', '/');
  }

  SourceFile read(Path file) {
    return unsaved.read(file, nameOf(file));
  }

  /** The files that a set's tables name. It takes a reading of the set to know them. */
  public List<Path> tableFilesOf(String set) {
    Set<Path> files = new TreeSet<>();
    try {
      new SetFiles(this, new Problems(), files::add).read(set);
    } catch (Refusal tooManyMistakes) {
      // Loading the set reports them.
    }
    return List.copyOf(files);
  }

  /**
   * Where a path from a set's folder leads; nothing where it is a full one, or steps out of this
   * folder.
   */
  Optional<Path> within(String set, String path) {
    if (path.matches("(?s)(/|[A-Za-z]:).*")) {
      return Optional.empty();
    }
    Path at = Objects.requireNonNull(sets.get(set));
    int depth = set.split("/", -1).length;
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        if (--depth < 0) {
          return Optional.empty();
        }
        at = depth == 0 ? root : Objects.requireNonNull(at.getParent());
      } else if (!name.isEmpty() && !name.equals(".")) {
        at = child(at, name);
        depth++;
      }
    }
    return Optional.of(at);
  }

  /** A Mac may have saved an accent as two characters. */
  private Path child(Path folder, String name) {
    return entries(folder).stream()
        .filter(entry -> fileName(entry).equals(name))
        .findFirst()
        .orElseGet(
            () ->
                folder.getFileSystem().equals(FileSystems.getDefault())
                    ? folder.resolve(FileNames.path(name))
                    : folder.resolve(name));
  }

  boolean hasFile(Path path) {
    return Files.exists(path) || unsaved.has(path);
  }

  List<String> namesBeside(Path path) {
    return entries(Objects.requireNonNullElse(path.getParent(), root)).stream()
        .map(RulesFolder::fileName)
        .toList();
  }

  private static String fileName(Path path) {
    return NameMatching.composed(FileNames.text(Objects.requireNonNull(path.getFileName())));
  }

  /** A path under this folder, as text that starts from it. */
  public String relative(Path path) {
    return FileNames.text(root.relativize(path));
  }

  /** The YAML files that make up a set. */
  public List<Path> filesOf(String set) {
    return entriesOf(set).stream().filter(RulesFolder::isYaml).toList();
  }

  /** All that is in a set's folder, but for hidden files. */
  List<Path> entriesOf(String set) {
    return entries(Objects.requireNonNull(sets.get(set)));
  }

  /** Warns of each YAML file that belongs to no set: its author believes that it counts. */
  public void reportStrayFiles(Problems problems) {
    strayFiles.forEach(file -> warnOfStray(file, problems));
    linksOut
        .values()
        .forEach(
            link ->
                problems.warning(
                    new SourceFile(nameOf(link), "").start(), "this folder is not read", LINK_FIX));
  }

  /** Whether a path is under this folder once its links are followed, or leads nowhere. */
  public boolean holds(Path path) {
    return !Files.exists(path) || real(path).startsWith(realRoot);
  }

  void warnIfMeantToBeRead(Path path, Problems problems) {
    Matcher ending = MISSPELT_ENDING.matcher(lowerName(path));
    if (ending.matches()) {
      problems.warning(
          new SourceFile(nameOf(path), "").start(),
          "this file is not read, because its name ends with '" + ending.group(1) + "'",
          "rename it to end with .yaml, or move it out of the set");
    } else {
      strayFiles.stream()
          .filter(file -> path.equals(file.getParent()))
          .forEach(file -> warnOfStray(file, problems));
    }
  }

  private void warnOfStray(Path file, Problems problems) {
    problems.warning(
        new SourceFile(nameOf(file), "").start(),
        "this file is not read, because its folder is not a set",
        "move it next to a set's set.yaml; a set is a folder under the rules folder that holds one");
  }

  private void search(Path folder, String name, Set<Path> above) {
    Path real = real(folder);
    if (!real.startsWith(realRoot)) {
      linksOut.put(name, folder);
      return;
    }
    if (!above.add(real)) {
      return;
    }
    List<Path> entries = entries(folder);
    if (!name.isEmpty() && entries.stream().anyMatch(RulesFolder::isSetFile)) {
      sets.put(name, folder);
    } else if (!name.isEmpty() && !lowerName(folder).equals(RELEASES)) {
      entries.stream().filter(RulesFolder::isYaml).forEach(strayFiles::add);
    }
    for (Path path : entries) {
      if (isFolder(path)) {
        if (lowerName(path).equals(RELEASES) && !name.isEmpty()) {
          withReleases.put(name, folder);
        }
        search(path, (name.isEmpty() ? "" : name + "/") + fileName(path), above);
      }
    }
    above.remove(real);
  }

  /** A folder that is not there is where saving would put it. */
  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException absent) {
      Path parent = folder.toAbsolutePath().getParent();
      return parent == null ? folder : real(parent).resolve(folder.getFileName());
    }
  }

  private boolean isFolder(Path path) {
    return Files.isDirectory(path) || !unsaved.entries(path).isEmpty();
  }

  /** In name order, without hidden files and editors' locks. */
  private List<Path> entries(Path folder) {
    Set<Path> entries = new TreeSet<>(unsaved.entries(folder));
    try (Stream<Path> saved = Files.list(folder)) {
      entries.addAll(saved.toList());
    } catch (IOException | UncheckedIOException unlistable) {
      // A folder that cannot be listed holds no set, and stops no other from loading.
    }
    return entries.stream().filter(path -> !lowerName(path).matches("(?s)[.~#].*")).toList();
  }

  public static boolean isSetFile(Path path) {
    return lowerName(path).matches("set\\.ya?ml");
  }

  public static boolean isYaml(Path path) {
    return lowerName(path).matches("(?s).*\\.ya?ml") && !Files.isDirectory(path);
  }

  private static String lowerName(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}

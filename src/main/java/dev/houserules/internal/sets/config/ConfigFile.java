package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A config in a file: YAML or .properties by its ending, and otherwise read as an .ini. */
public record ConfigFile(Path path, Function<String, @Nullable String> environment)
    implements ConfigSource {
  public ConfigFile(Path path) {
    this(path, System::getenv);
  }

  @Override
  public Optional<Path> file() {
    return Optional.of(path);
  }

  @Override
  public ServerConfig read() {
    return read(TextFile.read(path, FileNames.text(path)));
  }

  /** As if the file held this text. */
  public ServerConfig read(SourceFile text) {
    Problems problems = new Problems();
    Path folder = path.getParent();
    List<Entry> entries = entries(text, problems);
    boolean isIni = !isYaml() && !endsWith(".properties");
    ServerKeys keys = new ServerKeys(isIni ? KeyLines.ini(text, true) : entries);
    return new ConfigReader(folder == null ? Path.of("") : folder, environment, problems)
        .read(entries, keys, text.start());
  }

  public boolean isYaml() {
    return endsWith(".yaml") || endsWith(".yml");
  }

  private List<Entry> entries(SourceFile text, Problems problems) {
    if (text.text()
        .lines()
        .map(String::strip)
        .allMatch(line -> line.isEmpty() || line.startsWith("#"))) {
      throw refusal(
          List.of(
              Problem.error(
                  text.start(),
                  "this config is empty: an editor or upload may have cut it short",
                  "restore it, or name the set to use, as in "
                      + (isYaml() ? "'use: mygame/house'" : "houserules.use=mygame/house"))));
    }
    if (isYaml()) {
      return yaml(text, problems);
    }
    List<Entry> entries =
        endsWith(".properties") ? KeyLines.properties(text) : KeyLines.ini(text, false);
    if (entries.stream().noneMatch(entry -> KeyTree.isPrefixed(entry.name()))) {
      throw refusal(
          List.of(
              Problem.error(
                  text.start(),
                  "this file has no key for houserules",
                  "add the line houserules.use=mygame/house")));
    }
    return entries;
  }

  private static List<Entry> yaml(SourceFile text, Problems problems) {
    Problems found = new Problems();
    List<YamlNode> documents = YamlTree.parseAll(text, found);
    if (documents.isEmpty()) {
      throw refusal(found.sorted());
    }
    if (documents.stream().noneMatch(YamlNode.Mapping.class::isInstance)) {
      throw refusal(
          List.of(
              Problem.error(
                  documents.get(0).position(),
                  "a YAML config is made of 'key: value' lines",
                  "write 'use: mygame/house', with a space after the colon; for key=value lines, end the file's name with .properties")));
    }
    List<Entry> entries = new ArrayList<>();
    for (YamlNode document : documents) {
      if (document instanceof YamlNode.Mapping mapping) {
        entries.addAll(mapping.entries().values());
      }
    }
    found.sorted().stream()
        .filter(problem -> isOurs(problem.position(), entries))
        .forEach(problems::add);
    return entries;
  }

  /** The server's part of its own file may hold what we would refuse, such as tags. */
  private static boolean isOurs(@Nullable SourcePosition at, List<Entry> entries) {
    if (at == null
        || KeyTree.isPrefixed(at.sourceLine().split(":", 2)[0])
        || entries.stream().noneMatch(entry -> KeyTree.isPrefixed(entry.name()))) {
      return true;
    }
    return entries.stream()
        .filter(entry -> entry.position().offset() <= at.offset())
        .reduce((first, last) -> last)
        .filter(entry -> KeyTree.isPrefixed(entry.name()))
        .isPresent();
  }

  private boolean endsWith(String ending) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  private static Refusal refusal(List<Problem> problems) {
    return new Refusal(Refusal.Blame.CALL, problems);
  }
}

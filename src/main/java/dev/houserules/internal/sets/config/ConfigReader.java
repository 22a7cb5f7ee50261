package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.declare.BoolText;
import dev.houserules.internal.front.declare.YamlFields;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads our keys, whichever kind of file they came from. */
final class ConfigReader {
  static final List<String> KEYS =
      List.of(
          "rules",
          "use",
          "watch",
          "params",
          "experiment",
          "record",
          "fallback",
          "time_zone",
          "events");
  private static final List<String> EXPERIMENT_KEYS = List.of("name", "variant", "percent");
  private static final List<String> RECORD_KEYS = List.of("folder", "one_in", "max_kb");
  private static final Pattern LONE_BACKSLASH =
      Pattern.compile("\\\\(?!u\\p{XDigit}{4})[\\p{L}\\d]");
  private static final long DEFAULT_ONE_IN = 1000;
  private static final long DEFAULT_KB = 4096;
  private static final long MOST_KB = 64 * 1024;

  private final Path base;
  private final Function<String, @Nullable String> environment;
  private final Problems problems;

  /** Paths in the config are relative to the base. */
  ConfigReader(Path base, Function<String, @Nullable String> environment, Problems problems) {
    this.environment = environment;
    this.base = base;
    this.problems = problems;
  }

  /** The entries are the whole config, the server's own keys too; their keys may hold dots. */
  ServerConfig read(List<Entry> entries, ServerKeys serverKeys, SourcePosition start) {
    Mapping typed = new KeyTree(problems).ours(entries, start);
    int errors = problems.errorsReported();
    ForeignComments.report(typed, problems);
    Mapping ours = new Placeholders(environment, base, problems).filled(typed);
    if (problems.errorsReported() > errors) {
      // Reading on would only blame the same values again.
      throw new Refusal(Refusal.Blame.CALL, problems.sorted());
    }
    YamlFields fields = new YamlFields(ours, start, "the houserules config", KEYS, problems);
    ServerConfig config =
        new ServerConfig(
            path(fields, "rules", "rules"),
            set(fields, "use", "mygame/house").orElse(Scalar.of("", start)),
            fields.scalar("watch").map(this::bool).orElse(false),
            fields.named("params"),
            fields
                .entry("experiment")
                .filter(entry -> !entry.value().isEmpty())
                .map(this::experiment)
                .orElse(null),
            fields
                .entry("record")
                .filter(entry -> !entry.value().isEmpty())
                .map(this::recording)
                .orElse(null),
            fields
                .entry("fallback")
                .filter(entry -> !entry.value().isEmpty())
                .flatMap(entry -> fields.scalar("fallback"))
                .orElse(null),
            new EventReader(problems).read(fields),
            serverKeys,
            problems.sorted());
    if (problems.hasErrors()) {
      throw new Refusal(Refusal.Blame.CALL, problems.sorted());
    }
    return config;
  }

  private ServerConfig.Experiment experiment(Entry entry) {
    YamlFields fields =
        new YamlFields(entry.value(), entry.position(), "'experiment'", EXPERIMENT_KEYS, problems);
    fields.require("name", "softer-hits");

    fields.require("percent", "10");
    Num percent = fields.scalar("percent").flatMap(this::percent).orElse(Num.ZERO);
    if (percent.signum() < 0 || percent.compareTo(Num.of(100)) > 0) {
      problems.error(
          fields.value("percent").orElseThrow().position(),
          "'percent' must be from 0 to 100",
          "write 10 for one key in ten");
    }
    return new ServerConfig.Experiment(
        fields.scalar("name").map(Scalar::text).orElse(""),
        set(fields, "variant", "mygame/official").orElse(entry.key()),
        percent);
  }

  private Optional<Scalar> set(YamlFields fields, String key, String sample) {
    fields.require(key, sample);
    Optional<Entry> blank =
        fields
            .entry(key)
            .filter(
                entry ->
                    entry.value().isEmpty()
                        || (entry.value() instanceof Scalar name && name.text().isBlank()));
    blank.ifPresent(
        entry ->
            problems.error(
                entry.position(),
                "'" + key + "' names no set",
                "write a set's name after it, such as "
                    + sample
                    + "; 'houserules list' shows them"));
    return blank.isPresent() ? Optional.empty() : fields.scalar(key);
  }

  /** Here, and only here, 10% can mean nothing but 10. */
  private Optional<Num> percent(Scalar value) {
    try {
      return Optional.of(NumberText.parse(value.text().replaceFirst("%$", "")));
    } catch (Fault fault) {
      problems.add(Problem.error(value.position(), fault));
      return Optional.empty();
    }
  }

  private ServerConfig.Recording recording(Entry entry) {
    YamlFields fields =
        new YamlFields(entry.value(), entry.position(), "'record'", RECORD_KEYS, problems);
    fields.require("folder", "calls");
    return new ServerConfig.Recording(
        path(fields, "folder", "calls"),
        fields.whole("one_in", 1, Integer.MAX_VALUE).orElse(DEFAULT_ONE_IN).intValue(),
        fields.whole("max_kb", 1, MOST_KB).orElse(DEFAULT_KB) * 1024);
  }

  private Path path(YamlFields fields, String key, String otherwise) {
    Optional<Scalar> given = fields.scalar(key);
    given
        .filter(ConfigReader::hasLostABackslash)
        .ifPresent(
            value ->
                problems.error(
                    value.position(),
                    "in this file a backslash changes the letter after it",
                    "write / between folders"));
    try {
      return base.resolve(FileNames.path(given.map(Scalar::text).orElse(otherwise)));
    } catch (InvalidPathException e) {
      problems.error(
          given.orElseThrow().position(),
          "this is not a path: " + e.getReason(),
          "write it with / between folders");
      return base;
    }
  }

  /** In a .properties file, and in YAML's double quotes, rules\new holds a line break. */
  private static boolean hasLostABackslash(Scalar path) {
    String typed = path.position().file().text().substring(path.position().offset(), path.end());
    return !path.text().contains("\\") && LONE_BACKSLASH.matcher(typed).find();
  }

  private boolean bool(Scalar value) {
    try {
      return BoolText.parse(value.text());
    } catch (Fault fault) {
      problems.add(Problem.error(value.position(), fault));
      return false;
    }
  }
}

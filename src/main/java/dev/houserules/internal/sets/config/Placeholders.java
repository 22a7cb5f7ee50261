package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills in <code>${NAME}</code> and <code>${NAME:-default}</code> from the environment. Where a
 * config already gives such a text a meaning as it stands, it keeps that meaning.
 */
final class Placeholders {
  static final Pattern PLACEHOLDER =
      Pattern.compile("\\$\\{(?<name>\\w++)(?::-(?<otherwise>[^{}]*+))?}");

  private final Function<String, @Nullable String> environment;
  private final Path base;
  private final Problems problems;
  private String rules = "rules";

  Placeholders(Function<String, @Nullable String> environment, Path base, Problems problems) {
    this.environment = environment;
    this.base = base;
    this.problems = problems;
  }

  Mapping filled(Mapping ours) {
    if (ours.get("rules") instanceof Scalar folder) {
      rules = folder.text();
    }
    return filled(ours, "");
  }

  private Mapping filled(Mapping keys, String above) {
    Map<String, Entry> entries = new LinkedHashMap<>(keys.entries());
    entries.replaceAll(
        (key, entry) ->
            entry.value() instanceof Mapping inside
                ? new Entry(entry.key(), filled(inside, above + key + "."))
                : entry.value() instanceof Scalar value && value.text().contains("${")
                    ? new Entry(entry.key(), filled(value, above + key))
                    : entry);
    return new Mapping(entries, keys.position());
  }

  private Scalar filled(Scalar value, String key) {
    if (key.equals("experiment.name")) {
      problems.warning(
          value.position(),
          "an experiment's name is taken as it is written, since it picks the players",
          "write the name itself");
      return value;
    }
    // The folder of recordings is made when it is first needed, under whatever name it has.
    boolean isMade = key.equals("record.folder");
    String set = rules + "/" + value.text().replaceFirst("@\\d+$", "");
    if ((key.matches("rules|record.folder") && isFolder(value.text()))
        || (key.matches("use|experiment.variant") && isFolder(set))) {
      return value;
    }
    if (PLACEHOLDER.matcher(value.text()).replaceAll("").contains("${")) {
      problems.add(
          new Problem(
              !isMade,
              value.position(),
              "'" + value.text() + "' is not of the form ${NAME} or ${NAME:-default}",
              "write a variable's name in the braces; a default goes after a colon and a dash"));
      return value;
    }
    StringBuilder text = new StringBuilder();
    Matcher found = PLACEHOLDER.matcher(value.text());
    while (found.find()) {
      String name = found.group("name");
      String given = environment.apply(name);
      String otherwise = found.group("otherwise");
      String chosen = given == null || (given.isEmpty() && otherwise != null) ? otherwise : given;
      if (chosen == null) {
        problems.add(
            new Problem(
                !isMade,
                value.positions().apply(found.start()),
                "the environment has no variable " + name,
                "set it before the program starts, or give a default: ${" + name + ":-VALUE}"));
        return value;
      }
      found.appendReplacement(text, Matcher.quoteReplacement(chosen));
    }
    return new Scalar(
        NameMatching.composed(NameMatching.stripped(found.appendTail(text).toString())),
        value.quoted(),
        value.position(),
        value.end());
  }

  private boolean isFolder(String path) {
    try {
      return Files.isDirectory(base.resolve(FileNames.path(path)));
    } catch (InvalidPathException noPath) {
      return false;
    }
  }
}

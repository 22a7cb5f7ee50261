package dev.houserules.tools.start;

import com.samskivert.mustache.Mustache;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.resources.JarResources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An admin's first overlay. It restates one param of its parent, ready to be changed. */
record StarterOverlay(String parent, String rule, RulePart.ParamText param) {
  /** Nothing where the set has no number to change. */
  static Optional<StarterOverlay> over(LoadedSet parent) {
    List<StarterOverlay> all = new ArrayList<>();
    for (CallableRule rule : parent.rules().values()) {
      for (RulePart.ParamText param : rule.definition().text().all(RulePart.ParamText.class)) {
        if (!param.isBool()
            && rule.definition().owns(param)
            && rule.definition().whole().reaches(param.name())) {
          all.add(new StarterOverlay(parent.name(), rule.checked().name(), param));
        }
      }
    }
    List<String> best =
        JarResources.text(StarterOverlay.class, "first-overrides.txt").lines().toList();
    return all.stream()
        .filter(starter -> best.contains(starter.rule + "." + starter.param.name()))
        .findFirst()
        .or(() -> all.stream().findFirst());
  }

  /** The overlay's name: it sits beside its parent. */
  String set() {
    return parent.substring(0, parent.lastIndexOf('/') + 1) + "mine";
  }

  /** Its set.yaml, in the given rules folder. */
  String overlay(Path rules, String language) {
    return filled(
        "overlay." + language + ".yaml",
        Map.of(
            "schema", schema(rules.resolve(FileNames.path(set())), rules, "set"),
            "set", scalar(set()),
            "parent", scalar(parent),
            "rule", rule,
            "param", param.name(),
            "title", param.title().in(language, param.name()).replaceAll("\\R", " "),
            "value", param.value().typedText()));
  }

  /** A server's config that uses a set, to be written in the given folder. */
  static String config(Path folder, Path rules, String set, String language) {
    return filled(
        "config." + language + ".yaml",
        Map.of(
            "schema", schema(folder, rules, "config"),
            "rules", scalar(link(folder, rules)),
            "set", scalar(set)));
  }

  private static String filled(String template, Map<String, String> values) {
    return Mustache.compiler()
        .escapeHTML(false)
        .compile(JarResources.text(StarterOverlay.class, template))
        .execute(values);
  }

  /** Editors read this as a URI. */
  private static String schema(Path folder, Path rules, String kind) {
    return link(folder, rules.resolve("schemas/" + kind + ".schema.json"))
        .replace("%", "%25")
        .replace(" ", "%20")
        .replace("#", "%23");
  }

  /** Relative where it can be, so that the folders can move together. */
  private static String link(Path folder, Path target) {
    Path from = folder.toAbsolutePath().normalize();
    Path to = target.toAbsolutePath().normalize();
    String path = FileNames.text(to.startsWith(from.getRoot()) ? from.relativize(to) : to);
    return path.isEmpty() ? "." : path.replace(to.getFileSystem().getSeparator(), "/");
  }

  private static String scalar(String text) {
    return text.matches("[\\p{L}\\d_./][\\p{L}\\d_./-]*") && !text.equalsIgnoreCase("null")
        ? text
        : "'" + text.replace("'", "''") + "'";
  }
}

package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;

/** Picks our keys out of a server's config, and nests the dotted ones. */
public final class KeyTree {
  static final String PREFIX = "houserules";

  /** A server may well have its own 'events' or 'time_zone', so those are not taken for slips. */
  private static final List<String> TELLING_KEYS =
      List.of("rules", "use", "watch", "params", "experiment", "record");

  private final Problems problems;

  public KeyTree(Problems problems) {
    this.problems = problems;
  }

  /** Whether a top-level key is ours, or a slip away from it. */
  static boolean isPrefixed(String key) {
    String[] path = key.split("\\.", 3);
    String lower = path[0].toLowerCase(Locale.ROOT);
    if (lower.startsWith(PREFIX)) {
      // houserules_use is a slip, and houserules_enabled is the server's own.
      return lower.equals(PREFIX)
          || path.length > 1
          || isKey(lower.substring(PREFIX.length()).replaceFirst("^[_-]?([a-z]*).*", "$1"));
    }
    return path.length > 1
        && isKey(path[1])
        && NameMatching.close(path[0], List.of(PREFIX)).isPresent();
  }

  private static boolean isKey(String word) {
    return NameMatching.close(word, TELLING_KEYS).isPresent();
  }

  /** Those under {@code houserules} where there are any, and else all of them. */
  Mapping ours(List<Entry> entries, SourcePosition start) {
    List<Entry> prefixed = entries.stream().filter(entry -> isPrefixed(entry.name())).toList();
    if (prefixed.isEmpty()) {
      return nested(entries, start);
    }
    List<Entry> others = entries.stream().filter(entry -> !isPrefixed(entry.name())).toList();
    // Where nothing shows that a server has keys here, one that we know has slipped out of its
    // place.
    if (others.stream().allMatch(entry -> TELLING_KEYS.contains(entry.name().split("\\.", 2)[0]))) {
      others.forEach(
          entry ->
              problems.error(
                  entry.position(),
                  "'" + entry.name() + "' is outside '" + PREFIX + "', so it would change nothing",
                  "indent it under '" + PREFIX + ":', or start it with '" + PREFIX + ".'"));
    }
    Mapping ours = new Mapping(new LinkedHashMap<>(), start);
    for (Entry entry : nested(prefixed, start).entries().values()) {
      if (!entry.name().equals(PREFIX)) {
        problems.error(
            entry.position(),
            "unknown key '" + entry.name() + "'",
            "did you mean '" + PREFIX + "'? Our keys start with '" + PREFIX + ".'");
      } else if (entry.value() instanceof Mapping inside) {
        inside.entries().values().forEach(each -> put(ours, each));
      } else {
        problems.error(
            entry.position(),
            "'" + PREFIX + "' holds keys, not a value",
            "write " + PREFIX + ".use");
      }
    }
    return ours;
  }

  /** {@code a.b: 1} and {@code a: {b: 1}} come out alike. */
  public Mapping nested(List<Entry> entries, SourcePosition start) {
    Mapping root = new Mapping(new LinkedHashMap<>(), start);
    entries.forEach(entry -> put(root, entry));
    return root;
  }

  private void put(Mapping into, Entry entry) {
    if (entry.name().split("\\.", Limits.YAML_NESTING + 1).length > Limits.YAML_NESTING) {
      problems.error(
          entry.position(),
          "this key is nested past the limit of " + Limits.YAML_NESTING + " levels",
          "check its dots");
      return;
    }
    String[] path = entry.name().split("\\.", 2);
    List<Entry> children = null;
    if (path.length == 2) {
      int shift = Math.min(entry.position().offset() + path[0].length() + 1, entry.key().end());
      SourcePosition rest = new SourcePosition(entry.position().file(), shift);
      children =
          List.of(new Entry(new Scalar(path[1], false, rest, entry.key().end()), entry.value()));
    } else if (entry.value() instanceof Mapping mapping) {
      children = List.copyOf(mapping.entries().values());
    }
    Entry own =
        children == null
            ? entry
            : new Entry(
                Scalar.of(path[0], entry.position()),
                new Mapping(new LinkedHashMap<>(), entry.position()));
    Entry first = into.entries().putIfAbsent(path[0], own);
    if (children != null && (first == null ? own : first).value() instanceof Mapping branch) {
      children.forEach(child -> put(branch, child));
    } else if (first != null) {
      problems.error(
          entry.position(),
          "'" + path[0] + "' is given twice; the first is at " + first.position(),
          "keep one of the two");
    }
  }
}

package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** All the keys of a config that a server shares with us, to find a param that has strayed. */
public record ServerKeys(List<Entry> entries) {
  private record Leaf(List<String> path, SourcePosition position) {
    boolean isOurs() {
      return KeyTree.isPrefixed(String.join(".", path));
    }

    /** The end of its path that would name a param: RULE and NAME, or a set-wide NAME. */
    List<String> end() {
      boolean isSetWide = path.get(path.size() - 2).equalsIgnoreCase("params");
      return path.subList(path.size() - (isSetWide ? 1 : 2), path.size());
    }

    boolean isUnderParams() {
      int above = path.size() - end().size() - 1;
      return above >= 0 && path.get(above).equalsIgnoreCase("params");
    }
  }

  /** A warning for each key of the server's that names a param, as RULE.NAME or NAME. */
  public List<Problem> strayParams(Predicate<List<String>> isParam) {
    if (entries.stream().noneMatch(entry -> KeyTree.isPrefixed(entry.name()))) {
      return List.of();
    }
    List<Leaf> leaves = new ArrayList<>();
    entries.forEach(entry -> collect(List.of(), entry, leaves));
    List<Leaf> ours = leaves.stream().filter(Leaf::isOurs).toList();
    // An alias can bring a key of the server's into our part.
    Set<SourcePosition> read = ours.stream().map(Leaf::position).collect(Collectors.toSet());
    Set<List<String>> given = ours.stream().map(Leaf::end).collect(Collectors.toSet());
    return leaves.stream()
        .filter(leaf -> !read.contains(leaf.position()))
        // A bare xp.rate may well be the server's own, so giving ours quiets the warning.
        .filter(
            leaf ->
                leaf.isUnderParams() || (leaf.path().size() == 2 && !given.contains(leaf.end())))
        .filter(leaf -> isParam.test(leaf.end()))
        .map(ServerKeys::warning)
        .toList();
  }

  private static void collect(List<String> above, Entry entry, List<Leaf> into) {
    List<String> path = new ArrayList<>(above);
    path.addAll(List.of(entry.name().split("\\.", -1)));
    if (entry.value() instanceof Mapping inside) {
      inside.entries().values().forEach(each -> collect(path, each, into));
    } else if (path.size() > 1) {
      into.add(new Leaf(path, entry.position()));
    }
  }

  private static Problem warning(Leaf stray) {
    return Problem.warning(
        stray.position(),
        "'"
            + String.join(".", stray.path())
            + "' is outside 'houserules', so it does not change the param of that name",
        stray.path().contains("events")
            ? "for it to be an event of houserules, put 'events' under 'houserules'"
            : "to change the param, write houserules.params." + String.join(".", stray.end()));
  }
}

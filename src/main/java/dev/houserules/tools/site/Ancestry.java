package dev.houserules.tools.site;

import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.load.CheckReport;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.read.Origin;
import dev.houserules.internal.read.ReleaseHeader;
import dev.houserules.internal.read.RuleText;
import dev.houserules.internal.read.Text;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A set, and the sets that it is built on.
 *
 * @param written the set without a config's params
 * @param ancestors from the official one, which extends none, down to its parent
 */
public record Ancestry(LoadedSet set, LoadedSet written, List<LoadedSet> ancestors) {
  /** How a rule stands to the official set. */
  enum Standing {
    OFFICIAL,
    /** An overlay added it or overrode it. */
    HOUSE,
    /** Its text is the official one, and its meaning is not. */
    AFFECTED
  }

  /**
   * Throws a Refusal where a game server would refuse the set: players should not see it either.
   */
  public static Ancestry load(String name, SetLoader loader) {
    LoadedSet set = loader.load(name);
    List<Problem> failed = CheckReport.failedExamples(loader, set);
    if (!failed.isEmpty()) {
      throw new Refusal(Refusal.Blame.RULES, failed);
    }
    return of(set, loader);
  }

  /** A release holds no parent, so it is shown beside the sets that it names, as they are now. */
  public static Ancestry of(LoadedSet set, SetLoader loader) {
    List<String> lineage = set.text().lineage();
    Set<String> names = new LinkedHashSet<>();
    Optional<ReleaseHeader> frozen = loader.load(lineage.get(0)).release();
    if (frozen.isPresent()) {
      set.text().rules().values().stream()
          .map(RuleText::origins)
          .sorted(Comparator.<List<Origin>>comparingInt(List::size).reversed())
          .forEach(origins -> origins.forEach(origin -> names.add(origin.set())));
      names.remove(frozen.get().set());
    }
    names.addAll(lineage.subList(0, lineage.size() - 1));
    // Under a config's params, the set as written is only worth a column where it is the official
    // one.
    if (names.size() > 1) {
      names.remove(set.name());
    }
    return new Ancestry(
        set,
        loader.load(set.name()),
        names.stream().flatMap(name -> loader.tryLoad(name).stream()).toList());
  }

  Standing standing(String rule) {
    if (origins(set, rule).size() > 1) {
      return Standing.HOUSE;
    }
    if (ancestors.isEmpty()) {
      return Standing.OFFICIAL;
    }
    LoadedSet official = ancestors.get(0);
    if (!origins(set, rule).get(0).set().equals(writer(official, rule))) {
      return Standing.HOUSE;
    }
    return meaning(official, rule).equals(meaning(set, rule))
        ? Standing.OFFICIAL
        : Standing.AFFECTED;
  }

  /** A config's params give no reason, and leave the set's own standing. */
  Text why(String rule) {
    return written.rule(rule).definition().text().prose().why();
  }

  /** The set whose text of the rule the last override changed. */
  Optional<LoadedSet> overridden(String rule) {
    List<Origin> origins = origins(set, rule);
    return having(rule).stream()
        .filter(ancestor -> origins(ancestor, rule).size() < origins.size())
        .reduce((further, nearer) -> nearer);
  }

  /** The sets whose results go side by side: the official one, the parent, and this one last. */
  List<LoadedSet> sides(String rule) {
    Map<String, LoadedSet> byMeaning = new LinkedHashMap<>();
    List<LoadedSet> having = having(rule);
    if (!having.isEmpty()) {
      Stream.of(having.get(0), having.get(having.size() - 1))
          .forEach(ancestor -> byMeaning.putIfAbsent(meaning(ancestor, rule), ancestor));
    }
    byMeaning.remove(meaning(set, rule));
    return Stream.concat(byMeaning.values().stream(), Stream.of(set)).toList();
  }

  /** The class that colours one set's results and formulas. */
  String tone(LoadedSet side) {
    if (ancestors.isEmpty() || side.equals(ancestors.get(0))) {
      return "official";
    }
    return side.equals(set) ? "house" : "between";
  }

  String label(LoadedSet side, Words words) {
    String tone = tone(side);
    return tone.equals("between") ? words.title(side) : words.say(tone);
  }

  private List<LoadedSet> having(String rule) {
    return ancestors.stream().filter(ancestor -> ancestor.rules().containsKey(rule)).toList();
  }

  private static String writer(LoadedSet set, String rule) {
    return set.rules().containsKey(rule) ? origins(set, rule).get(0).set() : "";
  }

  private static List<Origin> origins(LoadedSet set, String rule) {
    return set.rule(rule).definition().text().origins();
  }

  private static String meaning(LoadedSet set, String rule) {
    return set.rule(rule).checked().fingerprint();
  }
}

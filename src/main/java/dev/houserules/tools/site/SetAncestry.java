package dev.houserules.tools.site;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.front.declare.OwnTextHash;
import dev.houserules.internal.front.declare.ReleaseHeader;
import dev.houserules.internal.front.declare.RuleLayer;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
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
 * @param ancestors from the official one, which extends none, down to its first parent
 */
public record SetAncestry(LoadedSet set, LoadedSet written, List<LoadedSet> ancestors) {
  /** How a rule stands to the official set. */
  enum Standing {
    OFFICIAL,
    /** An overlay added it, or changed what it gives. */
    HOUSE,
    /** Its text is the official one, and it calls a house rule. */
    AFFECTED,
    /** It differs for another reason: the official set may have changed since a release. */
    APART
  }

  /**
   * Throws a Refusal where a game server would refuse the set: players should not see it either.
   */
  public static SetAncestry load(String name, SetLoader loader) {
    LoadedSet set = loader.load(name);
    List<Problem> failed = SetCheck.failedExamples(loader, set);
    if (!failed.isEmpty()) {
      throw new Refusal(Refusal.Blame.RULES, failed);
    }
    return of(set, loader);
  }

  /** A release holds no parent, so it is shown beside the sets that it names, as they are now. */
  public static SetAncestry of(LoadedSet set, SetLoader loader) {
    List<String> lineage = set.text().lineage();
    Set<String> names = new LinkedHashSet<>();
    Optional<ReleaseHeader> frozen = loader.load(lineage.get(0)).release();
    if (frozen.isPresent()) {
      set.text().rules().values().stream()
          .map(RuleText::origins)
          .sorted(Comparator.<List<RuleOrigin>>comparingInt(List::size).reversed())
          .forEach(origins -> origins.forEach(origin -> names.add(origin.set())));
      names.remove(frozen.get().set());
    }
    LoadedSet written = loader.load(set.name());
    names.addAll(firstParents(written, loader));
    if (lineage.size() > written.text().lineage().size()) {
      names.add(set.name());
    }
    // Under a config's params, the set as written is only worth a column where it is the official
    // one.
    if (names.size() > 1) {
      names.remove(set.name());
    }
    return new SetAncestry(
        set, written, names.stream().flatMap(name -> loader.tryLoad(name).stream()).toList());
  }

  /** From the top down. The later sets of an {@code extends} count as the stack's own changes. */
  private static Deque<String> firstParents(LoadedSet set, SetLoader loader) {
    Deque<String> names = new ArrayDeque<>();
    List<String> parents = set.parents();
    while (!parents.isEmpty()) {
      names.addFirst(parents.get(0));
      parents = loader.tryLoad(parents.get(0)).map(LoadedSet::parents).orElse(List.of());
    }
    return names;
  }

  /** The causes are the rule's own, from {@link #causes()}. */
  Standing standing(String rule, List<String> causes) {
    if (isOfficial(rule)) {
      return Standing.OFFICIAL;
    }
    if (isHouseRule(rule)) {
      return Standing.HOUSE;
    }
    return causes.isEmpty() ? Standing.APART : Standing.AFFECTED;
  }

  boolean isOfficial(String rule) {
    return !isHouseRule(rule) && !differs(rule);
  }

  /** For each rule, the nearest house rules under it. */
  Map<String, List<String>> causes() {
    Map<String, List<String>> causes = new HashMap<>();
    return DeepStack.call(
        () -> {
          set.rules().keySet().forEach(rule -> causes(rule, causes));
          return causes;
        });
  }

  private List<String> causes(String rule, Map<String, List<String>> known) {
    List<String> causes = known.get(rule);
    if (causes == null) {
      Set<String> found = new LinkedHashSet<>();
      callees(rule).stream().filter(this::isHouseRule).forEach(found::add);
      callees(rule).stream()
          .filter(callee -> !isHouseRule(callee) && differs(callee))
          .forEach(callee -> found.addAll(causes(callee, known)));
      causes = List.copyOf(found);
      known.put(rule, causes);
    }
    return causes;
  }

  /** A call to one result of a rule counts as a call to that rule. */
  List<String> callees(String rule) {
    return set.rule(rule).definition().whole().callees().stream()
        .map(callee -> callee.name().split("\\.", 2)[0])
        .distinct()
        .toList();
  }

  /** A config's params give no reason, and leave the set's own standing. */
  Translations why(String rule) {
    return text(written, rule).prose().why();
  }

  /** The params that a config sets. */
  List<RulePart.ParamText> configured(String rule) {
    return text(set, rule).all(RulePart.ParamText.class).stream()
        .filter(param -> !text(written, rule).origins().contains(param.origin()))
        .toList();
  }

  /**
   * The set that wrote the text which the last override changed; or the official one, if its text
   * has moved on.
   */
  Optional<LoadedSet> overridden(String rule) {
    List<RuleLayer> layers = text(set, rule).layers();
    return having(rule).stream()
        .filter(ancestor -> text(ancestor, rule).layers().size() < layers.size())
        .filter(ancestor -> changes(ancestor, set, rule))
        .max(Comparator.comparingInt(ancestor -> text(ancestor, rule).layers().size()))
        .or(
            () ->
                having(rule).stream()
                    .limit(1)
                    .filter(
                        official ->
                            !text(official, rule)
                                .layers()
                                .get(0)
                                .hash()
                                .equals(layers.get(0).hash()))
                    .findFirst());
  }

  /** The sets whose results go side by side: the official one first, and this one last. */
  List<LoadedSet> sides(String rule) {
    List<LoadedSet> having = having(rule);
    if (having.isEmpty()) {
      return List.of(set);
    }
    LoadedSet official = having.get(0);
    Map<String, LoadedSet> between = new LinkedHashMap<>();
    Stream.concat(overridden(rule).stream(), Stream.of(having.get(having.size() - 1)))
        .forEach(ancestor -> between.putIfAbsent(meaning(ancestor, rule), ancestor));
    between.remove(meaning(official, rule));
    between.remove(meaning(set, rule));
    if (between.isEmpty() && isOfficial(rule)) {
      return List.of(set);
    }
    return Stream.of(List.of(official), between.values(), List.of(set))
        .flatMap(Collection::stream)
        .toList();
  }

  /** The class that colours one set's results and formulas. */
  String tone(LoadedSet side) {
    if (ancestors.isEmpty() || side.equals(ancestors.get(0))) {
      return "official";
    }
    return side.equals(set) ? "house" : "between";
  }

  String label(LoadedSet side, SiteWording words) {
    String tone = tone(side);
    return tone.equals("between") ? words.title(side) : words.say(tone);
  }

  private List<LoadedSet> having(String rule) {
    return ancestors.stream().filter(ancestor -> ancestor.rules().containsKey(rule)).toList();
  }

  private boolean isHouseRule(String rule) {
    List<RuleOrigin> origins = text(set, rule).origins();
    if (ancestors.isEmpty()) {
      return origins.size() > 1;
    }
    LoadedSet official = ancestors.get(0);
    if (origins.size() > 1) {
      return changes(official, set, rule);
    }
    return !official.rules().containsKey(rule)
        || !text(official, rule).origins().get(0).set().equals(origins.get(0).set());
  }

  /**
   * Whether the later set's rule is new, or differs by more than the rules that it calls. An
   * override that restates a value or changes a title is no change.
   */
  static boolean changes(LoadedSet earlier, LoadedSet later, String rule) {
    if (!earlier.rules().containsKey(rule)) {
      return true;
    }
    return !meaning(earlier, rule).equals(meaning(later, rule))
        && (!ownText(earlier, rule).equals(ownText(later, rule))
            || calleeMeanings(earlier, rule).equals(calleeMeanings(later, rule)));
  }

  private static List<String> calleeMeanings(LoadedSet set, String rule) {
    return set.rule(rule).definition().whole().callees().stream()
        .map(CheckedRule::fingerprint)
        .toList();
  }

  private static String ownText(LoadedSet set, String rule) {
    RuleText text = text(set, rule);
    return OwnTextHash.ofCurrent(
        text, text.inputs().values().stream().map(set.text()::describe).toList());
  }

  /** For a rule that is no house rule. */
  private boolean differs(String rule) {
    return !ancestors.isEmpty() && !meaning(ancestors.get(0), rule).equals(meaning(set, rule));
  }

  private static RuleText text(LoadedSet set, String rule) {
    return set.rule(rule).definition().text();
  }

  static String meaning(LoadedSet set, String rule) {
    return set.rule(rule).definition().whole().fingerprint();
  }
}

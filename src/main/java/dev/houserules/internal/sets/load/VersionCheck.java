package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.front.declare.RuleLayer;
import dev.houserules.internal.runtime.call.CallableRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds a set against its last release. */
public record VersionCheck(LoadedSet set, LoadedSet released) {

  /** Nothing where the set has no release. Throws a Refusal where its last one does not load. */
  public static Optional<VersionCheck> of(SetLoader loader, LoadedSet set) {
    int last = loader.folder().lastRelease(set.name());
    return last == 0
        ? Optional.empty()
        : Optional.of(new VersionCheck(set, loader.load(set.name() + "@" + last)));
  }

  /** A rule or an override whose own text changed meaning while its version did not rise. */
  public record StaleVersion(String rule, RuleLayer layer, long wanted) {}

  public List<Problem> staleVersions(boolean asErrors) {
    return stale().stream()
        .map(
            stale ->
                new Problem(
                    asErrors,
                    stale.layer().position(),
                    "'"
                        + stale.rule()
                        + "' has changed since "
                        + released.name()
                        + ", but its version has not risen",
                    "write version: " + stale.wanted()))
        .toList();
  }

  public List<StaleVersion> stale() {
    List<StaleVersion> found = new ArrayList<>();
    set.rules()
        .forEach(
            (name, rule) -> {
              CallableRule before = released.rules().get(name);
              if (before == null
                  || before
                      .definition()
                      .whole()
                      .fingerprint()
                      .equals(rule.definition().whole().fingerprint())) {
                return;
              }
              for (RuleLayer layer : layers(rule)) {
                twin(layer, before)
                    .filter(
                        old ->
                            !old.hash().equals(layer.hash())
                                && layer.origin().version() <= old.origin().version())
                    .ifPresent(
                        old ->
                            found.add(new StaleVersion(name, layer, old.origin().version() + 1L)));
              }
            });
    return found;
  }

  /** The overrides that have stayed as they were while the rule under them changed. */
  List<Problem> movedParents() {
    List<Problem> problems = new ArrayList<>();
    set.rules()
        .forEach(
            (name, rule) -> {
              List<RuleLayer> now = layers(rule);
              RuleLayer own = now.get(now.size() - 1);
              CallableRule before = released.rules().get(name);
              if (before != null
                  && own.origin().set().equals(set.name())
                  && twin(own, before).filter(old -> old.origin().equals(own.origin())).isPresent()
                  && !hashesUnder(now).equals(hashesUnder(layers(before)))) {
                problems.add(
                    Problem.warning(
                        own.position(),
                        "the parent's '"
                            + name
                            + "' has changed under this override since "
                            + released.name(),
                        "make sure that the override still says what you mean, then release again"));
              }
            });
    return problems;
  }

  private static List<String> hashesUnder(List<RuleLayer> layers) {
    return layers.subList(0, layers.size() - 1).stream().map(RuleLayer::hash).toList();
  }

  /** The same set's text in the release, under the name that the set had then. */
  private Optional<RuleLayer> twin(RuleLayer layer, CallableRule before) {
    String name = layer.origin().set();
    String then = name.equals(set.name()) ? released.release().orElseThrow().set() : name;
    return layers(before).stream().filter(old -> old.origin().set().equals(then)).findFirst();
  }

  private static List<RuleLayer> layers(CallableRule rule) {
    return rule.definition().text().layers();
  }
}

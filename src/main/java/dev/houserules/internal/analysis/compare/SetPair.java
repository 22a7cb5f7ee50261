package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.sets.load.LoadedSet;
import java.util.List;

/** Two sets, with their rules sorted by whether their meanings differ. */
public record SetPair(LoadedSet a, LoadedSet b) {
  /** Throws a Refusal where either set lacks the rule. */
  public RulePair rule(String name) {
    return new RulePair(a.rule(name), b.rule(name));
  }

  public List<RulePair> differing() {
    return shared().stream().filter(pair -> !pair.isSame()).toList();
  }

  /** Equal fingerprints give equal results at every point, so these need no run. */
  public List<String> unchanged() {
    return shared().stream().filter(RulePair::isSame).map(RulePair::name).toList();
  }

  public List<String> onlyInA() {
    return a.rules().keySet().stream().filter(name -> !b.rules().containsKey(name)).toList();
  }

  public List<String> onlyInB() {
    return new SetPair(b, a).onlyInA();
  }

  private List<RulePair> shared() {
    return a.rules().keySet().stream().filter(b.rules()::containsKey).map(this::rule).toList();
  }
}

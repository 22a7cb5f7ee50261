package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two sets, with their rules sorted by whether their meanings differ. A formula is compared under
 * its rule's name, and each result as a rule of its own: RULE.RESULT, or RULE.RESULT.VALUE.
 */
public record SetPair(LoadedSet a, LoadedSet b) {
  /** Throws a Refusal where either set lacks the rule, or the name stands for several results. */
  public RulePair rule(String name) {
    a.rule(name).requireOneResult();
    b.rule(name).requireOneResult();
    return new RulePair(a.rule(name), b.rule(name));
  }

  /** The formula or the one result that a name gives, and all else under it that both sets have. */
  public List<RulePair> under(String name) {
    List<String> inB = outputs(b.rule(name));
    return outputs(a.rule(name)).stream().filter(inB::contains).map(this::rule).toList();
  }

  public List<RulePair> differing() {
    return shared().flatMap(this::differing).toList();
  }

  /** Equal fingerprints give equal results at every point, so these need no run. */
  public List<String> unchanged() {
    return shared()
        .filter(name -> onlyInA(name).isEmpty() && onlyInB(name).isEmpty())
        .filter(name -> differing(name).findAny().isEmpty())
        .toList();
  }

  /** Rules, and the results of rules that both sets have. */
  public List<String> onlyInA() {
    return a.rules().keySet().stream()
        .flatMap(name -> b.rules().containsKey(name) ? onlyInA(name).stream() : Stream.of(name))
        .toList();
  }

  public List<String> onlyInB() {
    return new SetPair(b, a).onlyInA();
  }

  /** The results under a name that B lacks. One by choice that it lacks whole is named once. */
  public List<String> onlyInA(String name) {
    List<String> inB = outputs(b.rule(name));
    List<String> resultsInB = inB.stream().map(RulePair::withoutValue).toList();
    return outputs(a.rule(name)).stream()
        .filter(output -> !inB.contains(output))
        .map(
            output ->
                resultsInB.contains(RulePair.withoutValue(output))
                    ? output
                    : RulePair.withoutValue(output))
        .distinct()
        .toList();
  }

  public List<String> onlyInB(String name) {
    return new SetPair(b, a).onlyInA(name);
  }

  /** Whether A has the rule, or the result, that another pair is of. */
  public boolean isInA(RulePair pair) {
    CallableRule rule = a.rules().get(pair.ruleName());
    return rule != null && outputs(rule).contains(pair.name());
  }

  public boolean sharesARule() {
    return shared().findAny().isPresent();
  }

  private Stream<String> shared() {
    return a.rules().keySet().stream().filter(b.rules()::containsKey);
  }

  private Stream<RulePair> differing(String name) {
    String before = a.rule(name).definition().whole().fingerprint();
    return before.equals(b.rule(name).definition().whole().fingerprint())
        ? Stream.empty()
        : under(name).stream().filter(pair -> !pair.isSame());
  }

  private static List<String> outputs(CallableRule rule) {
    String name = rule.checked().name();
    Type type = rule.definition().whole().type();
    return type.is(Type.Kind.GROUP)
        ? type.memberNames().stream()
            .map(member -> member.isEmpty() ? name : name + "." + member)
            .toList()
        : List.of(name);
  }
}

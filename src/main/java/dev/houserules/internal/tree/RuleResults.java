package dev.houserules.internal.tree;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The results of a rule that has several. Each can be called as a rule of its own. */
public final class RuleResults {
  private final CheckedRule all;
  private final Map<String, CheckedRule> single = new ConcurrentHashMap<>();

  /** The rule's formula is a group. */
  public RuleResults(CheckedRule all) {
    this.all = all;
  }

  /** Gives the formula, if there is one, and then each result, from one roll of the dice. */
  public CheckedRule all() {
    return all;
  }

  /** Those that are one value each: RESULT, or RESULT.VALUE. */
  public List<String> names() {
    return all.type().memberNames().stream().filter(name -> !name.isEmpty()).toList();
  }

  /** One result as a rule named RULE.RESULT. For a result by choice, it gives a group. */
  public Optional<CheckedRule> named(String typed) {
    String name = spelt(typed);
    // A choice's value may hold a dot, so that one value's name can start with another's.
    boolean isValue = name.contains(".");
    List<Integer> wanted =
        IntStream.range(0, all.type().members().size())
            .filter(
                i ->
                    member(i).name().equals(name)
                        || (!isValue && member(i).name().startsWith(name + ".")))
            .boxed()
            .toList();
    return name.isEmpty() || wanted.isEmpty()
        ? Optional.empty()
        : Optional.of(single.computeIfAbsent(name, key -> project(name, wanted)));
  }

  /**
   * Gives the members at these positions, and those that roll dice before one of them does, so that
   * a seed gives each the value that it has among all the others.
   */
  public CheckedRule keeping(Set<Integer> wanted) {
    List<Term> terms = all.formula().operands();
    int lastRoll = wanted.stream().filter(i -> all.rollsDice(terms.get(i))).reduce(-1, Math::max);
    return all.giving(
        IntStream.range(0, terms.size())
            .filter(i -> wanted.contains(i) || (i < lastRoll && all.rollsDice(terms.get(i))))
            .boxed()
            .toList());
  }

  /** Capitals and accents do not count in a choice's value. */
  private String spelt(String typed) {
    for (Type.Member member : all.type().members()) {
      Choice per = member.per();
      String prefix = member.name().substring(0, member.name().indexOf('.') + 1);
      if (per != null
          && typed.startsWith(prefix)
          && per.find(typed.substring(prefix.length())) >= 0) {
        return prefix + per.values().get(per.find(typed.substring(prefix.length())));
      }
    }
    return typed;
  }

  private CheckedRule project(String name, List<Integer> wanted) {
    int first = wanted.get(0);
    if (member(first).name().equals(name)) {
      return new CheckedRule(
          all, name, afterEarlierDice(first), member(first).type(), all.memberRanges().get(first));
    }
    Type type =
        Type.group(
            wanted.stream()
                .map(
                    i ->
                        new Type.Member(
                            member(i).name().substring(name.length() + 1), member(i).type(), null))
                .toList());
    List<Term> values =
        wanted.stream()
            .map(i -> i == first ? afterEarlierDice(i) : all.formula().operands().get(i))
            .toList();
    return new CheckedRule(all, name, new Term.Group(values, type), type, ValueRange.ANY);
  }

  /** So that a seed gives this result the value that it has among the others. */
  private Term afterEarlierDice(int index) {
    List<Term> terms = all.formula().operands();
    List<Integer> needed =
        IntStream.rangeClosed(0, index)
            .filter(
                i -> i == index || (all.rollsDice(terms.get(i)) && all.rollsDice(terms.get(index))))
            .boxed()
            .toList();
    return needed.size() == 1
        ? terms.get(index)
        : new Term.MemberRef(
            new Term.Group(
                needed.stream().map(terms::get).toList(),
                Type.group(needed.stream().map(this::member).toList())),
            needed.size() - 1);
  }

  private Type.Member member(int index) {
    return all.type().members().get(index);
  }
}

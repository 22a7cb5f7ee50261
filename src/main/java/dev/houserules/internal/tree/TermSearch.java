package dev.houserules.internal.tree;

import java.util.ArrayList;
import java.util.List;

/** The terms of one rule, without those of the rules that it calls. */
public final class TermSearch {
  private TermSearch() {}

  public static <T extends Term> List<T> in(CheckedRule rule, Class<T> kind) {
    List<T> found = new ArrayList<>(under(rule.formula(), kind));
    rule.steps().forEach(step -> found.addAll(under(step.body(), kind)));
    return found;
  }

  /** From left to right, the term itself included. A step that it names is not opened. */
  public static <T extends Term> List<T> under(Term term, Class<T> kind) {
    List<T> found = new ArrayList<>();
    collect(term, kind, found);
    return found;
  }

  private static <T extends Term> void collect(Term term, Class<T> kind, List<T> found) {
    if (kind.isInstance(term)) {
      found.add(kind.cast(term));
    }
    term.operands().forEach(operand -> collect(operand, kind, found));
  }
}

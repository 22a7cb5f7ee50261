package dev.houserules.internal.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
    Deque<Term> left = new ArrayDeque<>(List.of(term));
    while (!left.isEmpty()) {
      Term next = left.pop();
      next.as(kind).ifPresent(found::add);
      List<Term> operands = next.operands();
      for (int i = operands.size() - 1; i >= 0; i--) {
        left.push(operands.get(i));
      }
    }
    return found;
  }
}

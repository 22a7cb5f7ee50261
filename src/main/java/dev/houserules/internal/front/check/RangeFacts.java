package dev.houserules.internal.front.check;

import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.ValueRange;
import java.util.HashMap;
import java.util.Map;

/** What the tests on the way have shown, and the steps already worked out under them. */
record RangeFacts(Map<Term, ValueRange> shown, Map<Integer, ValueRange> steps) {
  RangeFacts with(Term term, ValueRange range) {
    Map<Term, ValueRange> more = new HashMap<>(shown);
    more.merge(term, range, ValueRange::within);
    return new RangeFacts(more, new HashMap<>());
  }

  boolean isImpossible() {
    return shown.values().stream().anyMatch(ValueRange::isEmpty);
  }
}

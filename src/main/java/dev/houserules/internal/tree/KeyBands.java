package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Num;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Cuts one side of a table wherever a span starts or ends, so that a span of any length costs one
 * cell. A band's number is that of the starts at or below its keys. On a side with no span there
 * are no starts, and each key is its own band.
 */
public record KeyBands(List<Num> starts) {
  public static KeyBands of(Collection<KeySpan> spans) {
    Set<Num> starts = new TreeSet<>();
    if (!spans.stream().allMatch(KeySpan::isOneKey)) {
      for (KeySpan span : spans) {
        Optional.ofNullable(span.low()).ifPresent(starts::add);
        Optional.ofNullable(span.high()).ifPresent(high -> starts.add(high.plus(Num.ONE)));
      }
    }
    return new KeyBands(List.copyOf(starts));
  }

  public Num bandOf(Num key) {
    return starts.isEmpty() ? key : Num.of(index(key));
  }

  /** The bands of one of the spans that this was made of. */
  public List<Num> bandsOf(KeySpan span) {
    if (starts.isEmpty()) {
      return List.of(span.any());
    }
    int first = span.low() == null ? 0 : index(span.low());
    int last = span.high() == null ? starts.size() : index(span.high());
    return IntStream.rangeClosed(first, last).mapToObj(band -> Num.of(band)).toList();
  }

  public KeySpan keysOf(Num band) {
    if (starts.isEmpty()) {
      return KeySpan.of(band);
    }
    int index = (int) band.numerator();
    return new KeySpan(
        index == 0 ? null : starts.get(index - 1),
        index == starts.size() ? null : starts.get(index).minus(Num.ONE));
  }

  private int index(Num key) {
    int found = Collections.binarySearch(starts, key);
    return found >= 0 ? found + 1 : -found - 1;
  }
}

package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/** Counts the calls that a fallback answers, and reports the first from each place. */
public final class FallbackLog {
  private final Consumer<Problem> report;
  private final LongAdder answers = new LongAdder();
  private final Map<Object, Problem> places = new ConcurrentHashMap<>();

  public FallbackLog(Consumer<Problem> report) {
    this.report = report;
  }

  public long answers() {
    return answers.sum();
  }

  /** What has been reported since the rules were last read. */
  public List<Problem> reported() {
    return List.copyOf(places.values());
  }

  /** For new rules, where a fault that comes back is news again. */
  public void forgetPlaces() {
    places.clear();
  }

  /** A refusal with no line, such as that of a rule which the set lacks, has its rule for place. */
  void answered(Problem why, String rule, String set) {
    answers.increment();
    Problem warning =
        Problem.warning(
            why.position(), why.message() + "; the fallback, " + set + ", answers", why.fix());
    if (places.putIfAbsent(Objects.requireNonNullElse(why.position(), rule), warning) == null) {
      report.accept(warning);
    }
  }
}

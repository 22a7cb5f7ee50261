package dev.houserules.internal.analysis.solve;

import dev.houserules.internal.analysis.odds.DiceSampling;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Tries values in order and skips none, since a rule may go down as well as up. */
public final class ValueSearch {
  /**
   * A value, and what the rule gives there.
   *
   * @param outcome its result or, with dice, its mean
   * @param sample present where that mean is an estimate
   */
  public record TriedValue(Value value, Num outcome, @Nullable SampleSpread sample) {}

  private final SearchedName searched;
  private final SearchGoal goal;
  private final @Nullable DiceSampling sampling;
  private @Nullable TriedValue last;
  private @Nullable Refusal firstFailure;
  private int failed;

  public ValueSearch(SearchedName searched, SearchGoal goal, @Nullable DiceSampling sampling) {
    this.searched = searched;
    this.goal = goal;
    this.sampling = sampling;
  }

  /**
   * Whether the test holds at some value, which is then the {@link #last}. One at which the rule
   * fails is passed over. Throws a Refusal where all do, or where the test can't be settled at one.
   */
  public boolean run(List<Value> values, LongConsumer progress) {
    for (int i = 0; i < values.size(); i++) {
      progress.accept(i);
      Value value = values.get(i);
      TriedValue tried = tried(value);
      if (tried != null) {
        last = tried;
        if (goal.holds(tried.outcome()) && isConfirmed(value)) {
          return true;
        }
      }
    }
    if (last == null && firstFailure != null) {
      throw firstFailure;
    }
    return false;
  }

  /** The last value that had a result. */
  public TriedValue last() {
    return Objects.requireNonNull(last);
  }

  /** How many values were passed over. */
  public int failed() {
    return failed;
  }

  public Optional<Problem> firstFailure() {
    return Optional.ofNullable(firstFailure).map(refusal -> refusal.problems().get(0));
  }

  private @Nullable TriedValue tried(Value value) {
    try {
      searched.require(value);
      return outcome(value, searched.at(value));
    } catch (Fault outOfRange) {
      passOver(Refusal.ofCall(outOfRange.reason(), outOfRange.fix()));
    } catch (Refusal refusal) {
      Refusal placed = placed(refusal, value);
      // The test may well hold here, so a later value would not be the first.
      if (Distribution.isOutOfReach(placed.problems().get(0).message())) {
        throw placed;
      }
      passOver(placed);
    }
    return null;
  }

  private boolean isConfirmed(Value value) {
    try {
      searched.confirm(value);
      return true;
    } catch (Refusal refusal) {
      passOver(placed(refusal, value));
      return false;
    }
  }

  private Refusal placed(Refusal refusal, Value value) {
    Problem problem =
        refusal.problems().stream().filter(Problem::isError).findFirst().orElseThrow();
    String at = "at " + searched.name() + "=" + searched.type().typed(value);
    return new Refusal(refusal.blame(), List.of(problem.during(at)));
  }

  private void passOver(Refusal failure) {
    if (failed++ == 0) {
      firstFailure = failure;
    }
  }

  private TriedValue outcome(Value value, SearchedName.SearchCall call) {
    CallableRule rule = call.rule();
    if (rule.checked().rollsDice()) {
      Distribution odds =
          sampling == null
              ? Distribution.of(rule, call.inputs())
              : sampling.of(rule, call.inputs(), done -> {});
      // A mean of a third comes rounded to 24 digits, and must still count as 1/3.
      Num mean = odds.mean();
      return new TriedValue(
          value, mean.isSmall() || mean.isWhole() ? mean : mean.widened(), odds.sample());
    }
    boolean walks =
        searched instanceof SearchedName.SearchedParam
            || rule.checked().type().is(Type.Kind.APPROXIMATE);
    return new TriedValue(
        value,
        walks
            ? SearchGoal.walked(rule, call.inputs())
            : rule.call(call.inputs(), 0, EngineChoice.AUTOMATIC),
        null);
  }
}

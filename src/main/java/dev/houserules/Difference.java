package dev.houserules;

import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import java.math.MathContext;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How one rule differs from set A to set B over some points. With dice, a point's value is its
 * exact mean. A bool counts as 0 or 1.
 *
 * <pre>{@code
 * Difference cost = official.compare(house, "level_up_cost", Map.of("level", List.of("1..200")));
 * cost.largestGap().ifPresent(gap -> System.out.println(gap.inputs() + ": " + gap.a() + ", " + gap.b()));
 * }</pre>
 */
public final class Difference {
  /** One point, and what each side gives there. */
  public final class Sample {
    private final ComparedPoint point;

    private Sample(ComparedPoint point) {
      this.point = point;
    }

    /**
     * Its inputs, as text that {@link RuleSet#evaluate} takes. Those at their defaults are left
     * out.
     */
    public Map<String, String> inputs() {
      Map<String, String> inputs = new LinkedHashMap<>();
      for (int i = 0; i < point.inputs().length; i++) {
        RuleInput input = finding.pair().inputs().get(i);
        Value value = point.inputs()[i];
        if (value != null) {
          inputs.put(input.name(), input.type().typed(value));
        }
      }
      return Collections.unmodifiableMap(inputs);
    }

    /** A's value as it prints, or its error. */
    public String a() {
      return finding.pair().print(point.a());
    }

    /** B's value as it prints, or its error. */
    public String b() {
      return finding.pair().print(point.b());
    }
  }

  private final RuleFinding finding;

  Difference(RuleFinding finding) {
    this.finding = finding;
  }

  /** The rule's name, followed by the result's where this is of one. */
  public String rule() {
    return finding.pair().name();
  }

  /** What differs in its text, one line each, for people to read. */
  public List<String> textChanges() {
    return finding.changes().stream().map(RuleTextLine::summary).toList();
  }

  /** How many points were tried. */
  public long points() {
    return finding.tally().points();
  }

  /** Whether they are a fixed sample of typical values that were too many to try. */
  public boolean sampled() {
    return finding.isSampled();
  }

  /** The points where the results or the odds differ, or where one side alone fails. */
  public long changed() {
    return finding.tally().changed();
  }

  /** The points where B is higher. */
  public long up() {
    return finding.tally().up();
  }

  /** The points where B is lower. */
  public long down() {
    return finding.tally().down();
  }

  /** The points where either side has no answer. The means leave them out. */
  public long failed() {
    return finding.tally().failed();
  }

  /** The mean of A's values. */
  public double meanA() {
    return nearest(finding.tally().meanA());
  }

  /** The mean of B's values. */
  public double meanB() {
    return nearest(finding.tally().meanB());
  }

  /** The first point where the two are furthest apart; empty where no result differs. */
  public Optional<Sample> largestGap() {
    return finding.tally().largestGap().map(Sample::new);
  }

  /** The most that any outcome's chance moves, from 0 to 1; 0 where there are no dice. */
  public double largestShift() {
    return finding.tally().largestShift().map(largest -> largest.shift().size()).orElse(0.0);
  }

  /** A point where a side fails: the first where only one does, if there is any. */
  public Optional<Sample> firstFailure() {
    return finding.tally().firstFailure().map(Sample::new);
  }

  private static double nearest(Num mean) {
    return mean.toBigDecimal(MathContext.DECIMAL128).doubleValue();
  }
}

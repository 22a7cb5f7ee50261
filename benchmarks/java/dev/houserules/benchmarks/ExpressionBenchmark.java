package dev.houserules.benchmarks;

import dev.houserules.RuleSet;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One call to an engine that takes an object or a map, which is already built. */
@Fork(1)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 12, time = 50, timeUnit = TimeUnit.MILLISECONDS)
public class ExpressionBenchmark extends Timed {
  @Param({
    "raw_damage",
    "damage_taken",
    "weapon_damage",
    "critical_rate",
    "point_removal_chance",
    "spell_damage",
    "spell_hit",
    "drop_chance",
    "debris",
    "moon_destruction_chance",
    "siege_outcome"
  })
  public String rule;

  @Param({"spel", "mvel", "aviator", "mvelMap", "byName", "byNameOnMvel"})
  public String way;

  private Evaluator evaluator;
  private Object[] inputs;

  @Setup
  public void prepare() throws Exception {
    Subject subject = Subject.named(rule);
    RuleSet set = subject.load();
    evaluator = Evaluator.of(way, subject, set);
    new Reference(subject, set)
        .require(call -> evaluator.evaluate(evaluator.inputs(call)), way.startsWith("byName"));
    inputs = Arrays.stream(subject.calls()).map(evaluator::inputs).toArray();
    System.gc();
  }

  @Benchmark
  public double call() {
    return evaluator.evaluate(inputs[next()]);
  }
}

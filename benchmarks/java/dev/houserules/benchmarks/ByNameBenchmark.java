package dev.houserules.benchmarks;

import dev.houserules.Engine;
import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One call to {@code evaluate}, with its map of inputs already built. */
public class ByNameBenchmark extends Timed {
  @Param({
    "raw_damage",
    "damage_taken",
    "weapon_damage",
    "critical_rate",
    "point_removal_chance",
    "spell_damage"
  })
  public String rule;

  private final SplittableRandom dice = new SplittableRandom(1);
  private List<Map<String, Object>> inputs;
  private RuleSet set;
  private RuleSet onMvel;

  @Setup
  public void load() {
    inputs = Arrays.stream(Hit.draw()).map(hit -> hit.inputsOf(rule)).toList();
    set = RuleBook.load(Path.of("rules")).set("dofus/house");
    onMvel = set.on(Engine.MVEL);
  }

  @Benchmark
  public double byName() {
    return set.evaluate(rule, inputs.get(next()), dice).asDouble();
  }

  @Benchmark
  public double onMvel() {
    return onMvel.evaluate(rule, inputs.get(next()), dice).asDouble();
  }
}

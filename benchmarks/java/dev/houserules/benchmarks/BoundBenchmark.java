package dev.houserules.benchmarks;

import dev.houserules.RuleBook;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One call through an interface, implemented by hand or by the rules. */
public class BoundBenchmark extends Timed {
  @Param({"java", "bound"})
  public String way;

  private final Hit[] hits = Hit.draw();
  private final SplittableRandom dice = new SplittableRandom(1);
  private Combat combat;

  @Setup
  public void bind() {
    Combat java = new HandWritten();
    Combat rules = RuleBook.load(Path.of("rules")).set("dofus/house").bind(Combat.class);
    combat = way.equals("java") ? java : rules;
    requireSameResults(java, rules);
  }

  /**
   * Calls the interface directly: going through Hit would teach the JIT that it has two classes.
   */
  private void requireSameResults(Combat java, Combat rules) {
    for (Hit hit : hits) {
      boolean same =
          java.rawDamage(hit.roll, hit.stat, hit.percent, hit.fixed)
                  == rules.rawDamage(hit.roll, hit.stat, hit.percent, hit.fixed)
              && java.damageTaken(hit.raw, hit.resistance, hit.fixed, hit.roll, hit.onPlayer)
                  == rules.damageTaken(hit.raw, hit.resistance, hit.fixed, hit.roll, hit.onPlayer)
              && java.weaponDamage(hit.roll, hit.characterClass, hit.weapon, hit.fixed, hit.stat)
                  == rules.weaponDamage(
                      hit.roll, hit.characterClass, hit.weapon, hit.fixed, hit.stat)
              && java.criticalRate(hit.criticalBase, hit.fixed, hit.stat)
                  == rules.criticalRate(hit.criticalBase, hit.fixed, hit.stat)
              && Math.abs(
                      java.pointRemovalChance(hit.pointsLeft, hit.pointsMax, hit.stat, hit.dodge)
                          - rules.pointRemovalChance(
                              hit.pointsLeft, hit.pointsMax, hit.stat, hit.dodge))
                  < 1e-12
              && java.spellDamage(dice, hit.roll, hit.roll, hit.stat)
                  == rules.spellDamage(dice, hit.roll, hit.roll, hit.stat);
      if (!same) {
        throw new IllegalStateException("the hand-written formulas and the rules disagree");
      }
    }
  }

  @Benchmark
  public int rawDamage() {
    return hits[next()].rawDamage(combat);
  }

  @Benchmark
  public int damageTaken() {
    return hits[next()].damageTaken(combat);
  }

  @Benchmark
  public int weaponDamage() {
    return hits[next()].weaponDamage(combat);
  }

  @Benchmark
  public int criticalRate() {
    return hits[next()].criticalRate(combat);
  }

  @Benchmark
  public double pointRemovalChance() {
    return hits[next()].pointRemovalChance(combat);
  }

  @Benchmark
  public int spellDamage() {
    return hits[next()].spellDamage(combat, dice);
  }
}

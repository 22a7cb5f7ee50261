package dev.houserules.benchmarks;

import dev.houserules.Engine;
import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.benchmarks.Battles.Outcome;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A whole mechanic: two armies of 30 kinds of unit go in, and a record of six results comes out.
 */
@Warmup(iterations = 3, time = 1)
public class BattleBenchmark extends Timed {
  private static final int TRIBES = 3;
  private static final int UNITS_A_TRIBE = 10;

  /** MVEL checks one battle in so many, as it takes long over each. */
  private static final int ON_MVEL = 64;

  @SuppressWarnings("ArrayRecordComponent") // Arrays are what is being timed.
  private record Clash(
      int[] attackers,
      int[] defenders,
      boolean raid,
      double defenceFactor,
      int attackerPopulation,
      int defenderPopulation) {
    /** One tribe attacks with half of its kinds of unit; any tribe may reinforce the village. */
    static Clash drawn(SplittableRandom random) {
      int tribe = random.nextInt(TRIBES);
      int[] attackers = new int[TRIBES * UNITS_A_TRIBE];
      int[] defenders = new int[attackers.length];
      Arrays.setAll(
          attackers,
          i -> i / UNITS_A_TRIBE == tribe && random.nextBoolean() ? random.nextInt(2000) : 0);
      Arrays.setAll(defenders, i -> random.nextInt(3) == 0 ? random.nextInt(1000) : 0);
      return new Clash(
          attackers,
          defenders,
          random.nextBoolean(),
          random.nextInt(100, 181) / 100.0,
          random.nextInt(100, 5000),
          random.nextInt(100, 5000));
    }

    Outcome on(Battles rules) {
      return rules.battle(
          attackers, defenders, raid, defenceFactor, attackerPopulation, defenderPopulation);
    }
  }

  @Param({"travian/official", "travian/house"})
  public String set;

  @Param({"java", "bound"})
  public String way;

  private final Clash[] clashes = new Clash[Subject.CALLS];
  private Battles rules;

  @Setup
  public void prepare() {
    RuleSet loaded = RuleBook.load(Path.of("rules")).set(set);
    Battles byHand = new HandWrittenBattles(set.equals("travian/house"));
    Battles bound = loaded.bind(Battles.class);
    Battles reference = loaded.on(Engine.MVEL).bind(Battles.class);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < clashes.length; i++) {
      Clash clash = Clash.drawn(random);
      clashes[i] = clash;
      requireAlike(clash.on(byHand), clash.on(bound), 1e-9);
      if (i % ON_MVEL == 0) {
        requireAlike(clash.on(reference), clash.on(bound), 0);
      }
    }
    if (loaded.fallbacks() > 0) {
      throw new IllegalStateException(loaded.fallbacks() + " battles left the fast path");
    }
    rules = way.equals("java") ? byHand : bound;
    System.gc();
  }

  @Benchmark
  public Outcome battle() {
    return clashes[next()].on(rules);
  }

  private static void requireAlike(Outcome a, Outcome b, double within) {
    if (!(Math.abs(a.attack() - b.attack()) <= within
        && Math.abs(a.defence() - b.defence()) <= within
        && Math.abs(a.attackerLoss() - b.attackerLoss()) <= within
        && Math.abs(a.defenderLoss() - b.defenderLoss()) <= within
        && Arrays.equals(a.attackersLost(), b.attackersLost())
        && Arrays.equals(a.defendersLost(), b.defendersLost()))) {
      throw new IllegalStateException("two ways disagree: " + a + " and " + b);
    }
  }
}

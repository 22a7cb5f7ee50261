package dev.houserules.benchmarks;

import dev.houserules.RuleSet;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One call through an interface. Each subclass lists the rules and the ways that it measures. */
public abstract class InterfaceBenchmark extends Timed {
  private Call[] calls;
  private Games games;

  final void prepare(String rule, String way) throws Exception {
    Subject subject = Subject.named(rule);
    RuleSet set = subject.load();
    games = Games.of(way, set);
    new Reference(subject, set).require(games, way.equals("bound") || way.equals("live"));
    calls = subject.calls();
    // Packs the inputs together, wherever the check's garbage left them.
    System.gc();
  }

  @Benchmark
  public long call() {
    return calls[next()].on(games);
  }

  /** The rules that the targets are held to. */
  @Fork(1)
  public static class Rules extends InterfaceBenchmark {
    /** In place of forks in a row, which one busy spell of the machine could all slow. */
    @Param({"1", "2"})
    public int round;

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

    /** A fixed order is one that the processor can learn. */
    @Param({"java", "bound", "live", "janino", "java-fixed", "bound-fixed"})
    public String way;

    @Setup
    public void prepare() throws Exception {
      shuffle = way.endsWith("-fixed") ? 0 : -1;
      prepare(rule, way.replace("-fixed", ""));
    }
  }

  /** The rules whose time goes to StrictMath, with Math in its place. */
  @Fork(2)
  public static class OnMath extends InterfaceBenchmark {
    @Param({"critical_rate", "siege_outcome"})
    public String rule;

    @Setup
    public void prepare() throws Exception {
      prepare(rule, "math");
    }
  }

  /** Inputs that are awkward for exact arithmetic. */
  @Fork(2)
  public static class Awkward extends InterfaceBenchmark {
    @Param("raw_damage_large")
    public String rule;

    @Param({"java", "bound"})
    public String way;

    @Setup
    public void prepare() throws Exception {
      prepare(rule, way);
    }
  }

  /** The loop alone. */
  @Fork(2)
  public static class Empty extends InterfaceBenchmark {
    @Setup
    public void prepare() throws Exception {
      super.calls = new Subject("", "", random -> new Call.Nothing(random.nextInt())).calls();
      super.games = new Games(null, null, null);
    }
  }
}

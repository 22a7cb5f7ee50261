package dev.houserules.benchmarks;

import dev.houserules.Engine;
import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Formulas that no shipped set has, on the inputs that are awkward for exact arithmetic. */
@Fork(1)
@Warmup(iterations = 6, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class EverydayBenchmark extends Timed {
  private static final Path RULES = Path.of("target/benchmarks/rules");

  /** MVEL checks one call in so many: too few for the JIT to take it for a second receiver. */
  private static final int ON_MVEL = 32;

  @Param({"1", "2"})
  public int round;

  @Param({
    "mine_cost",
    "mine_yield",
    "savings",
    "share",
    "boosted_xp",
    "drop_double",
    "drop_float",
    "ladder",
    "flight_time",
    "building_cost",
    "upgrade_cost",
    "skill_xp",
    "attack_damage",
    "poisoned_turns",
    "grown_stat",
    "total_xp",
    "next_price",
    "stacked_resistance",
    "expected_score",
    "character_level"
  })
  public String formula;

  @Param({"java", "bound"})
  public String way;

  private final EverydayCall[] calls = new EverydayCall[Subject.CALLS];
  private Everyday rules;

  @Setup
  public void prepare() throws IOException {
    RuleSet set = load();
    rules = way.equals("java") ? new HandWrittenEveryday() : set.bind(Everyday.class);
    Everyday reference = set.on(Engine.MVEL).bind(Everyday.class);
    SplittableRandom random = new SplittableRandom(1);
    Arrays.setAll(calls, i -> EverydayCall.drawn(formula, random));
    for (int i = 0; i < calls.length; i += ON_MVEL) {
      require(calls[i].on(rules), calls[i].on(reference));
    }
    System.gc();
  }

  @Benchmark
  public long call() {
    return calls[next()].on(rules);
  }

  /** Plain Java may miss a rounding by one, and a double's last digits. */
  private void require(long actual, long expected) {
    boolean decimal = EverydayCall.DECIMAL.contains(formula);
    double got = decimal ? Double.longBitsToDouble(actual) : (double) actual;
    double wanted = decimal ? Double.longBitsToDouble(expected) : (double) expected;
    double allowed =
        (decimal ? 0 : 1) + Math.abs(wanted) * (formula.equals("drop_float") ? 1e-7 : 1e-13);
    if (way.equals("java") ? Math.abs(got - wanted) > allowed : actual != expected) {
      throw new IllegalStateException(formula + " gives " + got + ", and on MVEL " + wanted);
    }
  }

  /** The everyday set, with its parents and a ladder too long to keep in a file. */
  static RuleSet load() throws IOException {
    for (Path set :
        new Path[] {
          Path.of("rules/dofus/official"),
          Path.of("rules/dofus/house"),
          Path.of("benchmarks/everyday")
        }) {
      Path copy = Files.createDirectories(RULES.resolve(set.subpath(1, set.getNameCount())));
      try (Stream<Path> files = Files.list(set)) {
        for (Path file : files.toList()) {
          Files.write(copy.resolve(file.getFileName()), Files.readAllBytes(file));
        }
      }
    }
    StringBuilder ladder =
        new StringBuilder(
            "rules:\n  ladder:\n    version: 1\n    returns: int\n    inputs: {xp: int}\n    formula:\n");
    int level = 1;
    for (int rung : HandWrittenEveryday.RUNGS) {
      ladder.append("      - {when: xp < %d, then: %d}\n".formatted(rung, level++));
    }
    Files.writeString(
        RULES.resolve("everyday/ladder.yaml"), ladder + "      - else: " + level + "\n");
    return RuleBook.load(RULES).set("everyday");
  }
}

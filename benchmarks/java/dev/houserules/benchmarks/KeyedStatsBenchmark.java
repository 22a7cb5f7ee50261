package dev.houserules.benchmarks;

import dev.houserules.Keys;
import dev.houserules.RuleBook;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * One rule, bound to the same stats as servers hold them. The methods that end in ByHand make the
 * Map's lookups themselves, so what binding adds is the gap to those.
 */
@SuppressWarnings("ArrayRecordComponent") // As servers hold their stats.
public class KeyedStatsBenchmark extends Timed {
  public enum Stat {
    STAT,
    PERCENT_DAMAGE,
    FIXED_DAMAGE
  }

  public record Named(int[] values) {
    public int stat() {
      return values[0];
    }

    public int percentDamage() {
      return values[1];
    }

    public int fixedDamage() {
      return values[2];
    }
  }

  public record ByEnum(int[] values) {
    @SuppressWarnings("EnumOrdinal") // As servers index their stats.
    public int get(Stat stat) {
      return values[stat.ordinal()];
    }
  }

  public record ByNumber(int[] values) {
    public int getEffect(int id) {
      return values[id];
    }
  }

  public interface Damage {
    int rawDamage(int roll, int stat, int percentDamage, int fixedDamage);

    int rawDamage(int roll, Named caster);

    int rawDamage(int roll, ByEnum caster);

    int rawDamage(
        int roll, @Keys({"stat=0", "percent_damage=1", "fixed_damage=2"}) ByNumber caster);

    int rawDamage(int roll, EnumMap<Stat, Integer> caster);

    int rawDamage(int roll, Map<String, Integer> caster);
  }

  private record Caster(
      int roll,
      Named named,
      ByEnum byEnum,
      ByNumber byNumber,
      EnumMap<Stat, Integer> enumMap,
      Map<String, Integer> textMap) {}

  private final Caster[] casters = new Caster[Subject.CALLS];
  private Damage damage;

  @Setup
  public void prepare() {
    damage = RuleBook.load(Path.of("rules")).set("dofus/official").bind(Damage.class);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < casters.length; i++) {
      int[] values = {random.nextInt(800), random.nextInt(150), random.nextInt(60)};
      casters[i] =
          new Caster(
              random.nextInt(1, 50),
              new Named(values),
              new ByEnum(values),
              new ByNumber(values),
              new EnumMap<>(
                  Map.of(
                      Stat.STAT,
                      values[0],
                      Stat.PERCENT_DAMAGE,
                      values[1],
                      Stat.FIXED_DAMAGE,
                      values[2])),
              new HashMap<>(
                  Map.of(
                      "stat", values[0], "percent_damage", values[1], "fixed_damage", values[2])));
    }
    System.gc();
  }

  @Benchmark
  public int accessors() {
    Caster caster = casters[next()];
    return damage.rawDamage(caster.roll(), caster.named());
  }

  @Benchmark
  public int enumKey() {
    Caster caster = casters[next()];
    return damage.rawDamage(caster.roll(), caster.byEnum());
  }

  @Benchmark
  public int numberKey() {
    Caster caster = casters[next()];
    return damage.rawDamage(caster.roll(), caster.byNumber());
  }

  @Benchmark
  public int enumMap() {
    Caster caster = casters[next()];
    return damage.rawDamage(caster.roll(), caster.enumMap());
  }

  @Benchmark
  public int enumMapByHand() {
    Caster caster = casters[next()];
    EnumMap<Stat, Integer> stats = caster.enumMap();
    return damage.rawDamage(
        caster.roll(),
        stats.get(Stat.STAT),
        stats.get(Stat.PERCENT_DAMAGE),
        stats.get(Stat.FIXED_DAMAGE));
  }

  @Benchmark
  public int textMap() {
    Caster caster = casters[next()];
    return damage.rawDamage(caster.roll(), caster.textMap());
  }

  @Benchmark
  public int textMapByHand() {
    Caster caster = casters[next()];
    Map<String, Integer> stats = caster.textMap();
    return damage.rawDamage(
        caster.roll(), stats.get("stat"), stats.get("percent_damage"), stats.get("fixed_damage"));
  }
}

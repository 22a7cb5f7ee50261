package dev.houserules.benchmarks;

import dev.houserules.RuleSet;
import dev.houserules.benchmarks.Call.CriticalRate;
import dev.houserules.benchmarks.Call.DamageTaken;
import dev.houserules.benchmarks.Call.DropChance;
import dev.houserules.benchmarks.Call.PointRemovalChance;
import dev.houserules.benchmarks.Call.SpellDamage;
import dev.houserules.benchmarks.Call.SpellHit;
import dev.houserules.benchmarks.Call.WeaponDamage;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;

/** A fighter's whole turn through one interface: eight calls, some fed by the results of others. */
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class TurnBenchmark extends Timed {
  private static final List<String> RULES =
      List.of(
          "critical_rate",
          "weapon_damage",
          "spell_damage",
          "damage_taken",
          "spell_hit",
          "point_removal_chance",
          "drop_chance");

  /** What all the fights of a server share. */
  @State(Scope.Benchmark)
  public static class Server {
    @Param({"java", "bound", "live"})
    public String way;

    private Dofus rules;

    @Setup
    public void bind() throws Exception {
      RuleSet set = Subject.named(RULES.get(0)).load();
      Games games = Games.of(way, set);
      RULES.forEach(
          rule -> new Reference(Subject.named(rule), set).require(games, !way.equals("java")));
      rules = games.dofus();
    }
  }

  private record Turn(
      CriticalRate critical,
      WeaponDamage weapon,
      SpellDamage spell,
      DamageTaken armour,
      SpellHit hit,
      PointRemovalChance removal,
      DropChance drop) {}

  private final Turn[] turns = new Turn[Subject.CALLS];
  private SplittableRandom dice;

  @Setup
  public void draw() {
    SplittableRandom random = new SplittableRandom(1);
    Arrays.setAll(
        turns,
        i -> turn(RULES.stream().map(rule -> Subject.named(rule).draw().apply(random)).toList()));
    System.gc();
  }

  /** Made by the thread that uses it, so that two generators never share a cache line. */
  @Setup(Level.Iteration)
  public void seed() {
    dice = new SplittableRandom(1);
  }

  private static Turn turn(List<Call> calls) {
    return new Turn(
        (CriticalRate) calls.get(0),
        (WeaponDamage) calls.get(1),
        (SpellDamage) calls.get(2),
        (DamageTaken) calls.get(3),
        (SpellHit) calls.get(4),
        (PointRemovalChance) calls.get(5),
        (DropChance) calls.get(6));
  }

  @Benchmark
  public double oneThread(Server server) {
    return play(server.rules, turns[next()]);
  }

  @Benchmark
  @Threads(2)
  public double twoThreads(Server server) {
    return play(server.rules, turns[next()]);
  }

  private double play(Dofus rules, Turn turn) {
    CriticalRate critical = turn.critical();
    WeaponDamage weapon = turn.weapon();
    SpellDamage spell = turn.spell();
    SpellHit hit = turn.hit();
    PointRemovalChance removal = turn.removal();
    DropChance drop = turn.drop();
    int rate = rules.criticalRate(critical.base(), critical.criticalBonus(), critical.agility());
    int base = weapon.base() + (dice.nextInt(rate) == 0 ? 5 : 0);
    int blow =
        rules.weaponDamage(
            base, weapon.characterClass(), weapon.weapon(), weapon.mastery(), weapon.stat());
    int cast = rules.spellDamage(dice, spell.minRoll(), spell.maxRoll(), spell.stat());
    return taken(rules, blow, turn.armour())
        + taken(rules, cast, turn.armour())
        + rules.spellHit(hit.element(), hit.roll(), hit.caster(), hit.target())
        + rules.pointRemovalChance(
            removal.pointsLeft(), removal.pointsMax(), removal.wisdom(), removal.dodge())
        + rules.dropChance(drop.rate(), drop.prospecting(), drop.stars(), drop.challenges());
  }

  private static int taken(Dofus rules, int raw, DamageTaken by) {
    return rules.damageTaken(
        raw, by.percentResistance(), by.fixedResistance(), by.armour(), by.targetIsPlayer());
  }
}

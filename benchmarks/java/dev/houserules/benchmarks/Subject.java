package dev.houserules.benchmarks;

import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.benchmarks.Dofus.Caster;
import dev.houserules.benchmarks.Dofus.CharacterClass;
import dev.houserules.benchmarks.Dofus.Element;
import dev.houserules.benchmarks.Dofus.Target;
import dev.houserules.benchmarks.Dofus.Weapon;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A rule that is measured, and how a game's inputs to it are drawn. */
record Subject(String set, String rule, Function<RandomGenerator, Call> draw) {
  /** Few enough to stay in the cache. */
  static final int CALLS = 2048;

  private static final String DOFUS = "dofus/house";
  private static final String OGAME = "ogame/house";

  static Subject named(String name) {
    return switch (name) {
      case "raw_damage" ->
          new Subject(
              DOFUS,
              name,
              r -> new Call.RawDamage(roll(r), stat(r), r.nextInt(120), r.nextInt(25)));
      case "damage_taken" ->
          new Subject(
              DOFUS,
              name,
              r ->
                  new Call.DamageTaken(
                      r.nextInt(20, 900),
                      r.nextInt(-10, 80),
                      r.nextInt(25),
                      roll(r),
                      r.nextBoolean()));
      case "weapon_damage" ->
          new Subject(
              DOFUS,
              name,
              r ->
                  new Call.WeaponDamage(
                      roll(r),
                      pick(CharacterClass.values(), r),
                      pick(Weapon.values(), r),
                      r.nextInt(25),
                      stat(r)));
      case "critical_rate" ->
          new Subject(
              DOFUS, name, r -> new Call.CriticalRate(r.nextInt(30, 60), r.nextInt(25), stat(r)));
      case "point_removal_chance" -> new Subject(DOFUS, name, Subject::removal);
      case "spell_damage" -> new Subject(DOFUS, name, Subject::spell);
      case "spell_hit" ->
          new Subject(
              DOFUS,
              name,
              r -> new Call.SpellHit(pick(Element.values(), r), roll(r), caster(r), target(r)));
      case "drop_chance" -> new Subject(DOFUS, name, r -> drop(r.nextInt(1, 3000) / 100.0, r));
      case "debris" -> new Subject(OGAME, name, r -> new Call.Debris((long) spread(1e3, 1e11, r)));
      case "moon_destruction_chance" ->
          new Subject(
              OGAME,
              name,
              r ->
                  new Call.MoonDestructionChance(
                      r.nextInt(3000, 11_000),
                      (int) spread(1, 2000, r),
                      r.nextInt(11),
                      r.nextInt(26)));
      case "siege_outcome" ->
          new Subject(
              "travian/house",
              name,
              r ->
                  new Call.SiegeOutcome(
                      spread(1e3, 1e6, r), spread(1e3, 1e6, r), (int) spread(100, 1e5, r)));
      // Inputs that the quick tier does not take.
      case "raw_damage_large" ->
          new Subject(
              DOFUS,
              "raw_damage",
              r ->
                  new Call.RawDamage(
                      r.nextInt(1000, 10_000),
                      r.nextInt(50_000, 200_000),
                      r.nextInt(120),
                      r.nextInt(25)));

      default -> throw new IllegalArgumentException("no subject named " + name);
    };
  }

  /** The same calls each time. Those with dice hold the generator that drew them. */
  Call[] calls() {
    RandomGenerator random = new SplittableRandom(1);
    Call[] calls = new Call[CALLS];
    Arrays.setAll(calls, i -> draw.apply(random));
    return calls;
  }

  private static int roll(RandomGenerator random) {
    return random.nextInt(5, 60);
  }

  private static int stat(RandomGenerator random) {
    return random.nextInt(-50, 900);
  }

  private static Call removal(RandomGenerator random) {
    int most = random.nextInt(6, 13);
    return new Call.PointRemovalChance(
        random.nextInt(1, most + 1), most, stat(random), random.nextInt(10, 200));
  }

  private static Call spell(RandomGenerator random) {
    int least = roll(random);
    return new Call.SpellDamage(random, least, least + random.nextInt(25), stat(random));
  }

  private static Call drop(double rate, RandomGenerator random) {
    return new Call.DropChance(
        rate, random.nextInt(100, 400), random.nextInt(100), random.nextInt(50));
  }

  private static Caster caster(RandomGenerator r) {
    return new Caster(
        stat(r), stat(r), stat(r), stat(r), r.nextInt(120), r.nextInt(25), r.nextInt(10));
  }

  private static Target target(RandomGenerator r) {
    return new Target(
        r.nextInt(-10, 80),
        r.nextInt(25),
        r.nextInt(10),
        r.nextInt(10),
        r.nextInt(30),
        r.nextBoolean());
  }

  /** As likely to fall in one order of magnitude as in another, with all its digits in use. */
  private static double spread(double low, double high, RandomGenerator random) {
    return low * StrictMath.pow(high / low, random.nextDouble());
  }

  static <T> T pick(T[] values, RandomGenerator random) {
    return values[random.nextInt(values.length)];
  }

  RuleSet load() {
    return RuleBook.load(Path.of("rules")).set(set);
  }
}

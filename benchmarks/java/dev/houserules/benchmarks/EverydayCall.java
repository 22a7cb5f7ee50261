package dev.houserules.benchmarks;

import dev.houserules.benchmarks.Everyday.PokemonType;
import java.util.List;
import java.util.random.RandomGenerator;

/** One call to an everyday formula, with its inputs drawn. */
interface EverydayCall {
  /** A whole result, the bits of a double one, or the sum of a record's. */
  long on(Everyday rules);

  /** Those that give a double. */
  List<String> DECIMAL =
      List.of("drop_double", "drop_float", "grown_stat", "stacked_resistance", "expected_score");

  static EverydayCall drawn(String formula, RandomGenerator r) {
    return switch (formula) {
      case "mine_cost" -> {
        int level = r.nextInt(1, 45);
        yield rules -> rules.mineCost(level);
      }
      case "mine_yield" -> {
        int level = r.nextInt(1, 45);
        int speed = r.nextInt(1, 11);
        yield rules -> rules.mineYield(level, speed);
      }
      case "savings" -> {
        long amount = r.nextLong(1_000, 1_000_000_000);
        int days = r.nextInt(366);
        yield rules -> rules.savings(amount, days);
      }
      case "share" -> {
        long amount = r.nextLong(500_000_000_000_000_000L, 2_000_000_000_000_000_000L);
        int percent = r.nextInt(1, 101);
        yield rules -> rules.share(amount, percent);
      }
      case "boosted_xp" -> {
        int xp = r.nextInt(10, 1_000_000);
        double rate = r.nextDouble(0.5, 5);
        yield rules -> rules.boostedXp(xp, rate);
      }
      case "drop_double", "drop_float" -> {
        double rate = r.nextDouble(0.01, 30);
        float narrow = (float) rate;
        int prospecting = r.nextInt(100, 400);
        int stars = r.nextInt(100);
        int challenges = r.nextInt(50);
        yield formula.equals("drop_double")
            ? rules -> bits(rules.dropChance(rate, prospecting, stars, challenges))
            : rules -> bits(rules.dropChance(narrow, prospecting, stars, challenges));
      }
      case "ladder" -> {
        int xp = r.nextInt(8_100_000);
        yield rules -> rules.ladder(xp);
      }
      case "flight_time" -> {
        int distance = r.nextInt(1_000, 160_000);
        int speed = r.nextInt(100, 40_000);
        int tenths = r.nextInt(1, 11);
        yield rules -> rules.flightTime(distance, speed, tenths);
      }
      case "building_cost" -> {
        int level = r.nextInt(1, 21);
        yield rules -> {
          Everyday.Cost cost = rules.buildingCost(level);
          return (long) cost.wood() + cost.clay() + cost.iron() + cost.crop();
        };
      }
      case "upgrade_cost" -> {
        int from = r.nextInt(20);
        int to = r.nextInt(from + 1, 21);
        yield rules -> rules.upgradeCost(from, to);
      }
      case "skill_xp" -> {
        int level = r.nextInt(1, 100);
        yield rules -> rules.skillXp(level);
      }
      case "attack_damage" -> {
        int level = r.nextInt(1, 101);
        int power = r.nextInt(20, 151);
        int attack = r.nextInt(10, 400);
        int defence = r.nextInt(10, 400);
        PokemonType move = Subject.pick(PokemonType.values(), r);
        PokemonType target = Subject.pick(PokemonType.values(), r);
        yield rules -> rules.attackDamage(level, power, attack, defence, move, target);
      }
      case "poisoned_turns" -> {
        int most = r.nextInt(20, 700);
        int hp = r.nextInt(1, most + 1);
        yield rules -> rules.poisonedTurns(hp, most);
      }
      case "grown_stat" -> {
        double base = r.nextInt(20, 700);
        double growth = r.nextInt(10, 1200) / 10.0;
        int level = r.nextInt(1, 19);
        yield rules -> bits(rules.grownStat(base, growth, level));
      }
      case "total_xp" -> {
        int level = r.nextInt(60);
        yield rules -> rules.totalXp(level);
      }
      case "next_price" -> {
        long price = List.of(15, 100, 1100, 12_000, 130_000, 1_400_000).get(r.nextInt(6));
        int owned = r.nextInt(200);
        yield rules -> rules.nextPrice(price, owned);
      }
      case "stacked_resistance" -> {
        int[] percents = r.ints(r.nextInt(1, 7), 5, 60).toArray();
        yield rules -> bits(rules.stackedResistance(percents));
      }
      case "expected_score" -> {
        int rating = r.nextInt(800, 2400);
        int other = r.nextInt(800, 2400);
        yield rules -> bits(rules.expectedScore(rating, other));
      }
      case "character_level" -> {
        int xp = r.nextInt(400_000);
        yield rules -> rules.characterLevel(xp);
      }
      default -> throw new IllegalArgumentException("no formula named " + formula);
    };
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}

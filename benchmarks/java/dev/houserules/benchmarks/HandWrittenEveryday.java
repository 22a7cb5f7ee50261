package dev.houserules.benchmarks;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The same formulas in plain Java, on ints, doubles and {@link Math}. Some round wrongly. */
final class HandWrittenEveryday implements Everyday {
  /** The XP at which each case of the ladder ends. */
  static final int[] RUNGS = IntStream.rangeClosed(1, 400).map(n -> 50 * n * n + 60 * n).toArray();

  private static final double[][] EFFECT = {
    {0.5, 0.5, 2, 1, 1},
    {2, 0.5, 0.5, 1, 2},
    {0.5, 2, 0.5, 1, 2},
    {1, 2, 0.5, 0.5, 0},
    {2, 1, 0.5, 2, 1}
  };
  private static final int[] NEEDED = {
    0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000,
    140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000
  };

  @Override
  public long mineCost(int level) {
    return (long) (60 * Math.pow(1.5, level - 1));
  }

  @Override
  public long mineYield(int level, int speed) {
    return (long) (30 * level * Math.pow(1.1, level) * speed);
  }

  @Override
  public long savings(long amount, int days) {
    return (long) ((double) amount * Math.pow(1.002, days));
  }

  @Override
  public long share(long amount, int percent) {
    return (long) ((double) amount * percent / 100);
  }

  @Override
  public long boostedXp(int xp, double rate) {
    return (long) (xp * rate * 1.15);
  }

  @Override
  public double dropChance(double rate, int prospecting, int stars, int challenges) {
    return Math.min(Math.min(rate, 100) * (100 + stars + challenges) * prospecting / 10_000, 100);
  }

  @Override
  public double dropChance(float rate, int prospecting, int stars, int challenges) {
    return dropChance((double) rate, prospecting, stars, challenges);
  }

  @Override
  public int ladder(int xp) {
    return Math.abs(Arrays.binarySearch(RUNGS, xp) + 1) + 1;
  }

  @Override
  public long flightTime(int distance, int shipSpeed, int tenths) {
    return Math.round(35_000.0 / tenths * Math.sqrt(distance * 10.0 / shipSpeed) + 10);
  }

  @Override
  public Cost buildingCost(int level) {
    double growth = Math.pow(1.28, level - 1);
    return new Cost(
        toFives(70 * growth), toFives(40 * growth), toFives(60 * growth), toFives(20 * growth));
  }

  @Override
  public long upgradeCost(int fromLevel, int toLevel) {
    long wood = 0;
    for (int level = fromLevel + 1; level <= toLevel; level++) {
      wood += toFives(70 * Math.pow(1.28, level - 1));
    }
    return wood;
  }

  private static int toFives(double cost) {
    return 5 * (int) Math.round(cost / 5);
  }

  @Override
  public long skillXp(int level) {
    long points = 0;
    for (int n = 1; n < level; n++) {
      points += (long) (n + 300 * Math.pow(2, n / 7.0));
    }
    return points / 4;
  }

  @Override
  @SuppressWarnings("EnumOrdinal")
  public int attackDamage(
      int level, int power, int attack, int defence, PokemonType move, PokemonType target) {
    int base = (2 * level / 5 + 2) * power * attack / defence / 50 + 2;
    return (int) (base * EFFECT[move.ordinal()][target.ordinal()]);
  }

  @Override
  public int poisonedTurns(int hp, int maxHp) {
    int turn = 0;
    for (int left = hp; left > 0 && turn < 100; left -= Math.max(maxHp / 16, 1) * turn) {
      turn++;
    }
    return turn;
  }

  @Override
  public double grownStat(double base, double growth, int level) {
    return base + growth * (level - 1) * (0.7025 + 0.0175 * (level - 1));
  }

  @Override
  public int totalXp(int level) {
    if (level <= 16) {
      return level * level + 6 * level;
    }
    return (int)
        (level <= 31
            ? 2.5 * level * level - 40.5 * level + 360
            : 4.5 * level * level - 162.5 * level + 2220);
  }

  @Override
  public long nextPrice(long basePrice, int owned) {
    return (long) Math.ceil((double) basePrice * Math.pow(1.15, owned));
  }

  @Override
  public double stackedResistance(int[] percents) {
    double through = 1;
    for (int each : percents) {
      through *= 1 - each / 100.0;
    }
    return 100 * (1 - through);
  }

  @Override
  public double expectedScore(int rating, int otherRating) {
    return 1 / (1 + Math.pow(10, (otherRating - rating) / 400.0));
  }

  @Override
  public int characterLevel(int xp) {
    int level = 1;
    while (level < NEEDED.length && NEEDED[level] <= xp) {
      level++;
    }
    return level;
  }
}

package dev.houserules.benchmarks;

/** The rules of benchmarks/everyday, as a server would declare them. */
public interface Everyday {
  enum PokemonType {
    FIRE,
    WATER,
    GRASS,
    ELECTRIC,
    GROUND
  }

  record Cost(int wood, int clay, int iron, int crop) {}

  long mineCost(int level);

  long mineYield(int level, int speed);

  long savings(long amount, int days);

  long share(long amount, int percent);

  long boostedXp(int xp, double rate);

  double dropChance(double rate, int prospecting, int stars, int challenges);

  double dropChance(float rate, int prospecting, int stars, int challenges);

  int ladder(int xp);

  long flightTime(int distance, int shipSpeed, int tenths);

  Cost buildingCost(int level);

  long upgradeCost(int fromLevel, int toLevel);

  long skillXp(int level);

  int attackDamage(
      int level, int power, int attack, int defence, PokemonType move, PokemonType target);

  int poisonedTurns(int hp, int maxHp);

  double grownStat(double base, double growth, int level);

  int totalXp(int level);

  long nextPrice(long basePrice, int owned);

  double stackedResistance(int[] percents);

  double expectedScore(int rating, int otherRating);

  int characterLevel(int xp);
}

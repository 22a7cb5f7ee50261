package dev.houserules.benchmarks;

/** Travian's battle, with each army as an array in the order of its units. */
public interface Battles {
  @SuppressWarnings("ArrayRecordComponent") // Arrays are what is being timed.
  record Outcome(
      double attack,
      double defence,
      double attackerLoss,
      double defenderLoss,
      int[] attackersLost,
      int[] defendersLost) {}

  Outcome battle(
      int[] attackers,
      int[] defenders,
      boolean raid,
      double defenceFactor,
      int attackerPopulation,
      int defenderPopulation);
}

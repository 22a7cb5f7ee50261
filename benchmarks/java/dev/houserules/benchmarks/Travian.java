package dev.houserules.benchmarks;

/** The rule of travian/house that is measured. */
public interface Travian {
  double siegeOutcome(double attack, double defence, int totalUnits);
}

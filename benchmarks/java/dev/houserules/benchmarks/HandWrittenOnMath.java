package dev.houserules.benchmarks;

/**
 * What most servers run: {@link Math}, whose last digit may differ from one machine to the next.
 */
final class HandWrittenOnMath extends HandWritten {
  @Override
  public int criticalRate(int base, int criticalBonus, int agility) {
    return base < 2
        ? 0
        : Math.max(
            2, (int) ((base - criticalBonus) * 2.9901 / Math.log(Math.max(agility, 0) + 12)));
  }

  @Override
  public double siegeOutcome(double attack, double defence, int totalUnits) {
    if (attack == 0 || defence == 0) {
      return attack == 0 ? 0 : 1;
    }
    double exponent = Math.min(Math.max(2 * (1.8592 - Math.pow(totalUnits, 0.015)), 1.2578), 1.5);
    double ratio = attack / defence;
    return ratio > 1 ? 1 - Math.pow(ratio, -exponent) / 2 : Math.pow(ratio, exponent) / 2;
  }
}

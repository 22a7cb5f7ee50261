package dev.houserules.benchmarks;

/** The battle as a server's programmer would write it: loops and doubles, with no checks. */
record HandWrittenBattles(boolean exponentFalls) implements Battles {
  private static final int[] ATTACK = {
    40, 30, 70, 0, 120, 180, 60, 75, 50, 0, 40, 10, 60, 0, 55, 150, 65, 50, 40, 10, 15, 65, 0, 90,
    45, 140, 50, 70, 40, 0
  };
  private static final int[] AGAINST_INFANTRY = {
    35, 65, 40, 20, 65, 80, 30, 60, 40, 80, 20, 35, 30, 10, 100, 50, 30, 60, 60, 80, 40, 35, 20, 25,
    115, 50, 30, 45, 50, 80
  };
  private static final int[] AGAINST_CAVALRY = {
    50, 35, 25, 10, 50, 105, 75, 10, 30, 80, 5, 60, 30, 5, 40, 75, 80, 10, 40, 80, 50, 20, 10, 40,
    55, 165, 105, 10, 50, 80
  };
  private static final boolean[] ON_FOOT = {
    true, true, true, false, false, false, true, true, true, true, true, true, true, false, false,
    false, true, true, true, true, true, true, false, false, false, false, true, true, true, true
  };

  @Override
  public Outcome battle(
      int[] attackers,
      int[] defenders,
      boolean raid,
      double defenceFactor,
      int attackerPopulation,
      int defenderPopulation) {
    long infantry = 0;
    long cavalry = 0;
    long againstInfantry = 0;
    long againstCavalry = 0;
    long units = 0;
    for (int i = 0; i < ATTACK.length; i++) {
      if (ON_FOOT[i]) {
        infantry += (long) attackers[i] * ATTACK[i];
      } else {
        cavalry += (long) attackers[i] * ATTACK[i];
      }
      againstInfantry += (long) defenders[i] * AGAINST_INFANTRY[i];
      againstCavalry += (long) defenders[i] * AGAINST_CAVALRY[i];
      units += (long) attackers[i] + defenders[i];
    }
    double attack = (double) (infantry + cavalry);
    double troops =
        attack == 0
            ? (double) againstInfantry
            : ((double) againstInfantry * (double) infantry
                    + (double) againstCavalry * (double) cavalry)
                / attack;
    double defence = (troops + 10) * defenceFactor;
    double morale = 1;
    if (attackerPopulation > defenderPopulation) {
      double ratio = (double) attackerPopulation / Math.max(defenderPopulation, 3);
      morale = Math.max(StrictMath.pow(ratio, -0.2 * Math.min(attack / defence, 1)), 0.667);
    }
    double exponent =
        exponentFalls
            ? Math.max(1.2578, Math.min(1.5, 2 * (1.8592 - StrictMath.pow((double) units, 0.015))))
            : 1.5;
    double advantage = StrictMath.pow(attack / defence * morale, exponent);
    double attackerLoss = 100 / (raid ? 1 + advantage : Math.max(advantage, 1));
    double defenderLoss = raid ? 100 - attackerLoss : 100 * Math.min(advantage, 1);
    return new Outcome(
        attack,
        defence,
        attackerLoss,
        defenderLoss,
        lost(attackers, attackerLoss / 100),
        lost(defenders, defenderLoss / 100));
  }

  private static int[] lost(int[] army, double share) {
    int[] lost = new int[army.length];
    for (int i = 0; i < army.length; i++) {
      lost[i] = (int) Math.round(army[i] * share);
    }
    return lost;
  }
}

package duel;

import java.util.random.RandomGenerator;

/** One fight, under one set of rules from start to finish. */
record Duel(Combat combat, RandomGenerator dice) {
  private static final int MOST_TURNS = 100;

  String fight(Fighter one, Fighter other) {
    boolean oneStarts =
        combat.initiative(one, one.maxHp()) >= combat.initiative(other, other.maxHp());
    Fighter[] order = oneStarts ? new Fighter[] {one, other} : new Fighter[] {other, one};
    int[] hp = {order[0].maxHp(), order[1].maxHp()};
    int eroded = 0;
    for (int turn = 0; turn < MOST_TURNS; turn++) {
      Fighter caster = order[turn % 2];
      int target = 1 - turn % 2;
      int damage =
          combat.damageTaken(combat.spellDamage(dice, 11, 20, caster.strength()), order[target]);
      hp[target] -= damage;
      eroded += combat.erosion(damage);
      if (hp[target] <= 0) {
        return caster.name()
            + " wins after "
            + (turn + 1)
            + " turns, with "
            + eroded
            + " HP eroded in all";
      }
    }
    return "A draw";
  }
}

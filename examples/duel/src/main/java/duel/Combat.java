package duel;

import java.util.random.RandomGenerator;

interface Combat {
  int initiative(Fighter fighter, int hp);

  int spellDamage(RandomGenerator dice, int minRoll, int maxRoll, int stat);

  int damageTaken(int raw, Fighter target);

  int erosion(int damage);
}

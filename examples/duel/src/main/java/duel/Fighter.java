package duel;

/** A rule can read any of these by its name, or as {@code caster_...} and {@code target_...}. */
record Fighter(String name, String characterClass, int maxHp, int strength, int percentResistance) {
  public boolean isPlayer() {
    return true;
  }
}

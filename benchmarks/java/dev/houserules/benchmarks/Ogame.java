package dev.houserules.benchmarks;

/** The rules of ogame/house that are measured. */
public interface Ogame {
  long debris(long shipValue);

  double moonDestructionChance(
      int diameter, int deathstars, int acceleratorLevel, int protectionPercent);
}

package dev.houserules.benchmarks;

import dev.houserules.LiveRules;
import java.util.Map;

/** Prints the milliseconds that a new JVM takes to open LiveRules, bind and make a first call. */
public final class ColdStart {
  private ColdStart() {}

  public static void main(String[] arguments) {
    long start = System.nanoTime();
    try (LiveRules live = LiveRules.open(Map.of("rules", "rules", "use", "dofus/house"))) {
      long opened = System.nanoTime();
      int damage = live.bind(Dofus.class).rawDamage(30, 200, 20, 15);
      long end = System.nanoTime();
      System.out.printf(
          "open %d ms, bind and call %d ms, in all %d ms (damage %d)%n",
          (opened - start) / 1_000_000,
          (end - opened) / 1_000_000,
          (end - start) / 1_000_000,
          damage);
    }
  }
}

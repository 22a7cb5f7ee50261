package dev.houserules.internal.backend;

import java.util.Random;

/** Random rules for the tests of other packages. */
public final class RandomRules {
  private RandomRules() {}

  /** The body of a set.yaml, whose rule "f" is the one to call. */
  public static String yaml(Random random) {
    return new RandomRule(random).toString();
  }
}

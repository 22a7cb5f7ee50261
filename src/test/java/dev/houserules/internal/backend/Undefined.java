package dev.houserules.internal.backend;

/** An error that the engines must give too. Its message is a phrase of theirs. */
final class Undefined extends RuntimeException {
  Undefined(String phrase) {
    super(phrase, null, false, false);
  }

  static double ifInfinite(double value) {
    if (Double.isInfinite(value)) {
      throw new Undefined("grew past the largest");
    }
    return value + 0.0;
  }

  static void when(boolean wrong, String phrase) {
    if (wrong) {
      throw new Undefined(phrase);
    }
  }
}

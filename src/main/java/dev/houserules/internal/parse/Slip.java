package dev.houserules.internal.parse;

/** A mistake at an offset of a formula's text. It ends the reading of that formula. */
final class Slip extends RuntimeException {
  final int at;
  final String fix;

  Slip(int at, String message, String fix) {
    super(message, null, false, false);
    this.at = at;
    this.fix = fix;
  }

  static Slip notArithmetic(int at, String what) {
    return new Slip(
        at,
        what + " has no meaning here: formulas are arithmetic only, and nothing ran",
        "use numbers, inputs, params, steps, tables, rules and the built-in functions");
  }
}

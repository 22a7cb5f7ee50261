package dev.houserules.internal.front.syntax;

/** A mistake at an offset of a formula's text. It ends the reading of that formula. */
final class SyntaxMistake extends RuntimeException {
  final int at;
  final String fix;

  SyntaxMistake(int at, String message, String fix) {
    super(message, null, false, false);
    this.at = at;
    this.fix = fix;
  }

  static SyntaxMistake notArithmetic(int at, String what) {
    return new SyntaxMistake(
        at,
        what + " has no meaning here: formulas are arithmetic only, and nothing ran",
        "use numbers, inputs, params, steps, tables, rules and the built-in functions");
  }
}

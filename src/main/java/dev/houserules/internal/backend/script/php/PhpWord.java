package dev.houserules.internal.backend.script.php;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A PHP expression with no effect, which cannot throw.
 *
 * @param natural whether it is never negative
 */
record PhpWord(String code, Risk risk, boolean natural) {
  /** What may have happened on the way to a value, and has not been tested yet. */
  enum Risk {
    NONE,
    OVERFLOW,
    INFINITY
  }

  static final PhpWord ONE = of(1);
  static final PhpWord TRUE = sure("true");
  static final PhpWord FALSE = sure("false");

  private static final Pattern WHOLE = Pattern.compile("\\(?(-?\\d+)\\)?");
  private static final Pattern ATOM = Pattern.compile("[^ ()\\[]+|\\(-[\\d.E+-]+\\)");

  /** Not the least long, which PHP reads as a float. */
  static PhpWord of(long whole) {
    return new PhpWord(whole < 0 ? "(" + whole + ")" : "" + whole, Risk.NONE, whole >= 0);
  }

  static PhpWord sure(String code) {
    return new PhpWord(code, Risk.NONE, false);
  }

  PhpWord natural(boolean known) {
    return new PhpWord(code, risk, natural || known);
  }

  @Nullable Long whole() {
    var literal = WHOLE.matcher(code);
    return literal.matches() ? Long.valueOf(literal.group(1)) : null;
  }

  /** Whether it costs nothing to write twice. */
  boolean isAtom() {
    return ATOM.matcher(code).matches();
  }

  boolean is(PhpWord other) {
    return code.equals(other.code);
  }

  /** Of two bools. */
  PhpWord and(PhpWord other) {
    if (is(TRUE) || other.is(FALSE)) {
      return other;
    }
    return other.is(TRUE) || is(FALSE) ? this : sure("(" + this + " && " + other + ")");
  }

  /** Code that chooses by this bool. */
  String either(Object then, Object otherwise) {
    if (is(TRUE) || is(FALSE)) {
      return (is(TRUE) ? then : otherwise).toString();
    }
    return "(" + this + " ? " + then + " : " + otherwise + ")";
  }

  @Override
  public String toString() {
    return code;
  }
}

package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Num;

/**
 * Counts what one evaluation's arithmetic on large numbers costs. Steps alone do not bound it: to
 * reduce one fraction near the limit on bits takes as long as a million ordinary operations. The
 * count depends on sizes alone, so it is the same on every machine.
 */
public final class LargeNumberBudget {
  public static final int LIGHT_BITS = 256;

  /** A number's size, in words of 32 bits. */
  private record Size(long top, long bottom, boolean whole) {
    static Size of(Num number) {
      return new Size(
          1 + number.numeratorBits() / 32, 1 + number.denominatorBits() / 32, number.isWhole());
    }

    long all() {
      return top + bottom;
    }
  }

  private long spent;

  public static boolean isHeavy(Num number) {
    return number.bits() > LIGHT_BITS;
  }

  /** Throws a fault past the limit. */
  public Num apply(Builtin builtin, Num[] operands, Dice dice) {
    Num result = builtin.apply(operands, dice);
    Num first = operands.length == 0 ? result : operands[0];
    Num last = operands.length == 0 ? result : operands[operands.length - 1];
    if (isHeavy(first) || isHeavy(last) || isHeavy(result)) {
      long cost = cost(builtin, Size.of(first), Size.of(last), Size.of(result));
      MeteredThread.spend(cost);
      spent += cost;
      if (spent > Limits.WEIGHT) {
        throw new Fault(
            "the evaluation goes past the limit on steps with numbers of over "
                + LIGHT_BITS
                + " bits",
            "round along the way with floor or round, work on approx(x), or repeat fewer times");
      }
    }
    return result;
  }

  private static long cost(Builtin builtin, Size a, Size b, Size result) {
    boolean whole = a.whole() && b.whole();
    long copying = (whole && builtin != Builtin.OVER ? 3 : 15) * (a.all() + b.all());
    return copying
        + switch (builtin) {
          case PLUS, MINUS -> whole ? 0 : 2 * gcd(a.bottom(), b.bottom()) + crossed(a, b);
          case TIMES ->
              a.top() * b.top() + (whole ? 0 : gcd(a.top(), b.bottom()) + gcd(b.top(), a.bottom()));
          case OVER -> gcd(a.top(), b.top()) + gcd(a.bottom(), b.bottom()) + crossed(a, b);
          case MODULO ->
              whole
                  ? 4 * a.top() * b.top()
                  : 2 * gcd(a.all(), b.all()) + gcd(result.top(), result.bottom());
          case POWER, WHOLE_POWER -> result.all() * result.all() / 4;
          case ROUND_TO -> gcd(a.all(), result.all()) + result.all() * result.all();
          case CBRT,
              LOG,
              SIN,
              COS,
              PI,
              FLOAT32,
              NEGATE,
              LESS,
              AT_MOST,
              GREATER,
              AT_LEAST,
              SAME,
              DIFFERENT,
              NOT,
              WIDEN,
              MIN,
              MAX,
              ABS,
              CLAMP,
              FLOOR,
              CEIL,
              TRUNC,
              ROUND,
              SQRT,
              LN,
              LOG10,
              EXP,
              APPROX,
              RANDOM,
              HAPPENS ->
              crossed(a, b);
        };
  }

  private static long crossed(Size a, Size b) {
    return a.top() * b.bottom() + b.top() * a.bottom();
  }

  /** One division brings the longer down to the shorter; the rest goes bit by bit. */
  private static long gcd(long a, long b) {
    long shorter = Math.min(a, b);
    return 2 * a * b + shorter * (600 + 50 * shorter);
  }
}

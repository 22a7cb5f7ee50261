package dev.houserules.internal.bytecode;

import dev.houserules.internal.number.Doubles;
import dev.houserules.internal.number.Longs;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.NumList;
import dev.houserules.internal.number.Value;
import java.util.List;

/**
 * What generated code calls. The JIT inlines these, and none allocates on its usual path. Names are
 * unique, since {@link Op#call(Class, String)} finds them by name alone.
 */
final class Support {
  /** Says that MVEL must take this call. It has no stack trace, so one serves for all. */
  private static final class Handover extends RuntimeException {
    Handover() {
      super("this call is for MVEL", null, false, false);
    }
  }

  @SuppressWarnings("StaticAssignmentOfThrowable")
  private static final Handover HANDOVER = new Handover();

  /** The bit of a double that is not stored. */
  private static final long FIRST_DIGIT = 1L << 52;

  private Support() {}

  static RuntimeException handover() {
    return HANDOVER;
  }

  static long compareProducts(long a, long b, long c, long d) {
    return Longs.compareProducts(a, b, c, d);
  }

  static double finite(double value) {
    if (!Double.isFinite(value)) {
      throw HANDOVER;
    }
    return value;
  }

  static long truncated(double value) {
    if (Math.abs(value) >= 0x1p63) {
      throw HANDOVER;
    }
    return (long) value;
  }

  /** The bottom is positive. */
  static double nearest(long top, long bottom) {
    double quotient = (double) top / (double) bottom;
    return top == 0 || (Doubles.holds(top) && Doubles.holds(bottom))
        ? quotient
        : corrected(quotient, top, bottom);
  }

  /**
   * The quotient of two rounded longs is at most three units of its last place out. So the
   * remainder is small, and comes out right even though its two terms wrap.
   */
  private static double corrected(double quotient, long top, long bottom) {
    long bits = Double.doubleToRawLongBits(Math.abs(quotient));
    long digits = (bits & (FIRST_DIGIT - 1)) | FIRST_DIGIT;
    int places = 52 - Math.getExponent(quotient);
    long rest = (places < Long.SIZE ? Math.abs(top) << places : 0) - digits * bottom;
    long units = Bits.floorQuotient(rest, bottom);
    long below = digits + units;
    if (places < 0 || bottom >= 1L << 61 || below >> 52 != 1) {
      return Num.fraction(top, bottom).toDouble();
    }
    long up = (bottom - 2 * (rest - units * bottom) - (below & 1)) >>> 63;
    return Math.copySign(Double.longBitsToDouble(bits + units + up), quotient);
  }

  static double withoutMinusZero(double value) {
    return value + 0.0;
  }

  static Object element(Value[] values, long index) {
    return values[(int) index];
  }

  static long top(Object value) {
    if (value instanceof Num number && number.isSmall()) {
      return number.numerator();
    }
    throw HANDOVER;
  }

  /** Only after {@link #top}. */
  static long bottom(Object value) {
    return ((Num) value).denominator();
  }

  static long size(Object list) {
    if (list instanceof int[] ints) {
      return ints.length;
    }
    if (list instanceof long[] longs) {
      return longs.length;
    }
    return list instanceof NumList numbers ? numbers.items().size() : ((List<?>) list).size();
  }

  static long item(Object list, long index) {
    if (list instanceof int[] ints) {
      return ints[(int) index];
    }
    if (list instanceof long[] longs) {
      return longs[(int) index];
    }
    if (list instanceof NumList numbers) {
      return top(numbers.items().get((int) index));
    }
    Object item = ((List<?>) list).get((int) index);
    return item instanceof Integer whole ? whole : (Long) item;
  }

  static long cell(Grid grid, long row, long column) {
    return grid.get(row, column);
  }

  static long cellAt(long[] tops, long index) {
    return tops[(int) index];
  }

  /** The mask spares the JIT a check of its own. */
  static double entry(double[] table, long key) {
    return table[(int) key & (Tabulation.SIZE - 1)];
  }
}

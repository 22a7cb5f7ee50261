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

  private static final long SMALL_BOTTOM = 1 << 20;

  private Support() {}

  static RuntimeException handover() {
    return HANDOVER;
  }

  /** Math's is a little quicker, but on Java 17 each of its overflows takes some 10 µs. */
  static long multiplyExact(long a, long b) {
    if (!Longs.productFits(a, b)) {
      throw HANDOVER;
    }
    return a * b;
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
    double nearest = Doubles.nearest(top, bottom);
    return Double.isNaN(nearest) ? Num.fraction(top, bottom).toDouble() : nearest;
  }

  /** What two bottoms share, or 1 where they are too small for that to be worth finding. */
  static long shared(long a, long b) {
    return (a | b) < SMALL_BOTTOM ? 1 : Longs.gcd(a, b);
  }

  static long without(long value, long factor) {
    return factor == 1 ? value : value / factor;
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

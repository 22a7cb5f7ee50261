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

  private Support() {}

  @SuppressWarnings("DoNotCallSuggester")
  static void handOver() {
    throw HANDOVER;
  }

  static long sign(long value) {
    return Long.signum(value);
  }

  static long minOfInts(long a, long b) {
    return Math.min((int) a, (int) b);
  }

  static long maxOfInts(long a, long b) {
    return Math.max((int) a, (int) b);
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

  /** The nearest double, where doubles hold both longs exactly. */
  static double quotient(long top, long bottom) {
    return (double) top / (double) bottom;
  }

  static double nearest(long top, long bottom) {
    return Doubles.holds(top) && Doubles.holds(bottom)
        ? quotient(top, bottom)
        : Num.fraction(top, bottom).toDouble();
  }

  static double withoutMinusZero(double value) {
    return value + 0.0;
  }

  static long decimal(double value) {
    long packed = Longs.decimal(value);
    if (packed == Longs.NO_DECIMAL) {
      throw HANDOVER;
    }
    return packed;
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
    long cell = grid.get(row, column);
    if (cell == Grid.MISSING) {
      throw HANDOVER;
    }
    return cell;
  }

  static long high32(long output) {
    return output >>> 32;
  }
}

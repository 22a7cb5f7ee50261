package dev.houserules.internal.backend.jvm.linked;

import dev.houserules.internal.base.number.DoubleMath;
import dev.houserules.internal.base.number.LongMath;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import java.util.List;

/**
 * What generated code calls. The JIT inlines these, and none allocates on its usual path. Names are
 * unique, since the compiler finds them by name alone.
 */
public final class BytecodeIntrinsics {
  /** Says that MVEL must take this call. It has no stack trace, so one serves for all. */
  private static final class Handover extends RuntimeException {
    Handover() {
      super("this call is for MVEL", null, false, false);
    }
  }

  @SuppressWarnings("StaticAssignmentOfThrowable")
  private static final Handover HANDOVER = new Handover();

  private static final long SMALL_BOTTOM = 1 << 20;

  private BytecodeIntrinsics() {}

  public static RuntimeException handover() {
    return HANDOVER;
  }

  /** Math's are a little quicker, but on Java 17 each of their overflows takes some 10 µs. */
  public static long multiplyExact(long a, long b) {
    if (!LongMath.productFits(a, b)) {
      throw HANDOVER;
    }
    return a * b;
  }

  public static long addExact(long a, long b) {
    long sum = a + b;
    if (((a ^ sum) & (b ^ sum)) < 0) {
      throw HANDOVER;
    }
    return sum;
  }

  public static long subtractExact(long a, long b) {
    long gap = a - b;
    if (((a ^ b) & (a ^ gap)) < 0) {
      throw HANDOVER;
    }
    return gap;
  }

  @SuppressWarnings("DoNotCallSuggester") // Generated code calls it.
  public static long overflow() {
    throw HANDOVER;
  }

  /** The exponent is not negative. */
  public static long power(long base, long exponent) {
    long result = 1;
    long square = base;
    for (long rest = exponent; rest > 0; rest >>= 1) {
      if ((rest & 1) == 1) {
        result = multiplyExact(result, square);
      }
      if (rest > 1) {
        square = multiplyExact(square, square);
      }
    }
    return result;
  }

  /** The table has all the powers that fit a long. */
  public static long powerIn(long[] powers, long exponent) {
    if (exponent >= powers.length) {
      throw HANDOVER;
    }
    return powers[(int) exponent];
  }

  public static long compareProducts(long a, long b, long c, long d) {
    return LongMath.compareProducts(a, b, c, d);
  }

  public static double finite(double value) {
    if (!Double.isFinite(value)) {
      throw HANDOVER;
    }
    return value;
  }

  public static long truncated(double value) {
    if (Math.abs(value) >= 0x1p63) {
      throw HANDOVER;
    }
    return (long) value;
  }

  /** The bottom is positive. */
  public static double nearest(long top, long bottom) {
    double nearest = DoubleMath.nearest(top, bottom);
    return Double.isNaN(nearest) ? Num.fraction(top, bottom).toDouble() : nearest;
  }

  /** What two bottoms share, or 1 where they are too small for that to be worth finding. */
  public static long shared(long a, long b) {
    return (a | b) < SMALL_BOTTOM ? 1 : LongMath.gcd(a, b);
  }

  public static long without(long value, long factor) {
    return factor == 1 ? value : value / factor;
  }

  public static double withoutMinusZero(double value) {
    return value + 0.0;
  }

  public static long top(Object value) {
    if (value instanceof Num number && number.isSmall()) {
      return number.numerator();
    }
    throw HANDOVER;
  }

  /** Only after {@link #top}. */
  public static long bottom(Object value) {
    return ((Num) value).denominator();
  }

  public static NumList group(Num[] members) {
    return new NumList(List.of(members));
  }

  public static long size(Object list) {
    if (list instanceof int[] ints) {
      return ints.length;
    }
    if (list instanceof long[] longs) {
      return longs.length;
    }
    return list instanceof NumList numbers ? numbers.items().size() : ((List<?>) list).size();
  }

  public static long item(Object list, long index) {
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

  public static long cell(PackedTable grid, long row, long column) {
    return grid.get(row, column);
  }

  public static long cellAt(long[] tops, long index) {
    return tops[(int) index];
  }

  /** The length is a power of two. The mask spares the JIT a check of its own. */
  public static double entry(double[] table, long key) {
    return table[(int) key & (table.length - 1)];
  }
}

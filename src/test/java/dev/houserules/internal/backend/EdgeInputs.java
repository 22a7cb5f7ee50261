package dev.houserules.internal.backend;

import java.util.Random;

/**
 * Numbers for one call, on both sides of the guards that generated code has: the ends of the quick
 * tier's windows, of a table and of each Java type. The windows of a call are all of one size, so
 * that the inputs reach their extremes together.
 */
public final class EdgeInputs {
  private static final int[] WINDOWS = {14, 16, 18, 20, 24};
  private static final double[] ODD = {
    -0.0, 1e15, 1e-5, 1e-300, 1e300, 1.0 / 3, Double.NaN, Double.NEGATIVE_INFINITY
  };

  private final Random random;
  private final int bits;
  private final boolean staysInside;

  public EdgeInputs(Random random) {
    this.random = random;
    bits = WINDOWS[random.nextInt(WINDOWS.length)];
    staysInside = random.nextInt(3) > 0;
  }

  /** The least is the input's own, where it has one. */
  public int nextInt(Long least) {
    return (int) around(random.nextInt(8) == 0 ? 32 : bits, least);
  }

  public long nextLong(Long least) {
    return around(random.nextInt(8) == 0 ? 64 : bits + 24, least);
  }

  public double nextDouble(Long least) {
    double value =
        around(
                random.nextInt(8) == 0 ? 49 : bits + 13,
                least == null || least < 0 ? null : Long.valueOf(0))
            / 1e4;
    return switch (random.nextInt(staysInside ? 5 : 9)) {
      case 0 -> Math.rint(value * 100) / 100;
      case 1 -> random.nextInt(400) / 4.0;
      case 2 -> value + Math.ulp(value) * (random.nextInt(5) - 2);
      case 5 -> value + Math.ulp(value) * (random.nextInt(61) - 30);
      case 6 -> ODD[random.nextInt(ODD.length)];
      case 7 -> random.nextDouble() * Math.pow(10, random.nextInt(10) - 2);
      default -> value;
    };
  }

  private long around(int size, Long least) {
    long low = least == null || size >= 64 ? -1L << (size - 1) : least;
    long high = low + (2L << (size - 1)) - 1;
    int past = staysInside ? 0 : random.nextInt(2);
    return switch (random.nextInt(8)) {
      case 0 -> low - past;
      case 1, 2 -> high + past;
      case 3 -> low + (random.nextLong() >>> (64 - size));
      case 4 -> random.nextBoolean() ? 2046 + random.nextInt(4) : random.nextInt(2100);
      default -> (least == null ? -3 : Math.max(least, -3)) + random.nextInt(12);
    };
  }
}

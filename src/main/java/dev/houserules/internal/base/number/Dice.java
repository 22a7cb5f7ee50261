package dev.houserules.internal.base.number;

import java.math.BigInteger;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** The draws of one call: SplitMix64, by Steele, Lea and Flood (2014), from the call's seed. */
public final class Dice {
  /** What each draw adds to the state. */
  public static final long GAMMA = 0x9E3779B97F4A7C15L;

  private static final Num HUNDRED = Num.of(100);
  private static final Num TWO_TO_32 = Num.of(1L << 32);

  private long state;

  public Dice(long seed) {
    state = seed;
  }

  /** For a call that brings none: short enough to type again, and exact in any JSON reader. */
  public static long anySeed() {
    return anySeed(ThreadLocalRandom.current());
  }

  public static long anySeed(RandomGenerator from) {
    return from.nextLong(1_000_000_000_000L);
  }

  /** The output for a state. */
  public static long mix(long state) {
    long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** ⌊output × faces / 2⁶⁴⌋, with the output unsigned and faces positive. */
  public static long face(long output, long faces) {
    return Math.multiplyHigh(output, faces) + ((output >> 63) & faces);
  }

  /** How many values {@code random(low, high)} can give. */
  public static Num faces(Num low, Num high) {
    if (low.compareTo(high) > 0) {
      throw new Fault(
          "random's low bound, " + low + ", is above its high bound, " + high,
          "give the lower bound first");
    }
    return high.minus(low).plus(Num.ONE);
  }

  /** The seed that would give the draws still to come. */
  public long state() {
    return state;
  }

  public long next() {
    state += GAMMA;
    return mix(state);
  }

  public Num random(Num low, Num high) {
    Num faces = faces(low, high);
    if (faces.isLong()) {
      return low.plus(Num.of(face(next(), faces.numerator())));
    }
    BigInteger output = new BigInteger(Long.toUnsignedString(next()));
    return low.plus(Num.of(output.multiply(faces.toBigInteger()).shiftRight(64)));
  }

  public Num happens(Num percent) {
    // Past 0 and 100 the answer is settled, and the product could overflow.
    Num bounded = percent.clamp(Num.ZERO, HUNDRED);
    return Num.truth(Num.of(next() >>> 32).compareTo(bounded.over(HUNDRED).times(TWO_TO_32)) < 0);
  }
}

package dev.houserules.internal.bytecode;

import dev.houserules.internal.number.Num;
import dev.houserules.internal.tree.RuleInput;

/**
 * The values of an input that the quick tier takes: 2^bits of them, from low on. A double's are
 * counted in ten-thousandths.
 */
record Window(long low, int bits) {
  /** A window starts at its input's least value where that is near 0, to check both at once. */
  static Window of(RuleInput input, Carrier carrier, int bits) {
    long half = 1L << (bits - 1);
    Num least = input.range().low();
    if (carrier == Carrier.DOUBLE) {
      return new Window(input.range().canBeNegative() ? -half : 0, bits);
    }
    boolean near = least != null && least.abs().compareTo(Num.of(half)) < 0;
    return new Window(least != null && near ? least.ceil().numerator() : -half, bits);
  }

  long high() {
    return low + (1L << bits) - 1;
  }
}

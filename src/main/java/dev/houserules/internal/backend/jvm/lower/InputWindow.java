package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.RuleInput;

/**
 * The values of an input that the quick tier takes: 2^bits of them, from low on. A double's are
 * counted in ten-thousandths.
 */
public record InputWindow(long low, int bits) {
  /** A window starts at its input's least value where that is near 0, to check both at once. */
  public static InputWindow of(RuleInput input, JavaCarrier carrier, int bits) {
    long half = 1L << (bits - 1);
    Num least = input.range().low();
    if (carrier == JavaCarrier.DOUBLE) {
      return new InputWindow(input.range().canBeNegative() ? -half : 0, bits);
    }
    boolean near = least != null && least.abs().compareTo(Num.of(half)) < 0;
    return new InputWindow(least != null && near ? least.ceil().numerator() : -half, bits);
  }

  long high() {
    return low + (1L << bits) - 1;
  }
}

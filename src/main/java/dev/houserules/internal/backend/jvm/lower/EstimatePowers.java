package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.backend.jvm.linked.PairMath;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;

/** Raises an estimate to a whole power that is not negative. */
final class EstimatePowers {
  private static final int MOST_MULTIPLIED_OUT = 4;

  /** Each entry of a table adds 16u² to the miss, so that its last stays under this squared. */
  private static final double TABLE_ERROR = 0x1p-45;

  private final MethodBuilder code;
  private final EstimateArithmetic estimates;
  private final GrainTracking grains;

  EstimatePowers(MethodBuilder code) {
    this.code = code;
    estimates = new EstimateArithmetic(code);
    grains = new GrainTracking(code);
  }

  Estimate power(Estimate base, Word exponent) {
    Estimate power;
    if (exponent.isConstant() && exponent.low() <= MOST_MULTIPLIED_OUT) {
      power = exponent.is(0) ? EstimateArithmetic.constant(Num.ONE) : base;
      for (int i = 1; i < exponent.low(); i++) {
        power = estimates.times(power, base);
      }
    } else if (base.high().isConstant()
        && base.low().isConstant()
        && base.error().high() <= PairMath.ROUNDING) {
      power = lookedUp(base, exponent);
    } else {
      power = bySquaring(base, code.require(exponent, 0, Limits.NUMBER_BITS));
    }
    grains.weigh(GrainTracking.READING, power, power);
    return power;
  }

  private Estimate lookedUp(Estimate base, Word exponent) {
    double high = base.high().low();
    double bitsAStep = Math.abs(Math.log(Math.abs(high)) / Math.log(2));
    int last =
        (int)
            Math.min(
                Math.min(exponent.high(), FunctionTables.SIZE - 1),
                (long) ((EstimateArithmetic.USUAL_REACH - 2) / bitsAStep));
    Word index = code.require(exponent, 0, last);
    int reach = last == 0 ? 1 : (int) (last * bitsAStep) + 2;
    double most = Math.abs(high) < 1 ? 1 : Math.scalb(1.0, reach);
    StackOperation entry = StackOperation.call(BytecodeIntrinsics.class, "entry").plain(2);
    return estimates.made(
        code.real(
            entry,
            high < 0 ? -most : 0,
            most,
            code.constant(() -> table(base, last)[0], double[].class),
            index),
        code.real(
            entry, -most, most, code.constant(() -> table(base, last)[1], double[].class), index),
        Real.of(TABLE_ERROR),
        reach,
        grains.ofPower(base.grain(), index));
  }

  /** The high parts and the low parts, renormalised at each step. */
  private static double[][] table(Estimate base, int last) {
    double[] highs = new double[2 * Integer.highestOneBit(last | 1)];
    double[] lows = new double[highs.length];
    highs[0] = 1;
    for (int i = 0; i < last; i++) {
      double product = highs[i] * base.high().low();
      double rest = PairMath.restOfProduct(highs[i], lows[i], base.high().low(), base.low().low());
      highs[i + 1] = product + rest;
      lows[i + 1] = PairMath.restOfSum(product, rest);
    }
    return new double[][] {highs, lows};
  }

  /** Each of n factors adds its own error and that of a product. */
  private Estimate bySquaring(Estimate base, Word exponent) {
    DoubleArithmetic doubles = new DoubleArithmetic(code);
    Real count = doubles.times(WholeToDouble.of(exponent, code), Real.of(1 + 0x1p-10));
    return estimates.made(
        code.real(
            StackOperation.call(PairMath.class, "power").with(StackOperation.Effect.ERROR, 30),
            base.high().low() >= 0 ? 0 : -Double.MAX_VALUE,
            Double.MAX_VALUE,
            base.high(),
            exponent),
        estimates.pair("restOfPower", 60, base.high(), base.low(), exponent),
        doubles.times(count, estimates.grown(base.error(), Real.of(0))),
        Double.MAX_EXPONENT,
        grains.ofPower(base.grain(), exponent));
  }
}

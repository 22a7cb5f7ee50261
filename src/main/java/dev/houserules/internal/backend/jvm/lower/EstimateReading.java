package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.PairMath;
import dev.houserules.internal.base.number.DecimalReading;
import dev.houserules.internal.base.number.Num;

/**
 * Turns an estimate into what exact arithmetic would give: a rounding, a comparison or a double.
 */
final class EstimateReading {
  /** More than an estimate's error. */
  private static final double SLACK = 0x1p-20;

  private final MethodBuilder code;
  private final EstimateArithmetic estimates;
  private final GrainTracking grains;
  private final LongArithmetic words;

  EstimateReading(MethodBuilder code) {
    this.code = code;
    estimates = new EstimateArithmetic(code);
    grains = new GrainTracking(code);
    words = new LongArithmetic(code);
  }

  Word floor(Estimate a) {
    read(a, a);
    // The call throws short of both ends of a long.
    long low = Math.max((long) Math.floor(least(a)), -Long.MAX_VALUE);
    return code.word(
        StackOperation.call(PairMath.class, "floor").with(StackOperation.Effect.ERROR, 10),
        low,
        (long) most(a),
        a.high(),
        a.low(),
        a.error(),
        grains.size(a.grain()));
  }

  Word ceil(Estimate a) {
    return words.negated(floor(estimates.negated(a)));
  }

  Word trunc(Estimate a) {
    return signed(floor(estimates.abs(a)), a);
  }

  Word round(Estimate a) {
    return signed(
        floor(estimates.plus(estimates.abs(a), EstimateArithmetic.constant(Num.fraction(1, 2)))),
        a);
  }

  Real nearest(Estimate a) {
    read(a, a);
    return code.real(
        StackOperation.call(PairMath.class, "nearest").bounded(8),
        least(a),
        most(a),
        a.high(),
        a.low(),
        a.error());
  }

  Condition compare(Estimate a, Relation relation, Estimate b) {
    read(a, b);
    if (EstimateArithmetic.isZero(a.high())
        || EstimateArithmetic.isZero(b.high())
        || most(a) < least(b)
        || most(b) < least(a)) {
      return new Condition(a.high(), relation, b.high());
    }
    Real gap =
        code.real(
            StackOperation.call(PairMath.class, "gap").bounded(8),
            -Double.MAX_VALUE,
            Double.MAX_VALUE,
            a.high(),
            a.low(),
            b.high(),
            b.low(),
            estimates.worse(a.error(), b.error()),
            grains.size(grains.ofSum(a.grain(), b.grain())));
    if (a.error().equals(Real.of(DecimalReading.MOST_CORRECTION))) {
      // A limit on an input itself is seldom reached, so a jump is the cheaper way.
      return new Condition(gap, relation, Real.of(0));
    }
    StackOperation bits = StackOperation.call(Double.class, "doubleToRawLongBits").plain(1);
    return new Condition(
        code.word(bits, -Long.MAX_VALUE, Long.MAX_VALUE, gap), relation, Word.ZERO);
  }

  private void read(Estimate a, Estimate b) {
    code.readEstimate();
    grains.weigh(GrainTracking.READING, a, b);
  }

  private Word signed(Word size, Estimate a) {
    return a.high().low() >= 0
        ? size
        : words.times(
            size, code.word(StackOperation.call(PairMath.class, "sign").plain(3), -1, 1, a.high()));
  }

  private static double least(Estimate a) {
    return a.high().low() - Math.abs(a.high().low()) * SLACK;
  }

  private static double most(Estimate a) {
    return a.high().high() + Math.abs(a.high().high()) * SLACK;
  }
}

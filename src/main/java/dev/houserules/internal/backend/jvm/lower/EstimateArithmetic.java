package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Grain;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Scaled;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.PairMath;
import dev.houserules.internal.base.number.DecimalReading;
import dev.houserules.internal.base.number.FloatReading;
import dev.houserules.internal.base.number.Num;
import java.math.BigDecimal;
import org.objectweb.asm.Opcodes;

/**
 * Arithmetic on estimates, as pairs of doubles that are never renormalised (after Lange and Rump,
 * 2020). So the high part is what plain doubles would give, and costs no more. With u for {@link
 * PairMath#ROUNDING}, each operation states why its error bound holds.
 */
final class EstimateArithmetic {
  /** What a variable or a power may reach. */
  static final int USUAL_REACH = 300;

  /** The error that a variable or a difference may have. */
  static final double USUAL_ERROR = 0x1p-28;

  /** Two such operands give no overflow, and no underflow in a low part. */
  private static final int MOST_REACH = 400;

  private static final double MOST_ERROR = 0x1p-24;

  /** A sum that has cancelled up to this error is not worth renormalising. */
  private static final double MILD_ERROR = 0x1p-40;

  /** The bits that a sum may lose, and still be told from 0. */
  private static final int CANCELLED_BITS = 48;

  private static final int HOST_REACH = 100;
  private static final Real ZERO = Real.of(0);

  private final MethodBuilder code;
  private final DoubleArithmetic doubles;
  private final GrainTracking grains;

  EstimateArithmetic(MethodBuilder code) {
    this.code = code;
    doubles = new DoubleArithmetic(code);
    grains = new GrainTracking(code);
  }

  /** Any exact value. */
  Estimate of(LoweredValue value) {
    if (value instanceof Scaled scaled) {
      return scaled.factor().equals(Ratio.whole(Word.ONE))
          ? scaled.estimate()
          : product(scaled.estimate(), of(scaled.factor()));
    }
    if (!(value instanceof Ratio ratio)) {
      return (Estimate) value;
    }
    if (ratio.isConstant()) {
      return constant(ratio.constant());
    }
    Estimate top =
        ratio.scale().equals(Num.ONE)
            ? of(ratio.top())
            : times(of(ratio.top()), constant(ratio.scale()));
    return ratio.bottom().is(1) ? top : over(top, of(ratio.bottom()));
  }

  private Estimate of(Word word) {
    boolean exact = word.fitsDouble();
    Real high = WholeToDouble.of(word, code);
    return new Estimate(
        high,
        exact ? ZERO : pair("restOfLong", 12, word),
        Real.of(exact ? 0 : PairMath.ROUNDING),
        Math.max(Math.getExponent(size(high)), 0) + 1,
        Grain.WHOLE,
        null);
  }

  static boolean reaches(Num constant) {
    return Math.abs(constant.numeratorBits() - constant.denominatorBits()) < USUAL_REACH
        && constant.denominatorBits() < GrainTracking.MOST / 8;
  }

  /** It must be one that an estimate {@link #reaches}. */
  static Estimate constant(Num value) {
    double high = value.toDouble();
    Num low = value.minus(Num.of(new BigDecimal(high)));
    return new Estimate(
        Real.of(high),
        Real.of(low.toDouble()),
        Real.of(low.signum() == 0 ? 0 : PairMath.ROUNDING),
        high == 0 ? 0 : Math.abs(Math.getExponent(high)) + 1,
        GrainTracking.of(value),
        null);
  }

  /** A double of the host's, read to 15 digits. */
  Estimate ofHost(Real value) {
    Real high = inReach(value, HOST_REACH);
    return ofHost(
        high, any(StackOperation.call(DecimalReading.class, "correction").bounded(14), high));
  }

  /** A float of the host's, and a double close to the decimal that names it. */
  Estimate ofHostFloat(Real value, Real named) {
    Real checked = inReach(value, HOST_REACH - 1);
    Real low =
        any(StackOperation.call(FloatReading.class, "correction").bounded(8), checked, named);
    return ofHost(new Real(named.slot(), 2 * checked.low(), 2 * checked.high()), low);
  }

  private Estimate ofHost(Real high, Real low) {
    Word decimals =
        code.word(
            StackOperation.call(DecimalReading.class, "mostDecimals").plain(12),
            0,
            HOST_REACH / 3 + 15,
            high);
    return new Estimate(
        high,
        low,
        Real.of(DecimalReading.MOST_CORRECTION),
        HOST_REACH,
        new Grain(new LongArithmetic(code).times(decimals, Word.of(Grain.TEN)), Word.ZERO),
        null);
  }

  Estimate negated(Estimate a) {
    return a.with(doubles.negated(a.high()), negated(a.low()));
  }

  Estimate abs(Estimate a) {
    if (a.high().low() >= 0) {
      return a;
    }
    Real sign =
        any(
            StackOperation.call(Math.class, "copySign", double.class, 2).plain(3),
            Real.of(1),
            a.high());
    return a.with(
        doubles.abs(a.high()),
        isZero(a.low()) ? ZERO : any(StackOperation.of(Opcodes.DMUL), a.low(), sign));
  }

  Estimate times(Estimate a, Estimate b) {
    grains.weigh(GrainTracking.ARITHMETIC, a, b);
    return product(a, b);
  }

  /**
   * For errors a and b, the low part is within a + b + u. The pair misses by a² + b², by ab for the
   * product of the low parts, and by 2u(a + b + u) for two roundings: under (a + b + 2u)².
   */
  private Estimate product(Estimate a, Estimate b) {
    Estimate longer = isZero(a.low()) ? b : a;
    Estimate other = isZero(a.low()) ? a : b;
    Real low =
        isZero(other.low())
            ? pair("restOfMultiple", 2, longer.high(), longer.low(), other.high())
            : pair("restOfProduct", 3, a.high(), a.low(), b.high(), b.low());
    return made(
        doubles.times(a.high(), b.high()),
        low,
        grown(a.error(), b.error()),
        a.reach() + b.reach() + 1,
        grains.ofProduct(a.grain(), b.grain()));
  }

  /**
   * The pair misses by a² + b², by b(a + b + u) for dividing by the high part alone, and by 3u(a +
   * b + u) for three roundings: under (a + 2b + 4u)².
   */
  Estimate over(Estimate a, Estimate b) {
    grains.weigh(GrainTracking.ARITHMETIC, a, b);
    code.require(new Condition(b.high(), Relation.DIFFERENT, ZERO));
    int reach = a.reach() + b.reach() + 1;
    double most = Math.scalb(1.0, reach);
    boolean positive = a.high().low() >= 0 && b.high().low() >= 0;
    StackOperation division =
        StackOperation.of(Opcodes.DDIV).bounded(DoubleArithmetic.DIVISION_COST);
    Real high = code.real(division, positive ? 0 : -most, most, a.high(), b.high());
    Real back = negated(high);
    Real rest = fma(back, b.low(), plus(fma(back, b.high(), a.high()), a.low()));
    return made(
        high,
        any(division, rest, b.high()),
        grown(grown(a.error(), b.error()), b.error()),
        reach,
        grains.ofQuotient(a.grain(), b));
  }

  /**
   * With m for the worse error, and relative to the sum of the sizes, the low part is within m + u
   * and the pair misses by m² + u(2m + u). Where the terms cancel, the sum is smaller than that.
   */
  Estimate plus(Estimate a, Estimate b) {
    grains.weigh(GrainTracking.ARITHMETIC, a, b);
    Real x = a.high();
    Real y = b.high();
    Real high = doubles.plus(x, y);
    Real low = plus(pair("restOfSum", 5, x, y), plus(a.low(), b.low()));
    Real error = worse(a.error(), b.error());
    int reach = Math.max(a.reach(), b.reach()) + 1;
    Grain grain = grains.ofSum(a.grain(), b.grain());
    if ((x.low() >= 0 && y.low() >= 0) || (x.high() <= 0 && y.high() <= 0)) {
      return made(high, low, error, reach, grain);
    }
    Real spread = doubles.times(error, doubles.plus(doubles.abs(x), doubles.abs(y)));
    Real size = doubles.abs(high);
    int wider = reach + CANCELLED_BITS;
    Estimate sum =
        (Estimate)
            new BranchMerging(code)
                .select(
                    new Condition(spread, Relation.LESS, doubles.times(size, Real.of(MILD_ERROR))),
                    () ->
                        new Estimate(
                            high,
                            low,
                            code.real(
                                StackOperation.of(Opcodes.DDIV)
                                    .bounded(DoubleArithmetic.DIVISION_COST),
                                0,
                                MILD_ERROR,
                                spread,
                                size),
                            wider,
                            grain,
                            null),
                    () -> renormalised(high, low, doubles.times(spread, error), wider, grain));
    return made(sum.high(), sum.low(), sum.error(), wider, grain);
  }

  private Estimate renormalised(Real high, Real low, Real doubt, int reach, Grain grain) {
    double most = Math.scalb(1.0, reach);
    Real sum =
        code.real(
            StackOperation.call(PairMath.class, "cancelled").bounded(1),
            -most,
            most,
            plus(high, low),
            doubt,
            grains.size(grain));
    return new Estimate(
        sum,
        pair("unlessZero", 1, sum, pair("restOfSum", 1, high, low)),
        code.real(
            StackOperation.call(PairMath.class, "errorOfCancelled").bounded(1),
            0,
            USUAL_ERROR,
            sum,
            doubt),
        reach,
        grain,
        null);
  }

  /** With the checks that later operations rely on. */
  Estimate made(Real high, Real low, Real error, int reach, Grain grain) {
    return narrowed(
        new Estimate(high, low, error, reach, grains.limited(grain), null), MOST_REACH, MOST_ERROR);
  }

  /** Past these bounds, it is checked against the usual ones. */
  Estimate narrowed(Estimate a, int mostReach, double mostError) {
    Real error = a.error();
    if (error.high() > mostError) {
      code.require(new Condition(error, Relation.AT_MOST, Real.of(USUAL_ERROR)));
      error = error.isConstant() ? ZERO : new Real(error.slot(), 0, USUAL_ERROR);
    }
    return a.reach() > mostReach
        ? new Estimate(inReach(a.high(), USUAL_REACH), a.low(), error, USUAL_REACH, a.grain(), null)
        : new Estimate(a.high(), a.low(), error, a.reach(), a.grain(), null);
  }

  Real grown(Real a, Real b) {
    return doubles.compute(
        StackOperation.call(PairMath.class, "grown").plain(3), PairMath::grown, true, a, b);
  }

  Real worse(Real a, Real b) {
    return doubles.compute(
        StackOperation.call(PairMath.class, "worse").plain(5), PairMath::worse, true, a, b);
  }

  Real pair(String method, int cost, Operand... operands) {
    return any(StackOperation.call(PairMath.class, method).plain(cost), operands);
  }

  private Real inReach(Real value, int reach) {
    double most = Math.scalb(1.0, reach);
    return code.real(
        StackOperation.call(PairMath.class, "inReach"),
        value.low() >= 0 ? 0 : -most,
        value.high() <= 0 ? 0 : most,
        value,
        Word.of(reach));
  }

  private Real fma(Real a, Real b, Real addend) {
    return isZero(a) || isZero(b)
        ? addend
        : any(StackOperation.call(Math.class, "fma", double.class, 3).plain(1), a, b, addend);
  }

  private Real plus(Real a, Real b) {
    return isZero(a) || isZero(b)
        ? (isZero(a) ? b : a)
        : any(StackOperation.of(Opcodes.DADD), a, b);
  }

  private Real negated(Real a) {
    return a.isConstant() ? Real.of(-a.low()) : any(StackOperation.of(Opcodes.DNEG), a);
  }

  private Real any(StackOperation op, Operand... operands) {
    return code.real(op, -Double.MAX_VALUE, Double.MAX_VALUE, operands);
  }

  private static double size(Real a) {
    return Math.max(-a.low(), a.high());
  }

  static boolean isZero(Real a) {
    return a.isConstant() && a.low() == 0;
  }
}

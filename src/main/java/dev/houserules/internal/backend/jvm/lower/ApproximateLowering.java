package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.base.number.DoubleMath;
import dev.houserules.internal.base.number.EdgeMath;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/**
 * Lowers approximate arithmetic: as {@link EdgeMath} does it, or on plain doubles where an operand
 * is plain. Which it is, is nearly always known here; otherwise both are written.
 */
final class ApproximateLowering {
  private final MethodBuilder code;
  private final DoubleArithmetic doubles;

  ApproximateLowering(MethodBuilder code) {
    this.code = code;
    doubles = new DoubleArithmetic(code);
  }

  Real plus(Real a, Real b) {
    return settled(doubles.plus(a, b), a, b);
  }

  Real minus(Real a, Real b) {
    return settled(doubles.minus(a, b), a, negated(b));
  }

  Real times(Real a, Real b) {
    return doubles.times(a, b).plainIf(plain(a, b));
  }

  Real over(Real a, Real b) {
    return doubles.over(a, b).plainIf(plain(a, b));
  }

  Real min(Real a, Real b) {
    return doubles.min(a, b).plainIf(plain(a, b));
  }

  Real max(Real a, Real b) {
    return doubles.max(a, b).plainIf(plain(a, b));
  }

  Real negated(Real a) {
    return doubles.negated(a).plainIf(a.plain());
  }

  Real abs(Real a) {
    return doubles.abs(a).plainIf(a.plain());
  }

  Real sqrt(Real a) {
    return doubles.sqrt(a).plainIf(a.plain());
  }

  Real modulo(Real a, Real b) {
    return costly(
        StackOperation.call(DoubleMath.class, "modulo"),
        DoubleMath::modulo,
        "modulo",
        EdgeMath::modulo,
        false,
        a,
        b);
  }

  Real power(Real a, Real b) {
    return costly(
        DoubleArithmetic.strict("pow", 2),
        StrictMath::pow,
        "power",
        EdgeMath::power,
        a.low() >= 0,
        a,
        b);
  }

  Real log(Real a, Real b) {
    return costly(
        StackOperation.call(DoubleMath.class, "log"),
        DoubleMath::log,
        "log",
        EdgeMath::log,
        false,
        a,
        b);
  }

  Real cbrt(Real a) {
    return costly(
        DoubleArithmetic.strict("cbrt", 1),
        (x, y) -> StrictMath.cbrt(x),
        "cbrt",
        (x, y) -> EdgeMath.cbrt(x),
        true,
        a);
  }

  Real ln(Real a) {
    return costly(
        DoubleArithmetic.strict("log", 1),
        (x, y) -> StrictMath.log(x),
        "ln",
        (x, y) -> EdgeMath.ln(x),
        true,
        a);
  }

  Real log10(Real a) {
    return costly(
        DoubleArithmetic.strict("log10", 1),
        (x, y) -> StrictMath.log10(x),
        "log10",
        (x, y) -> EdgeMath.log10(x),
        true,
        a);
  }

  Real exp(Real a) {
    return costly(
        DoubleArithmetic.strict("exp", 1),
        (x, y) -> StrictMath.exp(x),
        "exp",
        (x, y) -> EdgeMath.exp(x),
        true,
        a);
  }

  Real sin(Real a) {
    return costly(
        DoubleArithmetic.strict("sin", 1),
        (x, y) -> StrictMath.sin(x),
        "sin",
        (x, y) -> EdgeMath.sin(x),
        false,
        a);
  }

  Real cos(Real a) {
    return costly(
        DoubleArithmetic.strict("cos", 1),
        (x, y) -> StrictMath.cos(x),
        "cos",
        (x, y) -> EdgeMath.cos(x),
        false,
        a);
  }

  /** Where it was rounded from an exact value and may have moved onto a tie, MVEL decides. */
  Real float32(Real a, boolean wasRounded) {
    Real nearest =
        doubles.compute(
            StackOperation.call(DoubleMath.class, "float32").plain(2),
            (x, y) -> DoubleMath.float32(x),
            true,
            a);
    if (wasRounded) {
      Real other =
          doubles.compute(
              StackOperation.call(DoubleMath.class, "otherFloat32").plain(8),
              (x, y) -> DoubleMath.otherFloat32(x),
              false,
              a);
      code.require(new Condition(nearest, Relation.SAME, other));
    }
    return nearest.plainIf(Word.ONE);
  }

  Ratio floor(Real a) {
    return doubles.floor(moved(a, "raised", EdgeMath::raised, 1));
  }

  Ratio ceil(Real a) {
    return doubles.ceil(moved(a, "lowered", EdgeMath::lowered, -1));
  }

  Ratio trunc(Real a) {
    return doubles.trunc(moved(a, "enlarged", EdgeMath::enlarged, 1));
  }

  Ratio round(Real a) {
    return doubles.round(moved(a, "enlarged", EdgeMath::enlarged, 1));
  }

  Condition compare(Real a, Relation relation, Real b) {
    Condition asWritten = new Condition(a, relation, b);
    if (isZero(a)
        || isZero(b)
        || EdgeMath.gap(a.low(), b.high()) > 0
        || EdgeMath.gap(b.low(), a.high()) > 0) {
      return asWritten;
    }
    return (Condition)
        either(
            plain(a, b),
            () -> asWritten,
            () ->
                new Condition(
                    code.real(
                        edge("gap", 8), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, a, b),
                    relation,
                    Real.of(0)));
  }

  /** The plain sum of a and b gives the bounds, and has been checked to be finite. */
  private Real settled(Real sum, Real a, Real b) {
    Word plain = plain(a, b);
    if ((a.low() >= 0 && b.low() >= 0) || (a.high() <= 0 && b.high() <= 0)) {
      return sum.plainIf(plain);
    }
    return ((Real) either(plain, () -> sum, () -> cancelled(sum, a, b))).plainIf(plain);
  }

  /** Settling moves a sum by a little of its operands' size, and never across zero. */
  private Real cancelled(Real sum, Real a, Real b) {
    if (a.isConstant() && b.isConstant() && sum.isConstant()) {
      return Real.of(EdgeMath.sum(a.low(), b.low()));
    }
    double slack =
        2 * EdgeMath.NEAR * Math.max(Math.max(-a.low(), a.high()), Math.max(-b.low(), b.high()));
    return code.real(
            edge("sum", 8),
            Math.max(sum.low() - slack, sum.low() >= 0 ? 0 : -Double.MAX_VALUE),
            Math.min(sum.high() + slack, sum.high() <= 0 ? 0 : Double.MAX_VALUE),
            a,
            b)
        .on(FunctionTables.through(EdgeMath::sum, List.of(a, b)));
  }

  /** For a positive value of ordinary size, one multiplication gives the same rounding. */
  private Real moved(Real a, String name, DoubleUnaryOperator meaning, int direction) {
    return (Real)
        either(
            a.plain(),
            () -> a,
            () ->
                a.low() >= 0 && a.high() < EdgeMath.PROPORTIONAL
                    ? doubles.times(a, Real.of(1 + direction * EdgeMath.NEAR))
                    : doubles.compute(edge(name, 5), (x, y) -> meaning.applyAsDouble(x), true, a));
  }

  private Real costly(
      StackOperation onPlain,
      DoubleBinaryOperator plainMeaning,
      String name,
      DoubleBinaryOperator meaning,
      boolean monotonic,
      Real... operands) {
    Word plain = plain(operands[0], operands[operands.length - 1]);
    return ((Real)
            either(
                plain,
                () ->
                    doubles.compute(
                        onPlain.plain(DoubleArithmetic.COSTLY), plainMeaning, monotonic, operands),
                () ->
                    doubles.compute(
                        edge(name, DoubleArithmetic.COSTLY), meaning, monotonic, operands)))
        .plainIf(plain);
  }

  private LoweredValue either(
      Word plain, Supplier<LoweredValue> ifPlain, Supplier<LoweredValue> otherwise) {
    return new BranchMerging(code).select(Condition.isSet(plain), ifPlain, otherwise);
  }

  private Word plain(Real a, Real b) {
    return a.plain().isSameAs(b.plain())
        ? a.plain()
        : new LongArithmetic(code).max(a.plain(), b.plain());
  }

  private static boolean isZero(Real a) {
    return a.low() == 0 && a.high() == 0;
  }

  private static StackOperation edge(String name, int cost) {
    return StackOperation.call(EdgeMath.class, name).plain(cost);
  }
}

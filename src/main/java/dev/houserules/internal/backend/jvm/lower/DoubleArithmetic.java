package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.FunctionOfWord;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.DoubleMath;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.objectweb.asm.Opcodes;

/**
 * Arithmetic on plain doubles, as written. Bounds fold constants, and drop checks that cannot fail.
 */
final class DoubleArithmetic {
  static final int DIVISION_COST = 12;

  /** That of a function worth a table. */
  static final int COSTLY = 60;

  /** StrictMath errs by under one unit in the last place; bounds allow for far more. */
  private static final double SLACK = 1e-9;

  /** Adding it carries x.5 to the next whole number, and unlike 0.5 carries nothing less there. */
  private static final double UNDER_A_HALF = Math.nextDown(0.5);

  private final MethodBuilder code;

  DoubleArithmetic(MethodBuilder code) {
    this.code = code;
  }

  Real plus(Real a, Real b) {
    return compute(StackOperation.of(Opcodes.DADD), (x, y) -> x + y, true, a, b);
  }

  Real minus(Real a, Real b) {
    return compute(StackOperation.of(Opcodes.DSUB), (x, y) -> x - y, true, a, b);
  }

  Real times(Real a, Real b) {
    return compute(StackOperation.of(Opcodes.DMUL), (x, y) -> x * y, true, a, b);
  }

  Real over(Real a, Real b) {
    boolean avoidsZero = b.low() > 0 || b.high() < 0;
    return compute(
        StackOperation.of(Opcodes.DDIV).plain(DIVISION_COST), (x, y) -> x / y, avoidsZero, a, b);
  }

  Real negated(Real a) {
    return compute(StackOperation.of(Opcodes.DNEG), (x, y) -> -x, true, a);
  }

  Real min(Real a, Real b) {
    return compute(math("min", 2).plain(6), Math::min, true, a, b);
  }

  Real max(Real a, Real b) {
    return compute(math("max", 2).plain(6), Math::max, true, a, b);
  }

  Ratio floor(Real a) {
    return trunc(a.low() >= 0 ? a : compute(math("floor", 1), (x, y) -> Math.floor(x), true, a));
  }

  Ratio ceil(Real a) {
    return trunc(compute(math("ceil", 1), (x, y) -> Math.ceil(x), true, a));
  }

  Ratio round(Real a) {
    if (a.low() >= 0) {
      return trunc(plus(a, Real.of(UNDER_A_HALF)));
    }
    return trunc(
        compute(
            StackOperation.call(DoubleMath.class, "round").plain(8),
            (x, y) -> DoubleMath.round(x),
            true,
            a));
  }

  Real sqrt(Real a) {
    return compute(strict("sqrt", 1).plain(DIVISION_COST), (x, y) -> StrictMath.sqrt(x), true, a);
  }

  /**
   * @param monotonic whether, within the operands' bounds, the result is largest and least at them
   */
  Real compute(
      StackOperation op, DoubleBinaryOperator meaning, boolean monotonic, Real... operands) {
    Real a = operands[0];
    Real b = operands[operands.length - 1];
    if (a.isConstant() && b.isConstant()) {
      double value = meaning.applyAsDouble(a.low(), b.low());
      if (Double.isFinite(value)) {
        return Real.of(value);
      }
    }
    DoubleSummaryStatistics corners = new DoubleSummaryStatistics();
    for (double x : new double[] {a.low(), a.high()}) {
      corners.accept(meaning.applyAsDouble(x, b.low()));
      corners.accept(meaning.applyAsDouble(x, b.high()));
    }
    boolean costly = op.cost() >= COSTLY;
    double least = corners.getMin() - (costly ? slack(corners.getMin()) : 0);
    double most = corners.getMax() + (costly ? slack(corners.getMax()) : 0);
    boolean finite = monotonic && Double.isFinite(least) && Double.isFinite(most);
    // The sign outlives an upper bound that is lost, and no slack crosses zero.
    double floor = monotonic && corners.getMin() >= 0 ? 0 : -Double.MAX_VALUE;
    double low = finite ? Math.max(least, floor) : floor;
    double high = finite ? most : Double.MAX_VALUE;
    FunctionOfWord curve = FunctionTables.through(meaning, List.of(operands));
    Real result =
        costly && curve != null
            ? new FunctionTables(code)
                .lookUp(curve, low, high, () -> code.real(op, low, high, operands))
            : code.real(op, low, high, operands);
    return (finite
            ? result
            : code.real(StackOperation.call(BytecodeIntrinsics.class, "finite"), low, high, result))
        .on(curve);
  }

  private static double slack(double bound) {
    return Math.abs(bound) * SLACK + Double.MIN_NORMAL;
  }

  Real abs(Real a) {
    if (a.low() > 0) {
      return a;
    }
    return code.real(math("abs", 1), 0, Math.max(-a.low(), a.high()), a)
        .on(FunctionTables.through((x, y) -> Math.abs(x), List.of(a)));
  }

  Ratio trunc(Real real) {
    if (Math.max(-real.low(), real.high()) < 0x1p63) {
      return Ratio.whole(
          code.word(
              StackOperation.of(Opcodes.D2L).plain(2),
              (long) real.low(),
              (long) real.high(),
              real));
    }
    StackOperation checked =
        StackOperation.call(BytecodeIntrinsics.class, "truncated")
            .with(StackOperation.Effect.ERROR, 5);
    return Ratio.whole(code.word(checked, (long) real.low(), (long) real.high(), real));
  }

  private static StackOperation math(String name, int arity) {
    return StackOperation.call(Math.class, name, double.class, arity).plain(1);
  }

  static StackOperation strict(String name, int arity) {
    return StackOperation.call(StrictMath.class, name, double.class, arity).plain(COSTLY);
  }
}

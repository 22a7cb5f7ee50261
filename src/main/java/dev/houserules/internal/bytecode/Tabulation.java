package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongToDoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Looks a costly function up, where its value depends on one whole number and that number is small.
 * The table is filled by the very methods that the code would call.
 */
final class Tabulation {
  /** 16 KiB a table. A power of two. */
  static final int SIZE = 2048;

  /** A real as a function of one word. */
  record Curve(Word key, LongToDoubleFunction at) {}

  private final Code code;

  Tabulation(Code code) {
    this.code = code;
  }

  /**
   * The curve of an operation's result, where one operand has a curve and any other is constant.
   */
  static @Nullable Curve through(DoubleBinaryOperator meaning, List<Real> operands) {
    Real a = operands.get(0);
    Real b = operands.get(operands.size() - 1);
    Curve first = a.curve();
    Curve second = b.curve();
    if (first != null && (operands.size() == 1 || b.isConstant())) {
      return new Curve(
          first.key(), key -> meaning.applyAsDouble(first.at().applyAsDouble(key), b.low()));
    }
    if (second != null && a.isConstant()) {
      return new Curve(
          second.key(), key -> meaning.applyAsDouble(a.low(), second.at().applyAsDouble(key)));
    }
    return null;
  }

  /** The value on the curve: from a table where the key is in it, and by the work otherwise. */
  Real lookUp(Curve curve, double low, double high, Supplier<Lowered> work) {
    Word key = curve.key();
    if (key.high() < 0 || key.low() >= SIZE || !code.takeTable()) {
      return (Real) work.get();
    }
    Operand table = code.constant(() -> table(curve), double[].class);
    Word beyond =
        key.low() >= 0 && key.high() < SIZE
            ? Word.ZERO
            : code.anyWord(Op.of(Opcodes.LAND), key, Word.of(-SIZE));
    Op entry = Op.call(Support.class, "entry").plain(2);
    return (Real)
        new Merges(code)
            .select(Test.isSet(beyond), work, () -> code.real(entry, low, high, table, key));
  }

  private static double[] table(Curve curve) {
    double[] table = new double[SIZE];
    for (long key = Math.max(curve.key().low(), 0);
        key <= Math.min(curve.key().high(), SIZE - 1);
        key++) {
      table[(int) key] = curve.at().applyAsDouble(key);
    }
    return table;
  }
}

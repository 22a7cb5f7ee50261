package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.FunctionOfWord;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Looks a costly function up, where its value depends on one whole number and that number is small.
 * The table is filled by the very methods that the code would call.
 */
public final class FunctionTables {
  /** The keys from 0 up, and as many below 0 where there can be any. A power of two. */
  static final int SIZE = 2048;

  private final MethodBuilder code;

  FunctionTables(MethodBuilder code) {
    this.code = code;
  }

  /**
   * The curve of an operation's result, where one operand has a curve and any other is constant.
   */
  static @Nullable FunctionOfWord through(DoubleBinaryOperator meaning, List<Real> operands) {
    Real a = operands.get(0);
    Real b = operands.get(operands.size() - 1);
    FunctionOfWord first = a.curve();
    FunctionOfWord second = b.curve();
    if (first != null && (operands.size() == 1 || b.isConstant())) {
      return new FunctionOfWord(
          first.key(), key -> meaning.applyAsDouble(first.at().applyAsDouble(key), b.low()));
    }
    if (second != null && a.isConstant()) {
      return new FunctionOfWord(
          second.key(), key -> meaning.applyAsDouble(a.low(), second.at().applyAsDouble(key)));
    }
    return null;
  }

  /** The value on the curve: from a table where the key is in it, and by the work otherwise. */
  Real lookUp(FunctionOfWord curve, double low, double high, Supplier<LoweredValue> work) {
    Word key = curve.key();
    if (key.high() < -SIZE || key.low() >= SIZE || !code.takeTable()) {
      return (Real) work.get();
    }
    int first = key.low() < 0 ? -SIZE : 0;
    Operand table = code.constant(() -> table(curve, first), double[].class);
    // A sum that wraps is far outside the table too.
    Word offset =
        first == 0 ? key : code.anyWord(StackOperation.of(Opcodes.LADD), key, Word.of(SIZE));
    Word beyond =
        key.low() >= first && key.high() < SIZE
            ? Word.ZERO
            : code.anyWord(StackOperation.of(Opcodes.LAND), offset, Word.of(first - SIZE));
    StackOperation entry = StackOperation.call(BytecodeIntrinsics.class, "entry").plain(2);
    return (Real)
        new BranchMerging(code)
            .select(Condition.isSet(beyond), work, () -> code.real(entry, low, high, table, key));
  }

  private static double[] table(FunctionOfWord curve, int first) {
    double[] table = new double[SIZE - first];
    for (long key = Math.max(curve.key().low(), first);
        key <= Math.min(curve.key().high(), SIZE - 1);
        key++) {
      table[(int) key & (table.length - 1)] = curve.at().applyAsDouble(key);
    }
    return table;
  }
}

package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.ir.WordOrigin;
import dev.houserules.internal.backend.jvm.ir.WordOrigin.Derived;
import dev.houserules.internal.backend.jvm.ir.WordOrigin.Read;
import dev.houserules.internal.backend.jvm.ir.WordOrigin.WordOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/**
 * Gives a whole number as a double. Where it is a product or a cap of others and all are under
 * 2^53, it is worked out in doubles, which are then exact. That spares the conversions of long
 * products, and a double input's trip to a long and back.
 */
public final class WholeToDouble {
  /** How far back it looks, which also bounds the code that it repeats. */
  private static final int MOST_DEPTH = 6;

  private final MethodBuilder code;
  private final Map<Word, Real> done = new HashMap<>();
  private boolean mayBeMinusZero;

  private WholeToDouble(MethodBuilder code) {
    this.code = code;
  }

  /** The nearest double, and never -0. */
  static Real of(Word word, MethodBuilder code) {
    WholeToDouble floating = new WholeToDouble(code);
    Real real = floating.floated(word, MOST_DEPTH);
    double low = (double) word.low();
    double high = (double) word.high();
    return floating.mayBeMinusZero
        ? code.real(StackOperation.of(Opcodes.DADD), low, high, real, Real.of(0))
        : real.isConstant() ? real : new Real(real.slot(), low, high);
  }

  private Real floated(Word word, int depth) {
    Real real = done.get(word);
    if (real == null) {
      WordOrigin origin = code.origin(word);
      if (origin instanceof Read read) {
        real = read.real();
      } else if (origin instanceof Derived derived && isWorthIt(word, derived, depth)) {
        real = derive(derived, floated(derived.a(), depth - 1), floated(derived.b(), depth - 1));
      } else {
        real = converted(word);
      }
      done.put(word, real);
    }
    return real;
  }

  private boolean isWorthIt(Word word, Derived derived, int depth) {
    boolean isSum =
        derived.operation() == WordOperation.PLUS || derived.operation() == WordOperation.MINUS;
    return depth > 0
        && Stream.of(word, derived.a(), derived.b()).allMatch(Word::fitsDouble)
        && (!(isSum || word.fitsInt()) || comesFromDouble(word, depth));
  }

  private boolean comesFromDouble(Word word, int depth) {
    WordOrigin origin = code.origin(word);
    return origin instanceof Read
        || (depth > 0
            && origin instanceof Derived derived
            && (comesFromDouble(derived.a(), depth - 1)
                || comesFromDouble(derived.b(), depth - 1)));
  }

  private Real derive(Derived derived, Real a, Real b) {
    WordOperation operation = derived.operation();
    boolean picks = operation == WordOperation.MIN || operation == WordOperation.MAX;
    if (picks && b.isConstant() && code.origin(derived.a()) instanceof Read) {
      // A limit on an input itself is seldom reached, so a jump is the cheaper way.
      boolean least = operation == WordOperation.MIN;
      Condition within = new Condition(a, least ? Relation.AT_MOST : Relation.AT_LEAST, b);
      Real limited = new Real(a.slot(), least ? a.low() : b.low(), least ? b.low() : a.high());
      return (Real) new BranchMerging(code).select(within, () -> limited, () -> b);
    }
    mayBeMinusZero |= operation == WordOperation.TIMES && (a.low() < 0 || b.low() < 0);
    DoubleArithmetic reals = new DoubleArithmetic(code);
    return switch (operation) {
      case PLUS -> reals.plus(a, b);
      case MINUS -> reals.minus(a, b);
      case TIMES -> reals.times(a, b);
      case MIN -> reals.min(a, b);
      case MAX -> reals.max(a, b);
    };
  }

  private Real converted(Word word) {
    if (word.isConstant()) {
      return Real.of((double) word.low());
    }
    StackOperation op = StackOperation.of(Opcodes.L2D).plain(5);
    if (word.fitsInt()) {
      op = StackOperation.call(BranchlessMath.class, "intToDouble").plain(2);
    } else if (word.low() > -(1L << 51) && word.high() < 1L << 51) {
      op = StackOperation.call(BranchlessMath.class, "shortLongToDouble").plain(4);
    }
    return code.real(op, (double) word.low(), (double) word.high(), word);
  }
}

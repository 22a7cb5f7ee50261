package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Code.Arm;
import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.tree.Type;
import java.util.function.Supplier;

/** Gives one home to a value that comes from two branches, or from one round to the next. */
final class Merges {
  private final Code code;
  private final Ratios ratios;

  Merges(Code code) {
    this.code = code;
    ratios = new Ratios(code);
  }

  Lowered select(Test test, Supplier<Lowered> then, Supplier<Lowered> otherwise) {
    if (test.alwaysHolds() || test.opposite().alwaysHolds()) {
      return test.alwaysHolds() ? then.get() : otherwise.get();
    }
    Arm<Lowered> first = code.arm(then);
    Arm<Lowered> second = code.arm(otherwise);
    Lowered merged = merge(first, second);
    code.add(new Instruction.Branch(test, first.block(), second.block()));
    return merged;
  }

  private Lowered merge(Arm<Lowered> first, Arm<Lowered> second) {
    if (first.value() instanceof Ratio a && second.value() instanceof Ratio b) {
      Word shared = Ratios.sharedBottom(a, b).orElse(null);
      if (shared == null) {
        return new Ratio(
            merge(first, a.top(), second, b.top()), merge(first, a.bottom(), second, b.bottom()));
      }
      Word topA = code.appendTo(first.block(), () -> ratios.topOver(a, shared));
      Word topB = code.appendTo(second.block(), () -> ratios.topOver(b, shared));
      return new Ratio(merge(first, topA, second, topB), shared);
    }
    if (first.value() instanceof Test a && second.value() instanceof Test b) {
      Word flagA = code.appendTo(first.block(), () -> flag(a));
      Word flagB = code.appendTo(second.block(), () -> flag(b));
      return Test.isSet(merge(first, flagA, second, flagB));
    }
    int slot = code.newSlot();
    first.block().add(new Instruction.Move(slot, (Real) first.value()));
    second.block().add(new Instruction.Move(slot, (Real) second.value()));
    return new Real(slot, 0);
  }

  private Word merge(Arm<?> first, Word a, Arm<?> second, Word b) {
    int slot = code.newSlot();
    first.block().add(new Instruction.Move(slot, a));
    second.block().add(new Instruction.Move(slot, b));
    return new Word(slot, Math.min(a.low(), b.low()), Math.max(a.high(), b.high()));
  }

  /** The bool as 0 or 1. */
  Word flag(Test test) {
    return ((Ratio) select(test, () -> Ratio.whole(Word.ONE), () -> Ratio.whole(Word.ZERO))).top();
  }

  /** A place for any value of the type, to be filled by {@link #assign}. */
  Lowered variable(Type type) {
    if (type.is(Type.Kind.APPROXIMATE)) {
      Real real = new Real(code.newSlot(), 0);
      code.move(real.slot(), Real.of(0));
      return real;
    }
    Word top = code.variable(Word.ZERO, Long.MIN_VALUE, Long.MAX_VALUE);
    if (type.is(Type.Kind.BOOL)) {
      return Test.isSet(top);
    }
    return new Ratio(
        top, type.is(Type.Kind.FRACTION) ? code.variable(Word.ONE, 1, Long.MAX_VALUE) : Word.ONE);
  }

  /** A fraction is reduced first, or a few rounds of a repeat would overflow it. */
  void assign(Lowered variable, Lowered value) {
    if (variable instanceof Real real) {
      code.move(real.slot(), (Real) value);
    } else if (variable instanceof Test test) {
      code.move(((Word) test.left()).slot(), flag((Test) value));
    } else if (variable instanceof Ratio ratio) {
      Ratio reduced = ratios.reduced((Ratio) value);
      // The new bottom may be the old top, as in 1 / x.
      Word bottom = reduced.bottom();
      Word kept = bottom.isConstant() ? bottom : code.variable(bottom, bottom.low(), bottom.high());
      code.move(ratio.top().slot(), reduced.top());
      if (!ratio.bottom().isConstant()) {
        code.move(ratio.bottom().slot(), kept);
      }
    }
  }
}

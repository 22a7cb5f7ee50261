package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The running total of a fold's loop. Items that are all multiples of one constant, as whole
 * numbers and most decimals are, are totalled as a count of it.
 */
final class FoldTotal {
  private final MethodBuilder code;
  private final BuiltinLowering builtins;
  private final BranchMerging merges;
  private final Term.Fold fold;
  private final ListFolding folding;
  private final Word kept;
  private final List<Instruction> beforeLoop;
  private @Nullable LoweredValue total;

  /** The loop must come next, in the block that is open. */
  FoldTotal(MethodBuilder code, BuiltinLowering builtins, Term.Fold fold) {
    this.code = code;
    this.builtins = builtins;
    this.fold = fold;
    merges = new BranchMerging(code);
    folding = fold.folding();
    kept = code.variable(Word.ZERO, 0, Limits.STEPS);
    beforeLoop = code.instructions();
  }

  /** Writes what a round does with its item. */
  void take(LoweredValue item) {
    if (folding != ListFolding.COUNT) {
      total =
          item instanceof Ratio ratio && ratio.bottom().is(1) && folding != ListFolding.PRODUCT
              ? counted(ratio)
              : any(item);
    }
    code.move(kept.slot(), new LongArithmetic(code).plus(kept, Word.ONE));
  }

  private Ratio counted(Ratio item) {
    // The least starts from the largest that it can be, and needs no test for its first item.
    Word top = item.top();
    Word start =
        Word.of(
            folding == ListFolding.SUM ? 0 : folding == ListFolding.MIN ? top.high() : top.low());
    long low = folding != ListFolding.SUM ? top.low() : mostTotal(Math.min(top.low(), 0));
    long high = folding != ListFolding.SUM ? top.high() : mostTotal(Math.max(top.high(), 0));
    Word count = code.appendTo(beforeLoop, () -> code.variable(start, low, high));
    LongArithmetic words = new LongArithmetic(code);
    code.move(
        count.slot(),
        folding == ListFolding.SUM
            ? words.plus(count, top)
            : folding == ListFolding.MIN ? words.min(count, top) : words.max(count, top));
    return item.withTop(count);
  }

  /** A loop has no more rounds than the limit on steps. */
  private static long mostTotal(long item) {
    return LongArithmetic.saturated(
        BigInteger.valueOf(item).multiply(BigInteger.valueOf(Limits.STEPS)));
  }

  private LoweredValue any(LoweredValue item) {
    LoweredValue soFar =
        code.appendTo(
            beforeLoop,
            () -> {
              LoweredValue variable = merges.variable(fold.type());
              merges.assign(variable, empty(code, fold));
              return variable;
            });
    merges.assign(
        soFar,
        folding.needsAnItem()
            ? merges.select(
                Condition.isSet(kept), () -> joined(builtins, fold, soFar, item), () -> item)
            : joined(builtins, fold, soFar, item));
    return soFar;
  }

  /** After the loop. */
  LoweredValue result() {
    if (folding.needsAnItem()) {
      code.require(Condition.isSet(kept));
    }
    return folding == ListFolding.COUNT
        ? Ratio.whole(kept)
        : total == null ? empty(code, fold) : total;
  }

  static LoweredValue empty(MethodBuilder code, Term.Fold fold) {
    Ratio empty = new RatioArithmetic(code).constant(fold.folding().empty());
    return fold.type().is(Type.Kind.APPROXIMATE) ? new RatioToDouble(code).toReal(empty) : empty;
  }

  static LoweredValue joined(
      BuiltinLowering builtins, Term.Fold fold, LoweredValue total, LoweredValue item) {
    LoweredValue added = fold.folding() == ListFolding.COUNT ? Ratio.whole(Word.ONE) : item;
    return ExactLowering.settled(
        builtins.apply(fold.folding().joining(), List.of(total, added), fold.type()));
  }
}

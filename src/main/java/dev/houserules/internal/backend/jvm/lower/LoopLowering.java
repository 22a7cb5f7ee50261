package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Items;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Members;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Lowers repeats and folds. */
final class LoopLowering {
  /**
   * A fold over a choice up to this size is written out, so that its cells and inputs are known.
   */
  private static final int MOST_WRITTEN_OUT = 64;

  private final TermLowering terms;
  private final StepCounter steps;
  private final MethodBuilder code;
  private final BranchMerging merges;
  private final RatioArithmetic ratios;
  private final LongArithmetic words;
  private final BuiltinLowering builtins;

  LoopLowering(TermLowering terms, TermLowering.SharedState method) {
    this.terms = terms;
    steps = method.steps();
    code = method.code();
    merges = new BranchMerging(code);
    ratios = new RatioArithmetic(code);
    words = new LongArithmetic(code);
    builtins = new BuiltinLowering(code, method.draws());
  }

  LoweredValue repeat(Term.Repeat repeat) {
    Word count = ratios.whole(terms.lower(repeat.count()));
    LoweredValue start = terms.lower(repeat.start());
    Map<Integer, Num> units = new RepeatUnits(terms, code, repeat).find(start);
    LoweredValue soFar = merges.variable(repeat.soFar().type(), units);
    merges.assign(soFar, start);
    terms.bind(repeat.soFar(), soFar);
    Term.RoundControl control = repeat.control();
    if (control == null) {
      loop(
          counted(count),
          () -> terms.prepare(repeat.next()),
          index -> merges.assign(soFar, terms.block(repeat.next())));
      return soFar;
    }
    Word most = words.min(code.require(count, 0, Long.MAX_VALUE), Word.of(Limits.STEPS + 1));
    Word done = code.variable(Word.ZERO, 0, Math.max(most.high(), 1));
    loop(
        most,
        () -> {
          terms.prepare(control.until(), control.steps());
          terms.prepare(repeat.next(), control.steps());
        },
        index ->
            terms.scoped(
                () -> {
                  Word round = words.plus(index, Word.ONE);
                  terms.bind(control.index(), Ratio.whole(round));
                  terms.forget(control.steps());
                  terms.prepare(control.until());
                  code.add(
                      branch(
                          (Condition) terms.lower(control.until()),
                          () -> code.move(index.slot(), most),
                          () -> {
                            steps.spend(Word.ONE);
                            advance(repeat, soFar, units);
                            code.move(done.slot(), round);
                          }));
                  return true;
                }));
    List<LoweredValue> result = new ArrayList<>(((Members) soFar).values());
    result.add(Ratio.whole(done));
    return new Members(result);
  }

  private Instruction branch(Condition test, Runnable then, Runnable otherwise) {
    return new Instruction.Branch(test, code.block(then), code.block(otherwise), List.of());
  }

  /** By way of a copy, since each new value comes from the old ones. */
  private void advance(Term.Repeat repeat, LoweredValue soFar, Map<Integer, Num> units) {
    LoweredValue next = merges.variable(repeat.soFar().type(), units);
    merges.assign(next, terms.block(repeat.next()));
    merges.assign(soFar, next);
  }

  LoweredValue fold(Term.Fold fold) {
    LoweredValue first = terms.lower(fold.source().get(0));
    if (first instanceof Items items) {
      Word size =
          code.word(
              StackOperation.call(BytecodeIntrinsics.class, "size"),
              0,
              Integer.MAX_VALUE,
              items.list());
      return total(
          fold,
          size,
          index ->
              code.word(
                  StackOperation.call(BytecodeIntrinsics.class, "item"),
                  items.low(),
                  items.high(),
                  items.list(),
                  index));
    }
    Word low = ratios.whole(first);
    Word high = ratios.whole(terms.lower(fold.source().get(1)));
    boolean filtered = !fold.filter().equals(Term.Constant.TRUE);
    if (fold.item().type().is(Type.Kind.CHOICE)
        && high.high() < MOST_WRITTEN_OUT
        && !(filtered && fold.folding().needsAnItem())) {
      return writtenOut(fold, (int) high.high() + 1, filtered);
    }
    return total(
        fold,
        words.max(words.plus(words.minus(high, low), Word.ONE), Word.ZERO),
        index -> words.plus(low, index).within(low.low(), high.high()));
  }

  private LoweredValue writtenOut(Term.Fold fold, int size, boolean filtered) {
    steps.spend(Word.of(size));
    LoweredValue total = FoldTotal.empty(code, fold);
    for (int i = 0; i < size; i++) {
      terms.bind(fold.item(), Ratio.whole(Word.of(i)));
      terms.prepare(filtered ? fold.filter() : fold.value());
      LoweredValue before = total;
      if (filtered) {
        total =
            merges.select(
                (Condition) terms.lower(fold.filter()),
                () -> FoldTotal.joined(builtins, fold, before, terms.block(fold.value())),
                () -> before);
      } else {
        LoweredValue value = terms.lower(fold.value());
        total =
            i == 0 && fold.folding().needsAnItem()
                ? value
                : FoldTotal.joined(builtins, fold, before, value);
      }
      // A fraction of changing bottoms would soon overflow.
      total =
          total instanceof Ratio ratio && !ratio.bottom().isConstant()
              ? ratios.reduced(ratio)
              : total;
    }
    return total;
  }

  private LoweredValue total(Term.Fold fold, Word size, UnaryOperator<Word> item) {
    FoldTotal total = new FoldTotal(code, builtins, fold);
    loop(
        counted(size),
        () ->
            terms.prepare(fold.filter().equals(Term.Constant.TRUE) ? fold.value() : fold.filter()),
        index -> {
          terms.bind(fold.item(), Ratio.whole(item.apply(index)));
          code.when(
              (Condition) terms.block(fold.filter()), () -> total.take(terms.block(fold.value())));
        });
    return total.result();
  }

  private Word counted(Word rounds) {
    Word count = code.require(rounds, 0, Limits.STEPS);
    steps.spend(count);
    return count;
  }

  /** The steps that each round needs are computed once, and only if there is a round. */
  private void loop(Word count, Runnable before, Consumer<Word> body) {
    Word index = new Word(code.newSlot(), 0, Limits.STEPS + 1);
    code.when(
        new Condition(count, Relation.GREATER, Word.ZERO),
        () ->
            code.add(
                terms.scoped(
                    () -> {
                      before.run();
                      return new Instruction.Loop(
                          index, count, code.rounds(() -> body.accept(index)));
                    })));
  }
}

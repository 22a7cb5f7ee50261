package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Grain;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder.Arm;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives one home to a value that comes from two branches, or from one round to the next. */
public final class BranchMerging {
  private final MethodBuilder code;
  private final RatioArithmetic ratios;

  public BranchMerging(MethodBuilder code) {
    this.code = code;
    ratios = new RatioArithmetic(code);
  }

  LoweredValue select(
      Condition test, Supplier<LoweredValue> then, Supplier<LoweredValue> otherwise) {
    if (test.alwaysHolds() || test.opposite().alwaysHolds()) {
      return test.alwaysHolds() ? then.get() : otherwise.get();
    }
    Arm<LoweredValue> first = code.arm(then);
    Arm<LoweredValue> second = code.arm(otherwise);
    List<Instruction.Join> joins = new ArrayList<>();
    LoweredValue merged = merge(first, second, joins);
    code.add(new Instruction.Branch(test, first.block(), second.block(), joins));
    return merged;
  }

  private LoweredValue merge(
      Arm<LoweredValue> first, Arm<LoweredValue> second, List<Instruction.Join> joins) {
    if (first.value() instanceof Ratio a && second.value() instanceof Ratio b && staysExact(a, b)) {
      Num scale = ratios.sharedScale(a, b);
      Word topA = code.appendTo(first.block(), () -> ratios.topAt(a, scale));
      Word topB = code.appendTo(second.block(), () -> ratios.topAt(b, scale));
      return Ratio.of(join(topA, topB, joins), join(a.bottom(), b.bottom(), joins), scale);
    }
    if (first.value() instanceof Condition a && second.value() instanceof Condition b) {
      Word flagA = code.appendTo(first.block(), () -> flag(a));
      Word flagB = code.appendTo(second.block(), () -> flag(b));
      return Condition.isSet(join(flagA, flagB, joins));
    }
    if (first.value() instanceof Real a && second.value() instanceof Real b) {
      return join(a, b, joins).plainIf(join(a.plain(), b.plain(), joins));
    }
    EstimateArithmetic estimates = new EstimateArithmetic(code);
    Estimate a = code.appendTo(first.block(), () -> estimates.of(first.value()));
    Estimate b = code.appendTo(second.block(), () -> estimates.of(second.value()));
    return new Estimate(
        join(a.high(), b.high(), joins),
        join(a.low(), b.low(), joins),
        a.error().isConstant() && b.error().isConstant()
            ? Real.of(Math.max(a.error().high(), b.error().high()))
            : join(a.error(), b.error(), joins),
        Math.max(a.reach(), b.reach()),
        new Grain(
            join(a.grain().tens(), b.grain().tens(), joins),
            join(a.grain().others(), b.grain().others(), joins)),
        null);
  }

  private boolean staysExact(Ratio a, Ratio b) {
    return Stream.of(a, b).allMatch(each -> each.bottom().is(1) && each.scale().isLong())
        || !code.estimatesInPlaceOf(
            () ->
                Stream.of(a, b).map(each -> ratios.topAt(each, ratios.sharedScale(a, b))).toList());
  }

  private Real join(Real a, Real b, List<Instruction.Join> joins) {
    Real merged =
        new Real(code.newSlot(), Math.min(a.low(), b.low()), Math.max(a.high(), b.high()));
    joins.add(new Instruction.Join(merged.slot(), a, b));
    return merged;
  }

  private Word join(Word a, Word b, List<Instruction.Join> joins) {
    Word merged =
        new Word(code.newSlot(), Math.min(a.low(), b.low()), Math.max(a.high(), b.high()));
    if (!merged.isConstant()) {
      joins.add(new Instruction.Join(merged.slot(), a, b));
    }
    return merged;
  }

  /** The bool as 0 or 1. */
  public Word flag(Condition test) {
    if (test.left() instanceof Word word
        && word.low() >= 0
        && word.high() <= 1
        && test.equals(Condition.isSet(word))) {
      return word;
    }
    return ratios.whole(select(test, () -> Ratio.whole(Word.ONE), () -> Ratio.whole(Word.ZERO)));
  }

  /** A place for any value of the type, to be filled by {@link #assign}. */
  LoweredValue variable(Type type) {
    if (type.is(Type.Kind.GROUP)) {
      return new LoweredValue.Members(
          type.members().stream().map(member -> variable(member.type())).toList());
    }
    if (type.is(Type.Kind.APPROXIMATE)) {
      return variable(-Double.MAX_VALUE, Double.MAX_VALUE).plainIf(code.variable(Word.ZERO, 0, 1));
    }
    if (type.is(Type.Kind.FRACTION) && code.estimatesLongValue()) {
      double most = Math.scalb(1.0, EstimateArithmetic.USUAL_REACH);
      return new Estimate(
          variable(-most, most),
          variable(-most, most),
          variable(0, EstimateArithmetic.USUAL_ERROR),
          EstimateArithmetic.USUAL_REACH,
          new Grain(
              code.variable(Word.ZERO, 0, GrainTracking.MOST),
              code.variable(Word.ZERO, 0, GrainTracking.MOST)),
          null);
    }
    if (type.is(Type.Kind.BOOL)) {
      return Condition.isSet(code.variable(Word.ZERO, 0, 1));
    }
    return Ratio.of(
        code.variable(Word.ZERO, Long.MIN_VALUE, Long.MAX_VALUE),
        type.is(Type.Kind.FRACTION) ? code.variable(Word.ONE, 1, Long.MAX_VALUE) : Word.ONE,
        Num.ONE);
  }

  /** The same, where a fraction that has a unit is held as a count of it. Units go by member. */
  LoweredValue variable(Type type, Map<Integer, Num> units) {
    List<Type> types =
        type.is(Type.Kind.GROUP)
            ? type.members().stream().map(Type.Member::type).toList()
            : List.of(type);
    List<LoweredValue> members = new ArrayList<>();
    for (Type member : types) {
      Num unit = units.get(members.size());
      members.add(
          unit == null
              ? variable(member)
              : Ratio.of(code.variable(Word.ZERO, Long.MIN_VALUE, Long.MAX_VALUE), Word.ONE, unit));
    }
    return type.is(Type.Kind.GROUP) ? new LoweredValue.Members(members) : members.get(0);
  }

  private Real variable(double low, double high) {
    Real real = new Real(code.newSlot(), low, high);
    code.move(real.slot(), Real.of(0));
    return real;
  }

  /** A fraction is reduced first, or a few rounds of a repeat would overflow it. */
  void assign(LoweredValue variable, LoweredValue value) {
    if (variable instanceof LoweredValue.Members members) {
      for (int i = 0; i < members.values().size(); i++) {
        assign(members.values().get(i), ((LoweredValue.Members) value).values().get(i));
      }
    } else if (variable instanceof Real real) {
      code.move(real.slot(), (Real) value);
      code.move(real.plain().slot(), ((Real) value).plain());
    } else if (variable instanceof Estimate old) {
      EstimateArithmetic estimates = new EstimateArithmetic(code);
      Estimate next = estimates.narrowed(estimates.of(value), old.reach(), old.error().high());
      code.move(old.high().slot(), next.high());
      code.move(old.low().slot(), next.low());
      code.move(old.error().slot(), next.error());
      code.move(old.grain().others().slot(), next.grain().others());
      code.move(old.grain().tens().slot(), next.grain().tens());
    } else if (variable instanceof Condition test) {
      code.move(((Word) test.left()).slot(), flag((Condition) value));
    } else if (variable instanceof Ratio count && count.bottom().isConstant()) {
      if (!(value instanceof Ratio multiple && multiple.bottom().is(1))) {
        throw new MethodBuilder.TooLarge();
      }
      code.move(count.top().slot(), ratios.topAt(multiple, count.scale()));
    } else if (variable instanceof Ratio ratio) {
      Ratio reduced = ratios.reduced((Ratio) value);
      // The new bottom may be the old top, as in 1 / x.
      Word bottom = ratios.bottom(reduced);
      Word kept = bottom.isConstant() ? bottom : code.variable(bottom, bottom.low(), bottom.high());
      code.move(ratio.top().slot(), ratios.top(reduced));
      code.move(ratio.bottom().slot(), kept);
    }
  }
}

package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Members;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the fractions of a repeat that stay multiples of one constant, as hit points that fall by
 * halves do. Those need no denominator from round to round.
 */
final class RepeatUnits {
  /** A unit that is still shrinking after so many trials is compound growth. */
  private static final int TRIALS = 2;

  private final TermLowering terms;
  private final MethodBuilder code;
  private final Term.Repeat repeat;

  RepeatUnits(TermLowering terms, MethodBuilder code, Term.Repeat repeat) {
    this.terms = terms;
    this.code = code;
    this.repeat = repeat;
  }

  /** By the position of each such fraction among the repeat's values. */
  Map<Integer, Num> find(LoweredValue start) {
    Type type = repeat.soFar().type();
    Map<Integer, Num> units = new HashMap<>();
    for (int i = 0; i < Math.max(type.members().size(), 1); i++) {
      if ((type.is(Type.Kind.GROUP) ? type.members().get(i).type() : type).is(Type.Kind.FRACTION)) {
        units.put(i, Num.ONE);
      }
    }
    units = holding(units, start);
    for (int trial = 1; !units.isEmpty(); trial++) {
      Map<Integer, Num> before = units;
      units = holding(before, code.trial(() -> next(before)).value());
      if (units.equals(before)) {
        break;
      }
      if (trial >= TRIALS) {
        units.entrySet().retainAll(before.entrySet());
      }
    }
    return units;
  }

  private LoweredValue next(Map<Integer, Num> units) {
    terms.bind(repeat.soFar(), new BranchMerging(code).variable(repeat.soFar().type(), units));
    Term.RoundControl control = repeat.control();
    if (control != null) {
      terms.bind(control.index(), Ratio.whole(code.variable(Word.ONE, 1, Limits.STEPS + 2)));
    }
    return terms.block(repeat.next());
  }

  /** The units, made as much finer as these values need; without those that none can hold. */
  private Map<Integer, Num> holding(Map<Integer, Num> units, LoweredValue values) {
    Map<Integer, Num> finer = new HashMap<>();
    units.forEach(
        (member, unit) -> {
          LoweredValue value =
              values instanceof Members group ? group.values().get(member) : values;
          if (value instanceof Ratio ratio && ratio.bottom().is(1)) {
            Num shared =
                ratio.top().is(0) ? unit : RatioArithmetic.greatestCommon(unit, ratio.scale());
            if (shared.isSmall()) {
              finer.put(member, shared);
            }
          }
        });
    return finer;
  }
}

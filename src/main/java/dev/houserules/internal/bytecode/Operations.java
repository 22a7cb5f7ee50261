package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.function.BinaryOperator;

/** Lowers the built-ins that roll no dice. Whatever has no answer hands the call to MVEL. */
final class Operations {
  private final Code code;
  private final Words words;
  private final Ratios ratios;
  private final Divisions divisions;
  private final Widening widening;
  private final Merges merges;

  Operations(Code code) {
    this.code = code;
    words = new Words(code);
    ratios = new Ratios(code);
    divisions = new Divisions(code);
    widening = new Widening(code);
    merges = new Merges(code);
  }

  Lowered apply(Builtin builtin, List<Lowered> operands, Type type) {
    Lowered a = operands.get(0);
    Lowered b = operands.get(operands.size() - 1);
    return switch (builtin) {
      case LESS -> compare(a, Relation.LESS, b);
      case AT_MOST -> compare(a, Relation.AT_MOST, b);
      case GREATER -> compare(a, Relation.GREATER, b);
      case AT_LEAST -> compare(a, Relation.AT_LEAST, b);
      case SAME -> compare(a, Relation.SAME, b);
      case DIFFERENT -> compare(a, Relation.DIFFERENT, b);
      case NOT -> ((Test) a).opposite();
      case CLAMP -> {
        code.require(compare(operands.get(1), Relation.AT_MOST, b));
        Lowered raised = apply(Builtin.MAX, operands.subList(0, 2), type);
        yield apply(Builtin.MIN, List.of(raised, b), type);
      }
      default ->
          a instanceof Real real
              ? new Reals(code).apply(builtin, real, (Real) b).orElseGet(() -> handOver(type))
              : exact(builtin, (Ratio) a, (Ratio) b, type);
    };
  }

  Test compare(Lowered a, Relation relation, Lowered b) {
    if (a instanceof Test left && b instanceof Test right) {
      return new Test(merges.flag(left), relation, merges.flag(right));
    }
    return a instanceof Ratio left && b instanceof Ratio right
        ? ratios.compare(left, relation, right)
        : new Test(widening.toReal(a), relation, widening.toReal(b));
  }

  private Lowered exact(Builtin builtin, Ratio a, Ratio b, Type type) {
    return switch (builtin) {
      case PLUS -> ratios.plus(a, b);
      case MINUS -> ratios.minus(a, b);
      case TIMES -> ratios.times(a, b);
      case OVER -> ratios.over(a, b);
      case MODULO -> ratios.modulo(a, b);
      case POWER -> power(a, ratios.whole(b), type);
      case NEGATE -> a.withTop(words.negated(a.top()));
      case ABS -> a.withTop(words.abs(a.top()));
      case MIN, MAX -> pick(a, builtin == Builtin.MIN, b);
      case FLOOR -> rounded(a, divisions::floor);
      case CEIL -> rounded(a, divisions::ceil);
      case TRUNC -> rounded(a, divisions::trunc);
      case ROUND -> rounded(a, divisions::round);
      case WIDEN -> widening.toReal(a);
      default -> handOver(type);
    };
  }

  private Ratio rounded(Ratio a, BinaryOperator<Word> division) {
    return a.bottom().is(1) && a.scale().isLong()
        ? a
        : Ratio.whole(division.apply(ratios.top(a), ratios.bottom(a)));
  }

  private Lowered power(Ratio base, Word exponent, Type type) {
    if (type.is(Type.Kind.WHOLE)) {
      return ratios.power(base, code.require(exponent, 0, Long.MAX_VALUE));
    }
    return merges.select(
        new Test(exponent, Relation.AT_LEAST, Word.ZERO),
        () -> ratios.power(base, exponent.within(0, Long.MAX_VALUE)),
        () -> ratios.power(ratios.inverse(base), words.abs(exponent)));
  }

  private Lowered pick(Ratio a, boolean least, Ratio b) {
    if (!ratios.alignSafely(a, b)) {
      return merges.select(
          ratios.compare(a, least ? Relation.AT_MOST : Relation.AT_LEAST, b), () -> a, () -> b);
    }
    Ratios.Aligned both = ratios.aligned(a, b);
    return both.with(
        least ? words.min(both.left(), both.right()) : words.max(both.left(), both.right()));
  }

  private Lowered handOver(Type type) {
    code.require(Test.NEVER);
    return merges.variable(type);
  }
}

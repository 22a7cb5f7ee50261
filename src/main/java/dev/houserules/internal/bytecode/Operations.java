package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Doubles;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Type;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Lowers the built-ins that roll no dice. Whatever has no answer hands the call to MVEL. */
final class Operations {
  private final Code code;
  private final Words words;
  private final Ratios ratios;
  private final Merges merges;

  Operations(Code code) {
    this.code = code;
    words = new Words(code);
    ratios = new Ratios(code);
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
              ? approximate(builtin, real, (Real) b, type)
              : exact(builtin, (Ratio) a, (Ratio) b, type);
    };
  }

  Test compare(Lowered a, Relation relation, Lowered b) {
    if (a instanceof Test left && b instanceof Test right) {
      return new Test(merges.flag(left), relation, merges.flag(right));
    }
    return a instanceof Ratio left && b instanceof Ratio right
        ? ratios.compare(left, relation, right)
        : new Test(toReal(a), relation, toReal(b));
  }

  Real toReal(Lowered number) {
    return number instanceof Ratio ratio ? ratios.toReal(ratio) : (Real) number;
  }

  private Lowered exact(Builtin builtin, Ratio a, Ratio b, Type type) {
    return switch (builtin) {
      case PLUS -> ratios.plus(a, b);
      case MINUS -> ratios.minus(a, b);
      case TIMES -> ratios.times(a, b);
      case OVER -> ratios.times(a, ratios.inverse(b));
      case MODULO -> ratios.modulo(a, b);
      case POWER -> power(a, b.top(), type);
      case NEGATE -> new Ratio(words.negated(a.top()), a.bottom());
      case ABS -> new Ratio(words.abs(a.top()), a.bottom());
      case MIN, MAX -> pick(a, builtin == Builtin.MIN, b);
      case FLOOR -> Ratio.whole(words.floorDiv(a.top(), a.bottom()));
      case CEIL -> Ratio.whole(words.ceilDiv(a.top(), a.bottom()));
      case TRUNC -> Ratio.whole(words.truncDiv(a.top(), a.bottom()));
      case ROUND -> Ratio.whole(words.roundDiv(a.top(), a.bottom()));
      case WIDEN -> ratios.toReal(a);
      default -> handOver(type);
    };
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
    Word bottom = Ratios.sharedBottom(a, b).orElse(null);
    if (bottom == null) {
      return merges.select(
          ratios.compare(a, least ? Relation.AT_MOST : Relation.AT_LEAST, b), () -> a, () -> b);
    }
    Word topA = ratios.topOver(a, bottom);
    Word topB = ratios.topOver(b, bottom);
    return new Ratio(least ? words.min(topA, topB) : words.max(topA, topB), bottom);
  }

  private Lowered approximate(Builtin builtin, Real a, Real b, Type type) {
    return switch (builtin) {
      case PLUS -> finite(Op.of(Opcodes.DADD), a, b);
      case MINUS -> finite(Op.of(Opcodes.DSUB), a, b);
      case TIMES -> finite(Op.of(Opcodes.DMUL), a, b);
      case OVER -> finite(Op.of(Opcodes.DDIV), a, b);
      case MODULO -> finite(Op.call(Doubles.class, "modulo"), a, b);
      case POWER -> finite(strict("pow", 2), a, b);
      case NEGATE -> code.real(Op.of(Opcodes.DNEG), a);
      case ABS -> code.real(math("abs", 1), a);
      case MIN, MAX -> code.real(math(builtin.spelling(), 2), a, b);
      case FLOOR, CEIL -> whole(code.real(math(builtin.spelling(), 1), a));
      case TRUNC -> whole(a);
      case ROUND -> whole(code.real(Op.call(Doubles.class, "round"), a));
      case SQRT, LOG10, EXP -> finite(strict(builtin.spelling(), 1), a);
      case LN -> finite(strict("log", 1), a);
      case APPROX -> a;
      default -> handOver(type);
    };
  }

  private Lowered handOver(Type type) {
    code.require(Test.NEVER);
    return merges.variable(type);
  }

  private Real finite(Op op, Operand... operands) {
    Op check = Op.call(Support.class, "finite");
    return code.real(
        method -> {
          op.emit(method);
          check.emit(method);
        },
        operands);
  }

  private Ratio whole(Real real) {
    return Ratio.whole(code.anyWord(Op.call(Support.class, "truncated"), real));
  }

  private static Op math(String name, int arity) {
    return Op.call(Math.class, name, double.class, arity);
  }

  private static Op strict(String name, int arity) {
    return Op.call(StrictMath.class, name, double.class, arity);
  }
}

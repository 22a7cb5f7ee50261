package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;

/** Types one use of an operator or a function, as its {@link Builtin.Typing} says. */
final class BuiltinChecker {
  private final RuleChecker rule;
  private final Builtin builtin;
  private final TypeDemands types;

  BuiltinChecker(RuleChecker rule, Builtin builtin) {
    this.rule = rule;
    this.builtin = builtin;
    types = new TypeDemands(rule.set().problems());
  }

  Term check(List<Term> given, List<SourcePosition> positions) {
    List<Term> operands = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      operands.add(operand(given.get(i), positions.get(i)));
    }
    Type common = types.common(operands, positions);
    if (common.is(Type.Kind.INVALID)) {
      return RuleChecker.INVALID;
    }
    Type result =
        switch (builtin.typing()) {
          case WIDEST -> common;
          case QUOTIENT -> common.wider(Type.FRACTION);
          case POWER -> power(operands.get(0), operands.get(1));
          case ORDER, EQUALITY, LOGIC, CHANCE -> Type.BOOL;
          case ROUNDING, DRAW -> Type.WHOLE;
          case APPROXIMATE -> Type.APPROXIMATE;
        };
    Type taken = result.is(Type.Kind.APPROXIMATE) ? result : common;
    operands.replaceAll(operand -> TypeDemands.widened(operand, taken));
    Term term = new Term.Apply(builtin, List.copyOf(operands.subList(0, builtin.arity())), result);
    for (Term further : operands.subList(builtin.arity(), operands.size())) {
      term = new Term.Apply(builtin, List.of(term, further), result);
    }
    return term;
  }

  private Term operand(Term term, SourcePosition at) {
    String user = "'" + builtin.spelling() + "'";
    return switch (builtin.typing()) {
      case EQUALITY -> term;
      case LOGIC -> types.bool(term, at, user);
      case DRAW -> types.whole(term, at, user);
      case WIDEST, QUOTIENT, POWER, ORDER, ROUNDING, APPROXIMATE, CHANCE ->
          types.number(term, at, user);
    };
  }

  private Type power(Term base, Term exponent) {
    if (!exponent.type().is(Type.Kind.WHOLE)) {
      return Type.APPROXIMATE;
    }
    return base.type().is(Type.Kind.WHOLE) && rule.ranges().of(exponent).canBeNegative()
        ? Type.FRACTION
        : base.type();
  }
}

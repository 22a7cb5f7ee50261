package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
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
      operands.add(operand(given.get(i), i, positions.get(i)));
    }
    Type common = operands.isEmpty() ? Type.APPROXIMATE : types.common(operands, positions);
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
          case DECIMALS -> rounded(operands.get(0), operands.get(1));
          case APPROXIMATE, NARROWING -> Type.APPROXIMATE;
        };
    Type taken = result.is(Type.Kind.APPROXIMATE) ? result : common;
    if (builtin.typing() != Builtin.Typing.DECIMALS
        && builtin.typing() != Builtin.Typing.NARROWING) {
      operands.replaceAll(operand -> TypeDemands.widened(operand, taken));
    }
    Builtin typed =
        builtin == Builtin.POWER && result.is(Type.Kind.WHOLE) ? Builtin.WHOLE_POWER : builtin;
    Term term = new Term.Apply(typed, List.copyOf(operands.subList(0, builtin.arity())), result);
    for (Term further : operands.subList(builtin.arity(), operands.size())) {
      term = new Term.Apply(builtin, List.of(term, further), result);
    }
    return term;
  }

  private Term operand(Term term, int index, SourcePosition at) {
    String user = "'" + builtin.spelling() + "'";
    return switch (builtin.typing()) {
      case EQUALITY -> term;
      case LOGIC -> types.bool(term, at, user);
      case DRAW -> types.whole(term, at, user);
      case DECIMALS ->
          index == 0 ? types.number(term, at, user) : types.whole(term, at, "the count of digits");
      case WIDEST, QUOTIENT, POWER, ORDER, ROUNDING, APPROXIMATE, NARROWING, CHANCE ->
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

  /** Whole where the number is, or where the digits are a fixed count that keeps no decimal. */
  private Type rounded(Term number, Term digits) {
    boolean fixed =
        TermSearch.under(digits, Term.class).stream()
            .allMatch(
                part ->
                    part.type().is(Type.Kind.WHOLE)
                        && (part.is(Term.Constant.class)
                            || part.is(Term.ParamRef.class)
                            || part.is(Term.Apply.class)));
    return number.type().is(Type.Kind.WHOLE) || (fixed && !rule.ranges().of(digits).canBePositive())
        ? Type.WHOLE
        : Type.FRACTION;
  }
}

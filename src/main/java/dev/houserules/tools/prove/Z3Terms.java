package dev.houserules.tools.prove;

import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.IntExpr;
import com.microsoft.z3.RealExpr;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Z3's tests and numbers, with what is constant worked out at once. */
final class Z3Terms {
  final Context z3;
  final BoolExpr yes;
  final BoolExpr no;

  Z3Terms(Context z3) {
    this.z3 = z3;
    yes = z3.mkTrue();
    no = z3.mkFalse();
  }

  Symbolic constant(Value value) {
    if (value instanceof NumList list) {
      return new Symbolic(
          z3.mkInt(list.items().size()),
          Num.of(list.items().size()),
          list.items().stream().map(this::constant).toList());
    }
    return new Symbolic(number((Num) value), (Num) value, List.of());
  }

  Symbolic group(List<Symbolic> members) {
    return new Symbolic(no, null, members);
  }

  ArithExpr<?> number(long whole) {
    return z3.mkInt(whole);
  }

  ArithExpr<?> number(Num value) {
    Num exact = value.isApproximate() ? Num.of(new BigDecimal(value.toDouble())) : value;
    return exact.isWhole() ? z3.mkInt(exact.typedText()) : z3.mkReal(exact.typedText());
  }

  /** A test counts as 0 or 1. */
  ArithExpr<?> number(Symbolic value) {
    return value.expr() instanceof BoolExpr test
        ? either(test, number(1), number(0))
        : (ArithExpr<?>) value.expr();
  }

  BoolExpr test(Symbolic value) {
    if (value.known() != null) {
      return value.known().isTrue() ? yes : no;
    }
    return value.expr() instanceof BoolExpr test ? test : not(same(number(value), number(0)));
  }

  BoolExpr and(BoolExpr a, BoolExpr b) {
    return a.equals(no) || b.equals(yes)
        ? a
        : a.equals(yes) || b.equals(no) ? b : z3.mkAnd(new BoolExpr[] {a, b});
  }

  BoolExpr or(BoolExpr a, BoolExpr b) {
    return a.equals(yes) || b.equals(no)
        ? a
        : a.equals(no) || b.equals(yes) ? b : z3.mkOr(new BoolExpr[] {a, b});
  }

  BoolExpr not(BoolExpr test) {
    return test.equals(yes) ? no : test.equals(no) ? yes : z3.mkNot(test);
  }

  Symbolic either(BoolExpr test, Symbolic then, Symbolic otherwise) {
    if (test.equals(no) || test.equals(yes) || then.equals(otherwise)) {
      return test.equals(no) ? otherwise : then;
    }
    if (!then.items().isEmpty()) {
      return group(
          IntStream.range(0, then.items().size())
              .mapToObj(i -> either(test, then.items().get(i), otherwise.items().get(i)))
              .toList());
    }
    return Symbolic.of(
        then.expr() instanceof BoolExpr || otherwise.expr() instanceof BoolExpr
            ? or(and(test, test(then)), and(not(test), test(otherwise)))
            : either(test, number(then), number(otherwise)));
  }

  ArithExpr<?> either(BoolExpr test, ArithExpr<?> then, ArithExpr<?> otherwise) {
    return (ArithExpr<?>) z3.mkITE(test, like(then, otherwise), like(otherwise, then));
  }

  BoolExpr same(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkEq(like(a, b), like(b, a));
  }

  BoolExpr less(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkLt(like(a, b), like(b, a));
  }

  BoolExpr atMost(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkLe(like(a, b), like(b, a));
  }

  BoolExpr within(ArithExpr<?> value, long low, long high) {
    return and(atMost(number(low), value), atMost(value, number(high)));
  }

  ArithExpr<?> plus(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkAdd(new ArithExpr<?>[] {like(a, b), like(b, a)});
  }

  ArithExpr<?> minus(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkSub(new ArithExpr<?>[] {like(a, b), like(b, a)});
  }

  ArithExpr<?> times(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkMul(new ArithExpr<?>[] {like(a, b), like(b, a)});
  }

  ArithExpr<?> over(ArithExpr<?> a, ArithExpr<?> b) {
    return z3.mkDiv(real(a), real(b));
  }

  ArithExpr<?> negated(ArithExpr<?> value) {
    return z3.mkUnaryMinus(value);
  }

  ArithExpr<?> floor(ArithExpr<?> value) {
    return value instanceof RealExpr real ? z3.mkReal2Int(real) : value;
  }

  ArithExpr<?> real(ArithExpr<?> value) {
    return value instanceof IntExpr whole ? z3.mkInt2Real(whole) : value;
  }

  /** Z3 would round a fraction to match a whole number, so the whole one is widened first. */
  private ArithExpr<?> like(ArithExpr<?> value, ArithExpr<?> other) {
    return other instanceof RealExpr ? real(value) : value;
  }

  /** Whether a number, or a list with each of its items, is one that the input takes. */
  BoolExpr inRange(RuleInput input, Symbolic value) {
    if (!input.type().is(Type.Kind.LIST)) {
      return inBounds(input, number(value));
    }
    BoolExpr all = atMost(number(input.minItems()), number(value));
    for (int i = 0; i < value.items().size(); i++) {
      all =
          and(
              all,
              or(atMost(number(value), number(i)), inBounds(input, number(value.items().get(i)))));
    }
    return all;
  }

  private BoolExpr inBounds(RuleInput input, ArithExpr<?> value) {
    return and(
        and(
            input.min() == null ? yes : atMost(number(input.min()), value),
            input.above() == null ? yes : less(number(input.above()), value)),
        input.max() == null ? yes : atMost(value, number(input.max())));
  }
}

package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.backend.script.php.PhpWord.Risk;
import dev.houserules.internal.base.number.EdgeMath;
import dev.houserules.internal.base.number.ShortestDecimal;
import dev.houserules.internal.tree.Builtin;
import java.util.List;
import java.util.stream.Collectors;

/** Approximate arithmetic. A value's bottom says whether it minds edges. */
final class PhpFloats {
  private static final String NEAR = ShortestDecimal.ofDouble(EdgeMath.NEAR).toString();

  /** Adding it leaves a float no bits for a fraction. */
  private static final String ROUNDER = (3L << 51) + ".0";

  private final PhpStatements code;

  PhpFloats(PhpStatements code) {
    this.code = code;
  }

  /** Only a difference of near neighbours has to settle. */
  PhpValue plus(PhpValue a, PhpValue b) {
    boolean natural = a.top().natural() && b.top().natural();
    PhpWord minds = a.bottom().and(b.bottom());
    if (natural || minds.is(PhpWord.FALSE)) {
      return combined(a, "+", b);
    }
    PhpWord first = code.held(a.top());
    PhpWord second = code.held(b.top());
    PhpWord sum = code.stored("%s + %s", first, second);
    PhpWord isSmall = PhpWord.sure("8 * %1$s * %1$s <= %2$s * %2$s".formatted(sum, first));
    code.add("if (%s) %s = Edges::sum(%s, %s);", minds.and(isSmall), sum, first, second);
    return new PhpValue(new PhpWord(sum.code(), Risk.INFINITY, false), minds);
  }

  PhpValue combined(PhpValue a, String operator, PhpValue b) {
    return new PhpValue(
        new PhpWord(
            "(%s %s %s)".formatted(a.top(), operator, b.top()),
            Risk.INFINITY,
            a.top().natural() && b.top().natural()),
        a.bottom().and(b.bottom()));
  }

  PhpValue divisor(PhpValue value) {
    PhpValue held = code.held(value);
    if (held.constant() == null || held.constant().signum() == 0) {
      code.leaveIf("%s == 0", held.top());
    }
    return held;
  }

  PhpValue power(PhpValue base, PhpValue exponent) {
    PhpValue held = code.held(base);
    // PHP deprecates a negative power of 0. One that does not exist is NAN, which is tested later.
    if (!exponent.top().natural()) {
      code.leaveIf("%s == 0", held.top());
    }
    return nearWhole("power", "(%s ** %s)", List.of(held, exponent)).natural(held.top().natural());
  }

  PhpValue negated(PhpValue value) {
    return new PhpValue(
        new PhpWord("(-" + value.top() + ")", value.top().risk(), false), value.bottom());
  }

  PhpValue abs(PhpValue value) {
    return new PhpValue(
        new PhpWord("\\abs(" + value.top() + ")", value.top().risk(), true), value.bottom());
  }

  PhpValue sqrt(PhpValue value) {
    Risk risk = value.top().natural() ? value.top().risk() : Risk.INFINITY;
    return new PhpValue(new PhpWord("\\sqrt(" + value.top() + ")", risk, true), value.bottom());
  }

  PhpValue positive(PhpValue value) {
    PhpValue held = code.held(value);
    code.leaveIf("%s <= 0", held.top());
    return held;
  }

  PhpValue logarithm(PhpValue value, PhpValue base) {
    PhpValue held = positive(base);
    code.leaveIf("%s == 1", held.top());
    return through("log", "(\\log(%s) / \\log(%s))", List.of(positive(value), held));
  }

  PhpValue picked(boolean larger, PhpValue a, PhpValue b) {
    return new PhpValue(
        PhpRatios.picked(code, larger, a.top(), b.top()), a.bottom().and(b.bottom()));
  }

  PhpWord compared(PhpValue a, String relation, PhpValue b) {
    PhpWord first = code.held(a.top());
    PhpWord second = code.held(b.top());
    PhpWord minds = second.code().equals("0.0") ? PhpWord.FALSE : a.bottom().and(b.bottom());
    return PhpWord.sure(
        minds.either(
            "(Edges::gap(%s, %s) %s 0.0)".formatted(first, second, relation),
            "(%s %s %s)".formatted(first, relation, second)));
  }

  PhpValue rounded(Builtin rounding, PhpValue value) {
    PhpWord x = code.held(value.top());
    code.leaveIf(
        x.natural() ? "%s > %s" : "%1$s > %2$s || %1$s < -%2$s", x, (long) EdgeMath.PROPORTIONAL);
    boolean outwards = rounding == Builtin.TRUNC || rounding == Builtin.ROUND;
    String slack = (outwards || x.natural() ? x : "\\abs(" + x + ")") + " * " + NEAR;
    String moved =
        value
            .bottom()
            .either("(" + x + (rounding == Builtin.CEIL ? " - " : " + ") + slack + ")", x);
    String whole;
    if (rounding == Builtin.ROUND) {
      // Twice the part that is cut off is 1 or more, in size, from a half on.
      whole = "((int) %1$s + (int) (2 * (%1$s - (int) %1$s)))".formatted(code.stored("%s", moved));
    } else if (outwards || (rounding == Builtin.FLOOR && x.natural())) {
      whole = "((int) " + moved + ")";
    } else {
      whole = "((int) \\" + rounding.spelling() + "(" + moved + "))";
    }
    return new PhpValue(PhpWord.sure(whole).natural(x.natural()));
  }

  /** As {@link #through}, for a method that only changes a result that is all but whole. */
  PhpValue nearWhole(String method, String plain, List<PhpValue> operands) {
    PhpWord minds = minds(operands);
    List<String> held = operands.stream().map(each -> code.held(each.top()).code()).toList();
    PhpWord result = code.stored(plain, held.toArray());
    if (!minds.is(PhpWord.FALSE)) {
      PhpWord gap = code.stored("%1$s + %2$s - %2$s - %1$s", result, ROUNDER);
      PhpWord isNear =
          PhpWord.sure("%1$s * %1$s <= (%2$s * %2$s + 1) * 1e-28".formatted(gap, result));
      code.add(
          "if (%s) %s = Edges::%s(%s);",
          minds.and(isNear), result, method, String.join(", ", held));
    }
    return new PhpValue(new PhpWord(result.code(), Risk.INFINITY, false), minds);
  }

  private static PhpWord minds(List<PhpValue> operands) {
    return operands.stream().map(PhpValue::bottom).reduce(PhpWord.TRUE, PhpWord::and);
  }

  /** A method of Edges where the operands mind edges, and else the plain code. */
  PhpValue through(String method, String plain, List<PhpValue> operands) {
    PhpWord minds = minds(operands);
    List<String> held = operands.stream().map(each -> code.held(each.top()).code()).toList();
    String minding = held.stream().collect(Collectors.joining(", ", "Edges::" + method + "(", ")"));
    return new PhpValue(
        new PhpWord(minds.either(minding, plain.formatted(held.toArray())), Risk.INFINITY, false),
        minds);
  }
}

package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.backend.script.php.PhpWord.Risk;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each operator and function, on native values. */
final class PhpBuiltins {
  private final PhpStatements code;
  private final PhpRatios ratios;
  private final PhpFloats floats;
  private final PhpWord dice;

  /** The variable holds the call's Dice. */
  PhpBuiltins(PhpStatements code, PhpWord dice) {
    this.code = code;
    this.dice = dice;
    ratios = new PhpRatios(code);
    floats = new PhpFloats(code);
  }

  /** The type taken is that of the first operand. */
  PhpValue apply(Builtin builtin, Type taken, Type given, List<PhpValue> operands) {
    Num[] known = operands.stream().map(PhpValue::constant).toArray(Num[]::new);
    if (builtin.rollsDice()
        || operands.stream().map(PhpValue::constant).anyMatch(Objects::isNull)) {
      PhpValue value = written(builtin, taken.is(Type.Kind.APPROXIMATE), operands);
      // round(x, digits) may be whole and yet have a bottom.
      return given.is(Type.Kind.WHOLE) ? ratios.rounded(Builtin.TRUNC, value) : value;
    }
    try {
      return code.constant(builtin.apply(known, new Dice(0)), given);
    } catch (Fault always) {
      return code.leave(given);
    }
  }

  private PhpValue written(Builtin builtin, boolean isFloat, List<PhpValue> operands) {
    PhpValue a = operands.get(0);
    PhpValue b = operands.get(operands.size() - 1);
    return switch (builtin) {
      case PLUS -> isFloat ? floats.plus(a, b) : ratios.plus(a, "+", b);
      case MINUS -> isFloat ? floats.plus(a, floats.negated(b)) : ratios.plus(a, "-", b);
      case TIMES -> isFloat ? floats.combined(a, "*", b) : ratios.times(a, b);
      case OVER ->
          isFloat ? floats.combined(a, "/", floats.divisor(b)) : ratios.times(a, ratios.inverse(b));
      case MODULO ->
          isFloat
              ? floats.through("modulo", "Floats::modulo(%s, %s)", List.of(a, floats.divisor(b)))
              : ratios.modulo(a, b);
      case POWER, WHOLE_POWER -> isFloat ? floats.power(a, b) : ratios.power(a, b);
      case NEGATE -> isFloat ? floats.negated(a) : ratios.negated(a);
      case LESS, AT_MOST, GREATER, AT_LEAST ->
          new PhpValue(compared(isFloat, a, builtin.spelling(), b));
      case SAME, DIFFERENT -> new PhpValue(compared(isFloat, a, builtin.spelling() + "=", b));
      case NOT -> new PhpValue(PhpWord.sure("(!" + a.top() + ")"));
      case WIDEN -> isFloat ? a : widened(a);
      case MIN, MAX -> picked(isFloat, builtin == Builtin.MAX, a, b);
      case ABS -> isFloat ? floats.abs(a) : ratios.abs(a);
      case CLAMP -> clamped(isFloat, a, code.held(operands.get(1)), code.held(b));
      case FLOOR, CEIL, TRUNC, ROUND ->
          isFloat ? floats.rounded(builtin, a) : ratios.rounded(builtin, a);
      case ROUND_TO -> roundedTo(isFloat, a, b);
      case SQRT -> floats.sqrt(a);
      case CBRT -> floats.through("cbrt", "Floats::cbrt(%s)", operands);
      case LN -> floats.nearWhole("ln", "\\log(%s)", List.of(floats.positive(a)));
      case LOG10 -> floats.through("log10", "\\log10(%s)", List.of(floats.positive(a)));
      case LOG -> floats.logarithm(a, b);
      case EXP -> floats.nearWhole("exp", "\\exp(%s)", operands);
      case SIN, COS -> floats.through(builtin.method(), "\\" + builtin.method() + "(%s)", operands);
      case PI -> throw new IllegalStateException("pi() is a constant");
      case APPROX -> new PhpValue(a.top(), PhpWord.FALSE);
      case FLOAT32 -> narrowed(isFloat, a);
      case RANDOM -> random(code.held(a.top()), code.held(b.top()));
      case HAPPENS -> happens(isFloat, a);
    };
  }

  /** Leaves where a number is outside an input's range. Gives it with what is then known of it. */
  PhpValue inRange(RuleInput input, PhpValue value) {
    boolean natural = !input.range().canBeNegative();
    leaveIf(input, value, "<", input.min());
    leaveIf(input, value, "<=", input.above());
    leaveIf(input, value, ">", input.max());
    return value.natural(natural);
  }

  private void leaveIf(RuleInput input, PhpValue value, String relation, @Nullable Num bound) {
    if (bound == null || (relation.equals("<") && bound.signum() <= 0 && value.top().natural())) {
      return;
    }
    boolean isFloat = input.type().is(Type.Kind.APPROXIMATE);
    PhpValue limit = code.constant(bound, Type.FRACTION);
    code.leaveIf("%s", compared(isFloat, value, relation, isFloat ? widened(limit) : limit));
  }

  PhpWord compared(boolean isFloat, PhpValue a, String relation, PhpValue b) {
    return isFloat ? floats.compared(a, relation, b) : ratios.compared(a, relation, b);
  }

  private PhpValue picked(boolean isFloat, boolean larger, PhpValue a, PhpValue b) {
    return isFloat ? floats.picked(larger, a, b) : ratios.picked(larger, a, b);
  }

  private PhpValue clamped(boolean isFloat, PhpValue value, PhpValue low, PhpValue high) {
    if (low.constant() == null
        || high.constant() == null
        || low.constant().compareTo(high.constant()) > 0) {
      code.leaveIf("%s", compared(isFloat, low, ">", high));
    }
    return picked(isFloat, false, picked(isFloat, true, value, low), high);
  }

  private PhpValue widened(PhpValue exact) {
    if (exact.constant() != null) {
      return code.constant(exact.constant().widened(), Type.APPROXIMATE);
    }
    PhpWord number = ratios.quotient(exact);
    return new PhpValue(
        PhpWord.sure("((float) " + number + ")").natural(number.natural()), PhpWord.TRUE);
  }

  private PhpValue roundedTo(boolean isFloat, PhpValue value, PhpValue digits) {
    PhpValue ten = code.constant(Num.of(10), Type.WHOLE);
    PhpValue scale = apply(Builtin.POWER, Type.WHOLE, Type.FRACTION, List.of(ten, digits));
    PhpValue whole =
        isFloat
            ? floats.rounded(Builtin.ROUND, floats.combined(value, "*", widened(scale)))
            : ratios.rounded(Builtin.ROUND, ratios.times(value, scale));
    return ratios.times(whole, ratios.inverse(scale));
  }

  /** An exact value that has become a tie between two 32-bit floats needs its other digits. */
  private PhpValue narrowed(boolean isFloat, PhpValue value) {
    PhpWord wide = code.held((isFloat ? value : widened(value)).top());
    if (!isFloat) {
      code.leaveIf("Floats::otherFloat32(%1$s) !== Floats::float32(%1$s)", wide);
    }
    return new PhpValue(
        new PhpWord("Floats::float32(" + wide + ")", Risk.INFINITY, wide.natural()), PhpWord.FALSE);
  }

  private PhpValue random(PhpWord low, PhpWord high) {
    PhpWord faces =
        code.held(new PhpWord("(%s - %s + 1)".formatted(high, low), Risk.OVERFLOW, false));
    code.leaveIf("%s < 1", faces);
    return new PhpValue(code.stored("%s + %s->face(%s)", low, dice, faces).natural(low.natural()));
  }

  private PhpValue happens(boolean isFloat, PhpValue percent) {
    PhpValue held = code.held(percent);
    PhpWord drawn = code.stored("%s->high()", dice);
    if (isFloat) {
      return new PhpValue(
          PhpWord.sure("(%s < %s / 100 * 4294967296)".formatted(drawn, held.top())));
    }
    PhpValue share = new PhpValue(PhpWord.sure("(" + drawn + " * 25)"), PhpWord.of(1L << 30));
    return new PhpValue(ratios.compared(share, "<", held));
  }
}

package dev.houserules.internal.backend;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The number model as the manual states it, on values that are an Exact or a Double. */
final class Arithmetic {
  private Arithmetic() {}

  static double real(Object number) {
    return number instanceof Exact exact ? exact.toDouble() : (Double) number;
  }

  static Object binary(String operator, Object left, Object right) {
    if (left instanceof Exact a && right instanceof Exact b) {
      return switch (operator) {
        case "+" -> a.plus(b);
        case "-" -> a.minus(b);
        case "*" -> a.times(b);
        case "/" -> a.over(b);
        case "%" -> a.minus(b.times(a.over(b).rounded(RoundingMode.FLOOR)));
        case "^" -> a.power(b.top().intValueExact());
        case "min" -> a.compare(b) <= 0 ? a : b;
        default -> a.compare(b) >= 0 ? a : b;
      };
    }
    double a = real(left);
    double b = real(right);
    Undefined.when("/%".contains(operator) && b == 0, "division by zero");
    Undefined.when(operator.equals("^") && a == 0 && b < 0, "division by zero");
    Undefined.when(operator.equals("^") && a < 0 && b != Math.floor(b), "fractional exponent");
    return Undefined.ifInfinite(
        switch (operator) {
          case "+" -> a + b;
          case "-" -> a - b;
          case "*" -> a * b;
          case "/" -> a / b;
          case "%" -> Math.signum(a % b) == -Math.signum(b) ? a % b + b : a % b;
          case "^" -> StrictMath.pow(a, b);
          case "min" -> Math.min(a, b);
          default -> Math.max(a, b);
        });
  }

  static int compare(Object left, Object right) {
    return left instanceof Exact a && right instanceof Exact b
        ? a.compare(b)
        : Double.compare(real(left), real(right));
  }

  static boolean holds(String relation, int comparison) {
    return switch (relation) {
      case "<" -> comparison < 0;
      case "<=" -> comparison <= 0;
      case ">" -> comparison > 0;
      case ">=" -> comparison >= 0;
      case "==" -> comparison == 0;
      default -> comparison != 0;
    };
  }

  static Object negated(Object number) {
    return binary("-", Exact.of(0), number);
  }

  static Exact rounded(String function, Object number) {
    Exact exact = number instanceof Exact given ? given : Exact.of(new BigDecimal((Double) number));
    return exact.rounded(
        switch (function) {
          case "floor" -> RoundingMode.FLOOR;
          case "ceil" -> RoundingMode.CEILING;
          case "trunc" -> RoundingMode.DOWN;
          default -> RoundingMode.HALF_UP;
        });
  }

  static double function(String name, Object number) {
    double x = real(number);
    Undefined.when(name.equals("sqrt") && x < 0, "square root");
    Undefined.when(name.startsWith("l") && x <= 0, "logarithm");
    return Undefined.ifInfinite(
        switch (name) {
          case "sqrt" -> StrictMath.sqrt(x);
          case "ln" -> StrictMath.log(x);
          case "log10" -> StrictMath.log10(x);
          case "exp" -> StrictMath.exp(x);
          default -> x;
        });
  }
}

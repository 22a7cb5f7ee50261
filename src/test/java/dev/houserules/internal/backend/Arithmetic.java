package dev.houserules.internal.backend;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The number model as the manual states it, on an Exact, a Near, or a Double that is plain. */
final class Arithmetic {
  /** An approximate value that has not been through approx. */
  record Near(double value) {}

  private Arithmetic() {}

  static double real(Object number) {
    return number instanceof Exact exact
        ? exact.toDouble()
        : number instanceof Near near ? near.value() : (Double) number;
  }

  static Object widened(Object number) {
    return number instanceof Exact ? new Near(real(number)) : number;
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
    double result =
        Undefined.ifInfinite(
                switch (operator) {
                  case "+" -> a + b;
                  case "-" -> a - b;
                  case "*" -> a * b;
                  case "/" -> a / b;
                  case "%" -> Math.signum(a % b) == -Math.signum(b) ? a % b + b : a % b;
                  case "^" -> StrictMath.pow(a, b);
                  case "min" -> Math.min(a, b);
                  default -> Math.max(a, b);
                })
            + 0.0;
    if (left instanceof Double || right instanceof Double) {
      return result;
    }
    double size = Math.max(Math.abs(a), Math.abs(b));
    return new Near(
        switch (operator) {
              case "+", "-" ->
                  Math.abs(result) >= size / 4
                      ? result
                      : Math.abs(result) <= size / 0x1p49 ? 0 : decimal(result, size);
              case "%" -> Math.abs(b - result) <= slack(a) ? 0 : decimal(result, a);
              case "^" -> whole(result, result);
              default -> result;
            }
            + 0.0);
  }

  private static double slack(double size) {
    return Math.min(Math.abs(size) / 0x1p49, 0.25);
  }

  private static double whole(double value, double size) {
    return Math.abs(value - Math.rint(value)) <= slack(size) ? Math.rint(value) : value;
  }

  private static double decimal(double value, double size) {
    double six = Math.rint(value * 1e6) / 1e6;
    return whole(value, size) == Math.rint(value)
        ? Math.rint(value)
        : Math.abs(value - six) <= slack(size) ? six : value;
  }

  static int compare(Object left, Object right) {
    return left instanceof Exact a && right instanceof Exact b
        ? a.compare(b)
        : (left instanceof Near || right instanceof Near)
                && !(left instanceof Double || right instanceof Double)
                && Math.abs(real(left) - real(right))
                    <= Math.max(Math.abs(real(left)), Math.abs(real(right))) / 0x1p49
            ? 0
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
    double way =
        function.equals("floor")
            ? 1
            : function.equals("ceil")
                ? -1
                : number instanceof Near near ? Math.signum(near.value()) : 0;
    Exact exact =
        number instanceof Exact given
            ? given
            : Exact.of(
                new BigDecimal(
                    real(number) + (number instanceof Near near ? way * slack(near.value()) : 0)));
    return exact.rounded(
        switch (function) {
          case "floor" -> RoundingMode.FLOOR;
          case "ceil" -> RoundingMode.CEILING;
          case "trunc" -> RoundingMode.DOWN;
          default -> RoundingMode.HALF_UP;
        });
  }

  static Object function(String name, Object number) {
    double x = real(number);
    Undefined.when(name.equals("sqrt") && x < 0, "square root");
    Undefined.when(name.startsWith("l") && x <= 0, "logarithm");
    Undefined.when(name.equals("float32") && Float.isInfinite((float) x), "32-bit float");
    double result =
        Undefined.ifInfinite(
                switch (name) {
                  case "sqrt" -> StrictMath.sqrt(x);
                  case "cbrt" -> StrictMath.cbrt(x);
                  case "ln" -> StrictMath.log(x);
                  case "log10" -> StrictMath.log10(x);
                  case "log" -> StrictMath.log(x) / StrictMath.log(3);
                  case "exp" -> StrictMath.exp(x);
                  case "sin" -> StrictMath.sin(x);
                  case "cos" -> StrictMath.cos(x);
                  case "float32" -> number instanceof Exact exact ? exact.toFloat() : (float) x;
                  default -> x;
                })
            + 0.0;
    if (number instanceof Double || name.equals("approx") || name.equals("float32")) {
      return result;
    }
    return new Near(
        switch (name) {
              case "sqrt" -> result;
              case "cbrt", "exp" -> whole(result, result);
              case "sin", "cos" -> decimal(result, Math.min(Math.abs(x), 1 << 20));
              case "log", "log10" -> inBase(result, x, name.equals("log") ? 3 : 10);
              default -> whole(result, Math.max(Math.abs(result), 1));
            }
            + 0.0);
  }

  private static double inBase(double log, double x, int base) {
    double k = Math.rint(log);
    double power = StrictMath.pow(base, k);
    return Double.isFinite(power) && Math.abs(x - power) <= power / 0x1p49
        ? k
        : Math.abs(log - k) < 2 * slack(k) ? k + Math.signum(x - power) * 2 * slack(k) : log;
  }
}

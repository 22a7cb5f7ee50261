package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * Every operator and function: how it is written, its types, and the method that gives its meaning.
 * Every switch over these is exhaustive, so the compiler lists what a new one needs.
 */
public enum Builtin {
  PLUS("+", Typing.WIDEST, "plus", Num::plus),
  MINUS("-", Typing.WIDEST, "minus", Num::minus),
  TIMES("*", Typing.WIDEST, "times", Num::times),
  OVER("/", Typing.QUOTIENT, "over", Num::over),
  MODULO("%", Typing.WIDEST, "modulo", Num::modulo),
  POWER("^", Typing.POWER, "power", Num::power),
  /** What the checker makes of a power of whole type. */
  WHOLE_POWER("^", Typing.POWER, "wholePower", Num::wholePower),
  NEGATE("-", Typing.WIDEST, "negated", Num::negated),
  LESS("<", Typing.ORDER, "less", Num::less),
  AT_MOST("<=", Typing.ORDER, "atMost", Num::atMost),
  GREATER(">", Typing.ORDER, "greater", Num::greater),
  AT_LEAST(">=", Typing.ORDER, "atLeast", Num::atLeast),
  SAME("==", Typing.EQUALITY, "same", Num::same),
  DIFFERENT("!=", Typing.EQUALITY, "different", Num::different),
  NOT("!", Typing.LOGIC, "opposite", Num::opposite),
  /** The conversion that the checker adds where an exact value meets an approximate one. */
  WIDEN("", Typing.APPROXIMATE, "widened", Num::widened),

  MIN("min(a, b, ...)", Typing.WIDEST, "min", (a, b) -> a.min(b)),
  MAX("max(a, b, ...)", Typing.WIDEST, "max", (a, b) -> a.max(b)),
  ABS("abs(x)", Typing.WIDEST, "abs", Num::abs),
  CLAMP("clamp(x, low, high)", Typing.WIDEST, "clamp", 3, (x, dice) -> x[0].clamp(x[1], x[2])),
  FLOOR("floor(x)", Typing.ROUNDING, "floor", Num::floor),
  CEIL("ceil(x)", Typing.ROUNDING, "ceil", Num::ceil),
  TRUNC("trunc(x)", Typing.ROUNDING, "trunc", Num::trunc),
  ROUND("round(x)", Typing.ROUNDING, "round", Num::round),
  ROUND_TO("round(x, digits)", Typing.DECIMALS, "roundTo", Num::roundTo),
  SQRT("sqrt(x)", Typing.APPROXIMATE, "sqrt", Num::sqrt),
  CBRT("cbrt(x)", Typing.APPROXIMATE, "cbrt", Num::cbrt),
  LN("ln(x)", Typing.APPROXIMATE, "ln", Num::ln),
  LOG10("log10(x)", Typing.APPROXIMATE, "log10", Num::log10),
  LOG("log(x, base)", Typing.APPROXIMATE, "log", Num::log),
  EXP("exp(x)", Typing.APPROXIMATE, "exp", Num::exp),
  SIN("sin(x)", Typing.APPROXIMATE, "sin", Num::sin),
  COS("cos(x)", Typing.APPROXIMATE, "cos", Num::cos),
  PI("pi()", Typing.APPROXIMATE, "pi", 0, (x, dice) -> Num.pi()),
  APPROX("approx(x)", Typing.APPROXIMATE, "approx", Num::approx),
  FLOAT32("float32(x)", Typing.NARROWING, "float32", Num::float32),
  RANDOM("random(low, high)", Typing.DRAW, "random", 2, (x, dice) -> dice.random(x[0], x[1])),
  HAPPENS("happens(percent)", Typing.CHANCE, "happens", 1, (x, dice) -> dice.happens(x[0]));

  /** What a built-in takes, and the type that it gives. */
  public enum Typing {
    /** Numbers, to the widest of their types. */
    WIDEST,
    /** Numbers, to a fraction or wider. */
    QUOTIENT,
    /** Exact with an exponent of whole type; whole too if that cannot be negative. */
    POWER,
    /** Numbers, to a bool. */
    ORDER,
    /** Two values of one kind, to a bool. */
    EQUALITY,
    /** A bool, to a bool. */
    LOGIC,
    /** A number, to a whole one. */
    ROUNDING,
    /** A number and a whole one, to an exact number. */
    DECIMALS,
    /** Numbers, to an approximate one. */
    APPROXIMATE,
    /** The same, but an exact operand is not first rounded to a double. */
    NARROWING,
    /** Whole numbers, to a whole one, by dice. */
    DRAW,
    /** A number, to a bool, by dice. */
    CHANCE
  }

  private interface Meaning {
    Num apply(Num[] operands, Dice dice);
  }

  private final String usage;
  private final Typing typing;
  private final String method;
  private final int arity;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
  private final Meaning meaning;

  Builtin(String usage, Typing typing, String method, UnaryOperator<Num> meaning) {
    this(usage, typing, method, 1, (x, dice) -> meaning.apply(x[0]));
  }

  Builtin(String usage, Typing typing, String method, BinaryOperator<Num> meaning) {
    this(usage, typing, method, 2, (x, dice) -> meaning.apply(x[0], x[1]));
  }

  Builtin(String usage, Typing typing, String method, int arity, Meaning meaning) {
    this.usage = usage;
    this.typing = typing;
    this.method = method;
    this.arity = arity;
    this.meaning = meaning;
  }

  /** The one that takes so many arguments, or else the first of that name. */
  public static Optional<Builtin> function(String name, int arguments) {
    return Arrays.stream(values())
        .filter(each -> each.isFunction() && each.spelling().equals(name))
        .min(Comparator.comparing(each -> each.arity != arguments));
  }

  public static List<String> functionNames() {
    return Arrays.stream(values())
        .filter(Builtin::isFunction)
        .map(Builtin::spelling)
        .distinct()
        .toList();
  }

  /** The operator, which the parser has made sure exists. */
  public static Builtin operator(String symbol, int arity) {
    for (Builtin each : values()) {
      if (each.usage.equals(symbol) && each.arity == arity) {
        return each;
      }
    }
    throw new IllegalArgumentException("no operator " + symbol);
  }

  public Num apply(Num[] operands, Dice dice) {
    return meaning.apply(operands, dice);
  }

  public boolean isFunction() {
    return usage.endsWith(")");
  }

  /** Whether it takes more operands than its arity, two at a time from the left. */
  public boolean isVariadic() {
    return usage.endsWith("...)");
  }

  public boolean rollsDice() {
    return typing == Typing.DRAW || typing == Typing.CHANCE;
  }

  /** Its name or its symbol. */
  public String spelling() {
    return isFunction() ? usage.substring(0, usage.indexOf('(')) : usage;
  }

  public String usage() {
    return usage;
  }

  public Typing typing() {
    return typing;
  }

  /** The method of {@link Num}, or of {@link Dice} where it rolls dice, that MVEL calls. */
  public String method() {
    return method;
  }

  public int arity() {
    return arity;
  }
}

package dev.houserules.internal.backend;

import static dev.houserules.internal.backend.Arithmetic.binary;
import static dev.houserules.internal.backend.Arithmetic.compare;
import static dev.houserules.internal.backend.Arithmetic.real;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;

/** A random rule "f", as YAML and as a function that evaluates it without the engine. */
public final class RandomRule {
  public enum Kind {
    WHOLE,
    FRACTION,
    REAL,
    BOOL
  }

  /** One call's inputs, evaluated steps and dice. The JDK's SplittableRandom is SplitMix64. */
  record Scope(Map<String, Object> values, SplittableRandom dice) {}

  record Formula(String text, int tightness, Kind kind, Function<Scope, Object> value) {
    String atLeast(int needed) {
      return tightness >= needed ? text : "(" + text + ")";
    }

    Object in(Scope scope) {
      return value.apply(scope);
    }

    /** The value, as a branch or an operand of that kind takes it. */
    Object as(Kind wanted, Scope scope) {
      return wanted == Kind.REAL ? Arithmetic.widened(in(scope)) : in(scope);
    }
  }

  private static final int ATOM = 9;
  private static final List<String> WHOLES =
      List.of(
          "0",
          "1",
          "2",
          "3",
          "7",
          "100",
          "2147483647",
          "4294967296",
          "3037000500",
          "9223372036854775807",
          "9223372036854775808");
  private static final List<String> FRACTIONS =
      List.of("0.5", "0.1", "2.9901", "1.5", "0.000000000000000001", "1234567890123456.789");
  private static final List<String> GAME_WHOLES =
      List.of("0", "1", "2", "3", "4", "12", "45", "50", "100", "1000");
  private static final List<String> GAME_FRACTIONS =
      List.of("0.5", "0.1", "2.9901", "1.5", "0.3", "0.01", "0.005");
  private static final String INPUTS =
      "    inputs: {a: int, b: int, n: int, x: decimal, t: bool, levels: list, army: {type: int, per: side, default: {west: 3, east: -2}}}\n";

  final Random random;
  private final boolean gameSized;
  final RandomMechanics mechanics = new RandomMechanics(this);
  final List<Formula> names = new ArrayList<>();
  private final StringBuilder steps = new StringBuilder();
  private final Formula helper;
  private final Formula formula;
  boolean inHelper = true;

  RandomRule(Random random) {
    this(random, false);
  }

  /** With constants that leave room for a quick tier. */
  public static RandomRule withGameSizedNumbers(Random random) {
    return new RandomRule(random, true);
  }

  private RandomRule(Random random, boolean gameSized) {
    this.random = random;
    this.gameSized = gameSized;
    names.addAll(List.of(name("p", Kind.WHOLE), name("q", Kind.FRACTION)));
    helper = any(Kind.FRACTION, 2);
    inHelper = false;
    names.clear();
    names.addAll(
        List.of(
            name("a", Kind.WHOLE),
            name("b", Kind.WHOLE),
            name("n", Kind.WHOLE),
            name("x", Kind.FRACTION),
            name("t", Kind.BOOL)));
    for (int i = random.nextInt(4); i > 0; i--) {
      addStep("s" + i, pick(List.of(Kind.values())));
    }
    formula = any(pick(List.of(Kind.values())), 2 + random.nextInt(3));
  }

  public Kind kind() {
    return formula.kind();
  }

  Object evaluate(Map<String, Object> inputs, long seed) {
    return formula.in(new Scope(new HashMap<>(inputs), new SplittableRandom(seed)));
  }

  @Override
  public String toString() {
    return "tables: {bands: {rows: {..-3: {v: 0.5}, -2..1: {v: -4}, 3: {v: 7}, 4..: {v: 1.25}}}}\n"
        + "choices: {side: [west, east]}\nrules:\n  helper:\n    version: 1\n    inputs: {p: {type: int, min: -1000000}, q: {type: decimal, default: 0.25}}\n"
        + ("    formula: \"" + helper.text() + "\"\n")
        + RandomMechanics.PAIR
        + ("  f:\n    version: 1\n" + INPUTS + (kind() == Kind.WHOLE ? "    returns: int\n" : ""))
        + "    tables: {cells: {rows: {0: 2.5, 1: -3, 2: 0.125, 7: 1}}}\n"
        + ("    steps:\n" + steps + "    formula: \"" + formula.text() + "\"\n");
  }

  private void addStep(String name, Kind kind) {
    if (random.nextInt(3) == 0) {
      steps.append(mechanics.step(name, kind));
      return;
    }
    Function<Scope, Object> value;
    if (random.nextInt(3) == 0) {
      Formula start = any(kind, 1);
      names.add(name(name, kind));
      Formula next = any(kind, 2);
      names.remove(names.size() - 1);
      steps.append(
          "      %s: {repeat: n, start: \"%s\", next: \"%s\"}\n"
              .formatted(name, start.text(), next.text()));
      value =
          scope -> {
            int rounds = ((Exact) scope.values().get("n")).top().intValueExact();
            Object soFar = start.in(scope);
            Undefined.when(rounds < 0, "cannot repeat");
            for (int i = 0; i < rounds; i++) {
              scope.values().put(name, soFar);
              soFar = next.in(scope);
            }
            return soFar;
          };
    } else {
      Formula body = any(kind, 2);
      steps.append("      %s: \"%s\"\n".formatted(name, body.text()));
      value = body::in;
    }
    Formula reference =
        atom(
            name,
            kind,
            scope -> {
              if (!scope.values().containsKey(name)) {
                scope.values().put(name, value.apply(scope));
              }
              return scope.values().get(name);
            });
    names.addAll(List.of(reference, reference));
  }

  Formula any(Kind kind, int depth) {
    if (depth <= 0 || random.nextInt(12) == 0) {
      return leaf(kind);
    }
    if (random.nextInt(8) == 0) {
      return branch(kind, depth - 1);
    }
    if (kind == Kind.BOOL) {
      return test(depth - 1);
    }
    if (!inHelper && random.nextInt(12) == 0) {
      return mechanics.total(kind, depth - 1);
    }
    return random.nextInt(5) < 3 ? arithmetic(kind, depth - 1) : special(kind, depth - 1);
  }

  private Formula leaf(Kind kind) {
    List<Formula> named = names.stream().filter(each -> each.kind() == kind).toList();
    if (!named.isEmpty() && random.nextInt(3) > 0) {
      return pick(named);
    }
    if (kind == Kind.BOOL) {
      boolean value = random.nextBoolean();
      return atom(String.valueOf(value), kind, scope -> value);
    }
    if (kind == Kind.REAL) {
      return random.nextInt(12) == 0
          ? atom("pi()", kind, scope -> new Arithmetic.Near(Math.PI))
          : function(pick(List.of("approx", "cbrt")), leaf(Kind.FRACTION));
    }
    String text =
        gameSized
            ? pick(kind == Kind.WHOLE ? GAME_WHOLES : GAME_FRACTIONS)
            : kind == Kind.WHOLE
                ? pick(WHOLES.subList(0, random.nextInt(4) == 0 ? WHOLES.size() : 6))
                : pick(FRACTIONS);
    return atom(text, kind, scope -> Exact.of(new BigDecimal(text)));
  }

  /** A number of that kind or a narrower one. */
  Formula upTo(Kind kind, int depth) {
    return any(pick(List.copyOf(EnumSet.range(Kind.WHOLE, kind))), depth);
  }

  private List<Formula> pair(Kind kind, int depth) {
    Formula one = any(kind, depth);
    Formula other = kind == Kind.BOOL ? any(kind, depth) : upTo(kind, depth);
    return random.nextBoolean() ? List.of(one, other) : List.of(other, one);
  }

  private Formula branch(Kind kind, int depth) {
    Formula test = any(Kind.BOOL, depth);
    List<Formula> sides = pair(kind, depth);
    Function<Scope, Object> value =
        scope -> sides.get((Boolean) test.in(scope) ? 0 : 1).as(kind, scope);
    return random.nextBoolean()
        ? call("if", kind, List.of(test, sides.get(0), sides.get(1)), value)
        : new Formula(
            test.atLeast(1) + " ? " + sides.get(0).text() + " : " + sides.get(1).text(),
            0,
            kind,
            value);
  }

  private Formula arithmetic(Kind kind, int depth) {
    List<Formula> sides = pair(kind, depth);
    Formula left = sides.get(0);
    Formula right = sides.get(1);
    String operator =
        pick(
            List.of(
                "+",
                "-",
                "*",
                "+",
                "-",
                "*",
                "%",
                "min",
                "max",
                kind == Kind.WHOLE ? "*" : "/",
                kind == Kind.WHOLE ? "+" : "/"));
    Function<Scope, Object> value =
        scope -> binary(operator, left.as(kind, scope), right.as(kind, scope));
    if (operator.length() > 1) {
      return call(operator, kind, sides, value);
    }
    int level = "+-".contains(operator) ? 5 : 6;
    return new Formula(
        left.atLeast(level) + " " + operator + " " + right.atLeast(level + 1), level, kind, value);
  }

  private Formula special(Kind kind, int depth) {
    Formula x = any(kind, depth);
    return switch (random.nextInt(8)) {
      case 0 -> new Formula("-" + x.atLeast(7), 7, kind, scope -> Arithmetic.negated(x.in(scope)));
      case 1 -> call("abs", kind, List.of(x), scope -> abs(x.in(scope)));
      case 2 -> clamp(x, upTo(kind, 0), upTo(kind, depth));
      case 3 -> power(x, depth);
      default ->
          switch (kind) {
            case WHOLE -> whole(depth);
            case FRACTION -> fraction(depth);
            default ->
                function(
                    pick(
                        List.of(
                            "sqrt", "ln", "log10", "exp", "approx", "log", "sin", "cos",
                            "float32")),
                    upTo(kind, depth));
          };
    };
  }

  private static Object abs(Object value) {
    return compare(value, Exact.of(0)) < 0 ? Arithmetic.negated(value) : value;
  }

  private static Formula clamp(Formula x, Formula low, Formula high) {
    return call(
        "clamp",
        x.kind(),
        List.of(x, low, high),
        scope -> {
          Object value = x.in(scope);
          Object least = low.as(x.kind(), scope);
          Object most = high.as(x.kind(), scope);
          Undefined.when(compare(least, most) > 0, "clamp's low bound");
          return binary("min", binary("max", value, least), most);
        });
  }

  private Formula power(Formula base, int depth) {
    Kind kind = base.kind();
    int constant = kind == Kind.WHOLE ? random.nextInt(7) : random.nextInt(9) - 3;
    Formula exponent =
        new Formula(String.valueOf(constant), 7, Kind.WHOLE, scope -> Exact.of(constant));
    if (kind != Kind.WHOLE && !inHelper && random.nextBoolean()) {
      exponent = kind == Kind.REAL ? any(kind, Math.min(depth, 1)) : name("n", Kind.WHOLE);
    }
    Formula raised = exponent;
    return new Formula(
        base.atLeast(ATOM) + " ^ " + raised.atLeast(7),
        8,
        kind,
        scope -> binary("^", base.in(scope), raised.as(kind, scope)));
  }

  private Formula whole(int depth) {
    int choice = random.nextInt(inHelper ? 4 : 5);
    if (choice < 3) {
      String name = pick(List.of("floor", "ceil", "trunc", "round"));
      Formula x = any(random.nextBoolean() ? Kind.FRACTION : Kind.REAL, depth);
      return call(name, Kind.WHOLE, List.of(x), scope -> Arithmetic.rounded(name, x.in(scope)));
    }
    return choice == 3 ? draw(leaf(Kind.WHOLE), any(Kind.WHOLE, depth)) : fold(depth);
  }

  private static Formula draw(Formula low, Formula high) {
    return call(
        "random",
        Kind.WHOLE,
        List.of(low, high),
        scope -> {
          BigInteger least = ((Exact) low.in(scope)).top();
          BigInteger faces = ((Exact) high.in(scope)).top().subtract(least).add(BigInteger.ONE);
          Undefined.when(faces.signum() <= 0, "random's low bound");
          BigInteger output = new BigInteger(Long.toUnsignedString(scope.dice().nextLong()));
          return new Exact(least.add(output.multiply(faces).shiftRight(64)), BigInteger.ONE);
        });
  }

  private Formula fold(int depth) {
    String name = pick(List.of("count", "sum", "min", "max"));
    String item = "item" + names.size();
    names.add(name(item, Kind.WHOLE));
    Formula filter = any(Kind.BOOL, Math.max(depth, 1));
    names.remove(names.size() - 1);
    return atom(
        "%s(%s in levels if %s)".formatted(name, item, filter.text()),
        Kind.WHOLE,
        scope -> {
          List<Object> kept = new ArrayList<>();
          Object outer = scope.values().get(item);
          for (Object level : (List<?>) scope.values().get("levels")) {
            scope.values().put(item, level);
            if ((Boolean) filter.in(scope)) {
              kept.add(name.equals("count") ? Exact.of(1) : level);
            }
          }
          scope.values().put(item, outer);
          Undefined.when(kept.isEmpty() && name.startsWith("m"), "no item");
          return kept.stream()
              .reduce((a, b) -> binary(name.startsWith("m") ? name : "+", a, b))
              .orElse(Exact.of(0));
        });
  }

  private Formula roundedTo(int depth) {
    Formula x = any(random.nextBoolean() ? Kind.FRACTION : Kind.REAL, depth);
    int digits = 1 + random.nextInt(4);
    Exact scale = Exact.of(10).power(digits);
    return atom(
        "round(" + x.text() + ", " + digits + ")",
        Kind.FRACTION,
        scope -> Arithmetic.rounded("round", binary("*", x.in(scope), scale)).over(scale));
  }

  private Formula fraction(int depth) {
    if (random.nextInt(4) == 0) {
      return roundedTo(depth);
    }
    Formula p = any(Kind.WHOLE, depth);
    if (inHelper) {
      return new Formula(
          p.atLeast(6) + " / 100",
          6,
          Kind.FRACTION,
          scope -> binary("/", p.in(scope), Exact.of(100)));
    }
    if (random.nextInt(5) == 0) {
      return atom(
          "bands[" + p.text() + (random.nextBoolean() ? "]" : "].v"),
          Kind.FRACTION,
          scope -> {
            double key = ((Exact) p.in(scope)).top().doubleValue();
            Undefined.when(key == 2, "has no cell");
            return Exact.of(
                BigDecimal.valueOf(key <= -3 ? 0.5 : key <= 1 ? -4 : key == 3 ? 7 : 1.25));
          });
    }
    if (random.nextInt(3) == 0) {
      Map<Object, String> cells =
          Map.of(Exact.of(0), "2.5", Exact.of(1), "-3", Exact.of(2), "0.125", Exact.of(7), "1");
      return atom(
          "cells[" + p.text() + "]",
          Kind.FRACTION,
          scope -> {
            String cell = cells.get(p.in(scope));
            Undefined.when(cell == null, "has no cell");
            return Exact.of(new BigDecimal(cell));
          });
    }
    Formula q = any(Kind.FRACTION, depth);
    boolean named = random.nextBoolean();
    return atom(
        named ? "helper(q = " + q.text() + ", p = " + p.text() + ")" : "helper(" + p.text() + ")",
        Kind.FRACTION,
        scope -> {
          Object second = named ? q.in(scope) : Exact.of(new BigDecimal("0.25"));
          Object first = p.in(scope);
          Undefined.when(compare(first, Exact.of(-1_000_000)) < 0, "must be at least");
          return helper.in(new Scope(Map.of("p", first, "q", second), scope.dice()));
        });
  }

  private Formula test(int depth) {
    int choice = random.nextInt(9);
    if (choice == 0) {
      Formula x = any(Kind.BOOL, depth);
      return new Formula("!" + x.atLeast(7), 7, Kind.BOOL, scope -> !(Boolean) x.in(scope));
    }
    if (choice == 1) {
      Formula percent = upTo(Kind.REAL, depth);
      return call(
          "happens", Kind.BOOL, List.of(percent), scope -> happens(percent.in(scope), scope));
    }
    Kind kind = choice < 5 ? Kind.BOOL : pick(List.of(Kind.WHOLE, Kind.FRACTION, Kind.REAL));
    List<Formula> sides = pair(kind, depth);
    Formula left = sides.get(0);
    Formula right = sides.get(1);
    String operator =
        pick(
            kind == Kind.BOOL
                ? List.of("&&", "||", "&&", "||", "==", "!=")
                : List.of("<", "<=", ">", ">=", "==", "!="));
    int level = Map.of("||", 1, "&&", 2, "==", 3, "!=", 3).getOrDefault(operator, 4);
    return new Formula(
        left.atLeast(level) + " " + operator + " " + right.atLeast(level + 1),
        level,
        Kind.BOOL,
        scope -> {
          Object first = left.as(kind, scope);
          if (level < 3) {
            return first.equals(level == 1) ? first : right.in(scope);
          }
          Object second = right.as(kind, scope);
          return Arithmetic.holds(
              operator,
              kind == Kind.BOOL ? (first.equals(second) ? 0 : 1) : compare(first, second));
        });
  }

  private static boolean happens(Object percent, Scope scope) {
    long drawn = scope.dice().nextLong() >>> 32;
    return percent instanceof Exact exact
        ? Exact.of(drawn * 100).over(Exact.of(1L << 32)).compare(exact) < 0
        : (double) drawn < real(percent) / 100 * 0x1p32;
  }

  private static Formula function(String name, Formula x) {
    return atom(
        name + "(" + x.text() + (name.equals("log") ? ", 3)" : ")"),
        Kind.REAL,
        scope -> Arithmetic.function(name, x.in(scope)));
  }

  private static Formula call(
      String name, Kind kind, List<Formula> operands, Function<Scope, Object> value) {
    return atom(
        name + "(" + String.join(", ", operands.stream().map(Formula::text).toList()) + ")",
        kind,
        value);
  }

  static Formula name(String name, Kind kind) {
    return atom(name, kind, scope -> scope.values().get(name));
  }

  static Formula atom(String text, Kind kind, Function<Scope, Object> value) {
    return new Formula(text, ATOM, kind, value);
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}

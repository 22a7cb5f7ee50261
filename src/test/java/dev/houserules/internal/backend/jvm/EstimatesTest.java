package dev.houserules.internal.backend.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.Engine;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.base.number.ShortestDecimal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the tiers that estimate to MVEL and to BigDecimal, on rounding edges and next to them. */
class EstimatesTest {
  private static final MathContext FIFTEEN_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);
  private static final String INPUTS = "a: int, n: int, x: decimal, y: decimal, z: decimal";

  /**
   * The inputs y and z add up to the value, to 15 digits or to 30, so each of these is on an edge
   * or by one.
   */
  private static final List<String> READINGS =
      List.of(
          "floor(value)",
          "ceil(value)",
          "round(value)",
          "trunc(value)",
          "value",
          "round(value, 2)",
          "value % 0.25",
          "float32(value)",
          "floor(value - y - z)",
          "ceil((value - y) * 1e12)",
          "floor(value / (y + z))",
          "if(value < y + z, 1, 0)",
          "if(value == y, 1, 0)",
          "value - y",
          "max(value, y) - y - z");

  @TempDir Path folder;
  private final Random random = new Random(1);

  interface Edges {
    double value(long a, int n, double x, double y, double z);

    double read(long a, int n, double x, double y, double z);
  }

  interface Growth {
    long f(long a, int n);
  }

  interface Rated {
    long f(long a, double x);
  }

  interface OfFloat {
    double f(float x);
  }

  @Test
  void randomFormulasAgreeWithMvelOnTheirEdgesAndNextToThem() {
    int calls = 0;
    long handedOver = 0;
    for (int i = 0; i < Integer.getInteger("estimates.rules", 30); i++) {
      String rules =
          """
          rules:
            value: {version: 1, inputs: {%1$s}, steps: {grown: {repeat: "abs(n) %% 40", start: %5$s, next: "%2$s"}}, formula: "%3$s"}
            read: {version: 1, inputs: {%1$s}, formula: "%4$s"}
          """
              .formatted(
                  INPUTS,
                  pick(
                      "grown * 1.05",
                      "grown + grown * x / 100",
                      "grown - a / 8",
                      "grown * 0.9 + n",
                      "grown - grown * 0.3",
                      "max(grown - 12.5, n / 3)"),
                  formula(3),
                  READINGS.get(i % READINGS.size()).replace("value", "value(...)"),
                  pick("x", "a", "n / 4"));
      RuleSet set = Sets.of(folder, rules);
      Edges bound = set.bind(Edges.class);
      Edges mvel = set.on(Engine.MVEL).bind(Edges.class);
      for (int call = 0; call < 40; call++) {
        long a = whole();
        int n = random.nextInt(4) == 0 ? random.nextInt(-20, 90) : random.nextInt(5);
        double x = decimal();
        BigDecimal value = exactly(set, a, n, x);
        double y = value.round(FIFTEEN_DIGITS).doubleValue();
        double z =
            random.nextBoolean() ? 0 : value.subtract(value.round(FIFTEEN_DIGITS)).doubleValue();
        assertThat(outcome(() -> bound.read(a, n, x, y, z)))
            .as("%s on a=%d n=%d x=%s y=%s z=%s", rules, a, n, x, y, z)
            .isEqualTo(outcome(() -> mvel.read(a, n, x, y, z)));
        calls++;
      }
      handedOver += set.fallbacks();
    }
    assertThat(handedOver).as("calls that MVEL took").isLessThan(calls / 2);
  }

  @ParameterizedTest
  @CsvSource({
    "1.5, 60, 90",
    "1.1, 3000, 300",
    "1.002, 1000000000, 365",
    "0.5, 1048576, 70",
    "1.28, 15625, 130"
  })
  void compoundGrowthIsExactAndStaysInBytecode(BigDecimal rate, long most, int days) {
    for (String base : List.of(rate.toString(), "(" + rate + " + a - a)")) {
      RuleSet set = rounded("a: int, n: int", "floor(a * " + base + " ^ n)");
      Growth bound = set.bind(Growth.class);
      for (int n = 0; n <= days; n++) {
        for (long a : new long[] {0, 1, most, most - 1, -most}) {
          assertThat(bound.f(a, n))
              .as("%d * %s ^ %d", a, base, n)
              .isEqualTo(floor(rate.pow(n).multiply(BigDecimal.valueOf(a))));
        }
      }
      assertThat(set.fallbacks()).as(base).isZero();
    }
  }

  @Test
  void aProductPastSixtyFourBitsIsDividedExactlyInBytecode() {
    RuleSet set = rounded("a: int, n: int", "floor(a * n / 100)");
    Growth bound = set.bind(Growth.class);
    for (int i = 0; i < 20_000; i++) {
      long a =
          random.nextLong(-9_000_000_000_000_000_000L, 9_000_000_000_000_000_000L) / 100 * 100
              + random.nextInt(-1, 2);
      int n = random.nextInt(101);
      long expected = floor(BigDecimal.valueOf(a).multiply(BigDecimal.valueOf(n, 2)));
      assertThat(bound.f(a, n)).as("%d * %d / 100", a, n).isEqualTo(expected);
      if (i % 20 == 0) {
        assertThat(set.on(Engine.BYTECODE).evaluate("f", Map.of("a", a, "n", n)).asLong())
            .isEqualTo(expected);
      }
    }
    assertThat(set.fallbacks()).isZero();
  }

  @Test
  void aRateThatTheHostComputedIsReadToFifteenDigitsInBytecode() {
    RuleSet set = rounded("a: int, x: decimal", "floor(a * x * 1.15)");
    Rated bound = set.bind(Rated.class);
    for (int i = 0; i < 20_000; i++) {
      long a = random.nextLong(1, 10_000_000);
      // The rate that would give a whole number, or a neighbour of it.
      double onEdge = random.nextLong(1, 50_000_000) / (a * 1.15);
      double x = onEdge + random.nextInt(-60, 61) * Math.ulp(onEdge);
      assertThat(bound.f(a, x))
          .as("%d * %s", a, x)
          .isEqualTo(
              floor(new BigDecimal(x, FIFTEEN_DIGITS).multiply(BigDecimal.valueOf(a * 115, 2))));
    }
    assertThat(set.fallbacks()).isZero();
  }

  @Test
  void aFloatIsReadAsItsShortestDecimalInBytecode() {
    RuleSet set = Sets.formula(folder, "x: decimal", "x / 7");
    OfFloat bound = set.bind(OfFloat.class);
    for (int i = 0; i < 15_000; i++) {
      float near =
          i % 3 == 0
              ? Math.scalb(1f, random.nextInt(-25, 40))
              : i % 3 == 1
                  ? random.nextInt(100_000) / 1000f + 1
                  : Math.scalb(1 + random.nextFloat(), random.nextInt(-25, 40));
      float x = (near + random.nextInt(-2, 3) * Math.ulp(near)) * (random.nextBoolean() ? 1 : -1);
      assertThat(bound.f(x))
          .as("%s", x)
          .isEqualTo(
              ShortestDecimal.ofFloat(x)
                  .divide(BigDecimal.valueOf(7), new MathContext(60))
                  .doubleValue());
    }
    assertThat(set.fallbacks()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "floor(a * (1.000000000001 ^ n)); 2000; 65536 bits",
        "floor(a * (1 + a / 1e9) ^ n); 3000; 65536 bits",
        "sum(floor(1.0001 ^ 2000 / 1.0003 ^ (1900 + k % 2)) for k in 1..n); 100; numbers of over 256 bits"
      })
  void anEstimateKeepsToTheLimitsOfTheFractionThatItStandsFor(String formula, int n, String limit) {
    Growth bound = rounded("a: int, n: int", formula).bind(Growth.class);

    assertThat(bound.f(1, 1)).isIn(0L, 1L);
    assertThatThrownBy(() -> bound.f(1, n))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining(limit);
  }

  @Test
  void aValueTooSmallForADoubleIsStillAboveZero() {
    Growth bound =
        rounded("a: int, n: int", "ceil((1 / a) ^ n) + ceil(0.001 ^ n)").bind(Growth.class);

    assertThat(bound.f(1000, 400)).isEqualTo(2);
  }

  private String formula(int depth) {
    if (depth == 0) {
      return pick(
          "a",
          "a",
          "x",
          "x",
          "n",
          "grown",
          "1.15",
          "100",
          "0.3",
          "7",
          "(1 / 3)",
          "1.5 ^ n",
          "1.002 ^ n",
          "1e19");
    }
    String left = formula(depth - 1);
    String right = formula(random.nextInt(depth));
    return pick(
            "(%s + %s)",
            "(%s - %s)",
            "(%s * %s)",
            "(%s * %s)",
            "(%s / (%s + n))",
            "(%s / 100)",
            "min(%s, %s)",
            "abs(%s)",
            "(%s) ^ 2",
            "(1 + %s / 100) ^ n",
            "if(%s > a, %s, x)",
            "sum(%s / K for K in 1..3)")
        .replace("K", "k" + depth)
        .formatted(left, right);
  }

  private long whole() {
    long round = random.nextInt(1, 10) * (long) Math.pow(10, random.nextInt(19));
    return (random.nextInt(4) == 0 ? random.nextInt(1000) : round + random.nextInt(-1, 2))
        * (random.nextInt(6) == 0 ? -1 : 1);
  }

  private double decimal() {
    double round = random.nextInt(1, 400) / Math.pow(10, random.nextInt(4));
    return switch (random.nextInt(6)) {
      case 0 -> random.nextDouble(-5, 5);
      case 1 -> random.nextDouble() * Math.pow(10, random.nextInt(-12, 20));
      case 2 -> round + random.nextInt(-60, 61) * Math.ulp(round);
      default -> round;
    };
  }

  /** 0 where the formula has no answer, or one past a double. */
  private static BigDecimal exactly(RuleSet set, long a, int n, double x) {
    try {
      String[] parts =
          (set.on(Engine.MVEL)
                      .evaluate("value", Map.of("a", a, "n", n, "x", x, "y", 0, "z", 0))
                      .exact()
                  + "/1")
              .split("/", -1);
      BigDecimal value =
          new BigDecimal(parts[0]).divide(new BigDecimal(parts[1]), new MathContext(60));
      return Double.isFinite(value.doubleValue()) ? value : BigDecimal.ZERO;
    } catch (RuleException none) {
      return BigDecimal.ZERO;
    }
  }

  private static Object outcome(Supplier<Double> call) {
    try {
      return call.get();
    } catch (RuleException e) {
      return e.getMessage();
    }
  }

  private RuleSet rounded(String inputs, String formula) {
    return Sets.of(
        folder,
        "rules: {f: {version: 1, returns: int, inputs: {%s}, formula: '%s'}}"
            .formatted(inputs, formula));
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }

  private static long floor(BigDecimal value) {
    return value.setScale(0, RoundingMode.FLOOR).longValueExact();
  }
}

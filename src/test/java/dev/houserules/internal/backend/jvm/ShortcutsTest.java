package dev.houserules.internal.backend.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Engine;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds each shortcut of generated code to BigDecimal, on the inputs that are hardest for it. */
class ShortcutsTest {
  private static final MathContext FIFTEEN_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);
  private static final MathContext PLENTY = new MathContext(200);
  private static final Map<String, RoundingMode> ROUNDINGS =
      new TreeMap<>(
          Map.of(
              "floor",
              RoundingMode.FLOOR,
              "ceil",
              RoundingMode.CEILING,
              "trunc",
              RoundingMode.DOWN,
              "round",
              RoundingMode.HALF_UP));

  @TempDir Path folder;
  private final Random random = new Random(1);

  interface OfLong {
    double f(long a);
  }

  interface Rounded {
    long f(long a);
  }

  interface OfLongs {
    double f(long a, long b);
  }

  interface OfDouble {
    double f(double x);
  }

  interface OfDoubles {
    double f(double x, double y);
  }

  @Test
  void roundsADivisionByAConstantAtTheEndsOfAnyRange() {
    for (int i = 0; i < 60; i++) {
      long divisor = Math.max(sized(63), 2);
      long high = sized(63);
      long low = random.nextBoolean() ? 0 : -sized(63);
      for (Map.Entry<String, RoundingMode> rounding : ROUNDINGS.entrySet()) {
        String rule =
            "rules: {f: {version: 1, returns: int, inputs: {a: {type: int, min: %d, max: %d}}, formula: %s(a / %d)}}"
                .formatted(low, high, rounding.getKey(), divisor);
        RuleSet set = Sets.of(folder, rule);
        for (long near :
            new long[] {
              low,
              high,
              0,
              low / divisor * divisor,
              high / divisor * divisor,
              high / divisor * divisor - divisor / 2
            }) {
          for (long step = -1; step <= 1; step++) {
            long a = Math.max(low, Math.min(high, near + step));
            assertThat(set.bind(Rounded.class).f(a))
                .as("%s on %d", rule, a)
                .isEqualTo(
                    BigDecimal.valueOf(a)
                        .divide(BigDecimal.valueOf(divisor), rounding.getValue())
                        .longValueExact());
          }
        }
        assertThat(set.fallbacks()).as(rule).isZero();
      }
    }
  }

  @Test
  void dividesByAConstantToTheNearestDouble() {
    for (int bits = 2; bits < 50; bits++) {
      long high = (1L << bits) - 1;
      long divisor = (1L << Math.max(48 - bits, 2)) - 1 - 2L * random.nextInt(2);
      OfLong bound =
          Sets.formula(
                  folder,
                  "a: {type: int, min: %d, max: %d}".formatted(-high, high),
                  "a / " + divisor)
              .bind(OfLong.class);
      for (int i = 0; i < 2_000; i++) {
        long a = random.nextLong(-high, high + 1);
        assertThat(bound.f(a)).as("%d / %d", a, divisor).isEqualTo((double) a / (double) divisor);
      }
    }
  }

  @Test
  void dividesTwoLongsToTheNearestDoubleWithTiesToEven() {
    RuleSet set = Sets.formula(folder, "a: int, b: {type: int, min: 1}", "a / b");
    OfLongs bound = set.bind(OfLongs.class);
    for (int i = 0; i < 30_000; i++) {
      long b = Math.max(sized(63), 1);
      long a = sized(63);
      if (i % 3 == 1) {
        // On a tie, or one away from it.
        long odd = random.nextInt(250) * 2L + 1;
        a = ((1L << 53) + sized(53) | 1) * odd + random.nextInt(3) - 1;
        b = odd << random.nextInt(54);
      } else if (i % 3 == 2) {
        // Close to a power of two, where the last place changes size.
        a = (b >> random.nextInt(8)) + random.nextInt(600) - 300;
      }
      a = random.nextBoolean() ? a : -a;
      assertThat(bound.f(a, b))
          .as("%d / %d", a, b)
          .isEqualTo(nearest(BigDecimal.valueOf(a), BigDecimal.valueOf(b)));
    }
    assertThat(set.fallbacks()).isZero();
  }

  @Test
  void readsADoubleToFifteenDigitsHoweverCloseToAShortDecimal() {
    OfDouble bound = Sets.formula(folder, "x: decimal", "x").bind(OfDouble.class);
    for (int i = 0; i < 40_000; i++) {
      double near =
          i % 4 == 0
              ? Math.pow(10, random.nextInt(26) - 9)
              : i % 4 == 1
                  ? Math.scalb(1.0, random.nextInt(90) - 35)
                  : sized(52) / Math.pow(10, random.nextInt(19));
      double x =
          (near + Math.ulp(near) * (random.nextInt(41) - 20)) * (random.nextBoolean() ? 1 : -1);
      assertThat(bound.f(x))
          .as("%s", x)
          .isEqualTo(nearest(new BigDecimal(x, FIFTEEN_DIGITS), BigDecimal.ONE));
    }
  }

  @Test
  void dividesTwoDoublesOfFifteenDigitsWithoutMvel() {
    RuleSet set = Sets.formula(folder, "x: decimal, y: decimal", "x / y");
    for (int i = 0; i < 5_000; i++) {
      double x = random.nextDouble(1e3, 1e6);
      double y = -random.nextDouble(1e3, 1e6);
      assertThat(set.bind(OfDoubles.class).f(x, y))
          .isEqualTo(set.on(Engine.BYTECODE).evaluate("f", Map.of("x", x, "y", y)).asDouble())
          .isEqualTo(nearest(new BigDecimal(x, FIFTEEN_DIGITS), new BigDecimal(y, FIFTEEN_DIGITS)));
    }
    assertThat(set.fallbacks()).isZero();
  }

  @Test
  void givesStrictMathsResultInsideATableAndPastBothItsEnds() {
    OfLong bound = Sets.formula(folder, "a: int", "exp(ln(a / 10 + 7) * 0.3)").bind(OfLong.class);
    OfLong signed = Sets.formula(folder, "a: int", "approx(10) ^ (a / 400)").bind(OfLong.class);
    for (long a = -69; a < 2_100; a++) {
      assertThat(bound.f(a)).isEqualTo(StrictMath.exp(StrictMath.log((a + 70) / 10.0) * 0.3));
      assertThat(signed.f(-a)).isEqualTo(StrictMath.pow(10, -a / 400.0));
    }
  }

  /** Not negative, and as likely to have one number of bits as another. */
  private long sized(int mostBits) {
    return random.nextLong() >>> (64 - 1 - random.nextInt(mostBits));
  }

  private static double nearest(BigDecimal top, BigDecimal bottom) {
    return Double.parseDouble(top.divide(bottom, PLENTY).toString()) + 0.0;
  }
}

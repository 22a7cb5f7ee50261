package dev.houserules.internal.base.number;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.houserules.Engine;
import dev.houserules.LiveRules;
import dev.houserules.RuleSet;
import dev.houserules.ServerFolder;
import dev.houserules.Sets;
import dev.houserules.tools.json.JsonObject;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("FloatingPointLiteralPrecision") // Those that Java 17 prints otherwise.
class ShortestDecimalTest {
  @TempDir Path folder;

  interface Floors {
    double f(float x);
  }

  interface Amounts {
    double f(long x);
  }

  /** Jackson has another algorithm, the Schubfach of Java 19. */
  private static void assertAgrees(float single, double wide) {
    if (Float.isFinite(single)) {
      assertThat(ShortestDecimal.ofFloat(single))
          .isEqualByComparingTo(new BigDecimal(NumberOutput.toString(single, true)));
    }
    if (Double.isFinite(wide)) {
      assertThat(ShortestDecimal.ofDouble(wide))
          .isEqualByComparingTo(new BigDecimal(NumberOutput.toString(wide, true)));
    }
  }

  @Test
  void itAgreesWithSchubfachOnPowersOfTwoAndOnRandomBits() {
    for (int power = -1075; power <= 1023; power++) {
      assertAgrees(Math.scalb(1f, power), -Math.scalb(1d, power));
    }
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 3000; i++) {
      assertAgrees(
          Float.intBitsToFloat(random.nextInt()), Double.longBitsToDouble(random.nextLong()));
    }
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aFloatInputIsItsShortestDecimal(Engine engine) {
    RuleSet set = Sets.formula(folder, "x: decimal", "floor(x * 100)").on(engine);
    assertThat(set.bind(Floors.class).f(1.15f)).isEqualTo(115);
    assertThat(set.bind(Floors.class).f(1e11f)).isEqualTo(1e13);
    assertThat(set.evaluate("f", Map.of("x", 1e11f)).asLong()).isEqualTo(10_000_000_000_000L);
  }

  @Test
  void soIsAFloatInAConfig() {
    new ServerFolder(folder).create();
    try (LiveRules live =
        LiveRules.open(
            Map.of("rules", folder.resolve("rules"), "use", "house", "params.hit.power", 1e11f))) {
      assertThat(live.current().evaluate("hit", Map.of("roll", 1)).asLong())
          .isEqualTo(100_000_000_000L);
    }
  }

  @Test
  void aDoubleIsWrittenWithItsFewestDigits() {
    assertThat(Sets.formula(folder, "", "approx(2e23)").evaluate("f", Map.of()).exact())
        .isEqualTo("2" + "0".repeat(23));
    assertThat(new JsonObject().with("mean", 2e23).script()).isEqualTo("{\"mean\":2.0E23}");
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aWholeResultTakenAsADoubleIsTheNearestOne(Engine engine) {
    RuleSet set = Sets.formula(folder, "x: int", "2 ^ 53 + x").on(engine);
    assertThat(set.bind(Amounts.class).f(1)).isEqualTo(0x1p53);
    assertThat(set.bind(Amounts.class).f(3)).isEqualTo(0x1p53 + 4);
    assertThat(set.evaluate("f", Map.of("x", 1)).asDouble()).isEqualTo(0x1p53);
    assertThat(set.evaluate("f", Map.of("x", 1)).asLong()).isEqualTo((1L << 53) + 1);
  }
}

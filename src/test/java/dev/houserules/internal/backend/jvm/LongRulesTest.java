package dev.houserules.internal.backend.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Engine;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A rule answers in bytecode at every length, on both sides of each limit on a generated method's
 * size.
 */
class LongRulesTest {
  private static final String HEAD = "rules:\n  f:\n    version: 1\n    inputs: {a: int}\n";

  @TempDir Path folder;

  interface Bound {
    double f(int a);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 200, 300, 450, 700, 1000, 2000})
  void hundredsOfCases(int size) {
    String cases = joined(size, "", i -> "      - {when: a < %d, then: a * %d}\n".formatted(i, i));

    assertGives("    formula:\n" + cases + "      - else: 0\n", 77, 77 * 78);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 200, 300, 450, 700, 1000})
  void hundredsOfTestsThatMustAllHold(int size) {
    assertGives("    formula: if(" + joined(size, "&&", i -> "a!=" + i) + ", 1, 2)\n", 77, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 200, 300, 450, 600})
  void aSumOfHundredsOfBranches(int size) {
    assertGives(
        "    formula: " + joined(size, "+", i -> "if(a>" + i + ",a,0)") + "\n", 77, 77 * 77);
  }

  @Test
  void aLadderOfAnyTestsOnOneNumberTakesTheFirstCaseThatHolds() {
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      String then = List.of("%d", "%d / 8", "a * %d").get(i % 3);
      String cases =
          joined(
              14,
              "",
              n ->
                  "      - {when: \"%s\", then: %s}\n"
                      .formatted(rung(random, 2), then.formatted(n - 3)));
      RuleSet set = Sets.of(folder, HEAD + "    formula:\n" + cases + "      - else: 99\n");
      for (int a = -25; a <= 25; a++) {
        assertThat(set.bind(Bound.class).f(a))
            .as("%s on %d", cases, a)
            .isEqualTo(set.on(Engine.MVEL).bind(Bound.class).f(a));
      }
      assertThat(set.fallbacks()).isZero();
    }
  }

  @Test
  void aTableOfDecimalsWithNoShortCommonDenominatorIsReadInBytecode() {
    assertGives(
        "    tables: {t: {rows: {1: 0.000123456789012345, 2: 98765.4321098765, 3: 1/7}}}\n    formula: t[a] * 2\n",
        2,
        197530.864219753);
  }

  @Test
  void aRepeatsDecimalsStayExactWhetherOrNotTheyShareAUnit() {
    String steps =
        "    steps:\n      r: {repeat: a, index: i, start: {hp: 100, gold: 1, x: 0.5, y: 0}, next: {hp: hp - 12.5 * i, gold: gold + gold * 0.5, x: y + 0.25, y: x / 5}}\n";

    assertGives(steps + "    formula: r.hp\n", 3, 25);
    assertGives(steps + "    formula: r.gold\n", 3, 3.375);
    assertGives(steps + "    formula: r.x + r.y\n", 3, 0.37);
  }

  private static String rung(Random random, int depth) {
    double constant = random.nextInt(-40, 41) / 2.0;
    return switch (random.nextInt(depth == 0 ? 4 : 7)) {
      case 0 -> "a == " + constant;
      case 1 -> "a " + (random.nextBoolean() ? "<" : "<=") + " " + (constant / 4 - 18);
      case 2 -> (constant / 4 + 18) + (random.nextBoolean() ? " < a" : " <= a");
      case 3 -> "!(a != " + (int) constant + ")";
      case 4, 5 -> "a >= %s && a < %s".formatted(constant, constant + 3);
      default -> "(" + rung(random, depth - 1) + ") || (" + rung(random, depth - 1) + ")";
    };
  }

  private void assertGives(String formula, int a, double expected) {
    RuleSet set = Sets.of(folder, HEAD + formula);
    assertThat(set.on(Engine.BYTECODE).evaluate("f", Map.of("a", a)).asDouble())
        .isEqualTo(expected);
    assertThat(set.bind(Bound.class).f(a)).isEqualTo(expected);
    assertThat(set.fallbacks()).isZero();
  }

  private static String joined(int size, String between, IntFunction<String> part) {
    return IntStream.range(0, size).mapToObj(part).collect(Collectors.joining(between));
  }
}

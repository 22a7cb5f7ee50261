package dev.houserules.internal.backend.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Engine;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rule answers at every length, on both sides of each limit on a generated method's size. */
class LongRulesTest {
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

  private void assertGives(String formula, int a, double expected) {
    RuleSet set = Sets.of(folder, "rules:\n  f:\n    version: 1\n    inputs: {a: int}\n" + formula);

    assertThat(set.on(Engine.BYTECODE).evaluate("f", Map.of("a", a)).asDouble())
        .isEqualTo(expected);
    assertThat(set.bind(Bound.class).f(a)).isEqualTo(expected);
  }

  private static String joined(int size, String between, IntFunction<String> part) {
    return IntStream.range(0, size).mapToObj(part).collect(Collectors.joining(between));
  }
}

package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Just below a limit both engines work; just past it the refusal names it. */
class LimitsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aFormulaMayHaveTenThousandCharacters(Engine engine) {
    String longest = "a" + "+a".repeat(4999);
    assertThat(at(Sets.formula(folder, "a: int", longest).on(engine), 2)).isEqualTo("10000");
    assertThatThrownBy(() -> Sets.formula(folder, "a: int", longest + "+a"))
        .hasMessageContaining("10000 characters");
  }

  @ParameterizedTest
  @EnumSource
  void aFormulaMayNestAHundredLevels(Engine engine) {
    String deepest = "abs(1 + ".repeat(100) + "a" + ")".repeat(100);
    assertThat(at(Sets.formula(folder, "a: int", deepest).on(engine), 2)).isEqualTo("102");
    assertThatThrownBy(() -> Sets.formula(folder, "a: int", "(" + deepest + ")"))
        .hasMessageContaining("100 levels");
  }

  @ParameterizedTest
  @EnumSource
  void aNumberMayHave65536Bits(Engine engine) {
    RuleSet set = Sets.formula(folder, "a: int", "2 ^ a").on(engine);
    assertThat(at(set, 65_535)).isEqualTo(BigInteger.TWO.pow(65_535).toString());
    assertThatThrownBy(() -> at(set, 65_536)).hasMessageContaining("65536 bits");
    assertThatThrownBy(() -> at(set, Integer.MAX_VALUE)).hasMessageContaining("65536 bits");
  }

  @ParameterizedTest
  @EnumSource
  void anEvaluationMayTakeAMillionSteps(Engine engine) {
    RuleSet set =
        Sets.of(
                folder,
                """
                rules:
                  one: {version: 1, formula: 1}
                  f: {version: 1, inputs: {a: int}, steps: {n: {repeat: a, start: 0, next: n + one()}}, formula: n}
                """)
            .on(engine);
    assertThat(at(set, 500_000)).isEqualTo("500000");
    assertThatThrownBy(() -> at(set, 500_001)).hasMessageContaining("1000000 steps");
  }

  @Test
  void callsThatDoubleAtEachLevelMeetTheStepLimit() {
    String chain =
        lines(40, i -> "  r%d: {version: 1, formula: r%d() + r%d()}".formatted(i, i + 1, i + 1));
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f: {version: 1, inputs: {a: int}, formula: a + r0()}\n  r40: {version: 1, formula: 1}\n"
                + chain);
    assertThatThrownBy(() -> at(set.on(Engine.BYTECODE), 1)).hasMessageContaining("1000000 steps");
  }

  @ParameterizedTest
  @EnumSource
  void aChainOfThousandsOfRulesNeedsNoLargeStack(Engine engine) {
    String chain =
        lines(
            2000, i -> "  r%d: {version: 1, inputs: [a], formula: r%d(a) + 1}".formatted(i, i + 1));
    RuleSet set =
        Sets.of(
            folder,
            "inputs: {a: int}\nrules:\n  f: {version: 1, inputs: [a], formula: r0(a)}\n  r2000: {version: 1, inputs: [a], formula: a}\n"
                + chain);
    assertThat(at(set.on(engine), 1)).isEqualTo("2001");
  }

  @ParameterizedTest
  @EnumSource
  void stepsThatBranchOnEachOtherDoNotMultiply(Engine engine) {
    String steps =
        lines(
            60,
            i ->
                "      s%d: if(a > %d, s%d + 1, if(a > -%d, s%d, 0))"
                    .formatted(i, i, i + 1, i, i + 1));
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f:\n    version: 1\n    inputs: {a: int}\n    formula: s0\n    steps:\n      s60: 0\n"
                + steps);
    assertThat(at(set.on(engine), 10)).isEqualTo("10");
  }

  @Test
  void compoundGrowthStaysExactUpToTheLimit() {
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f: {version: 1, inputs: {a: int}, steps: {s: {repeat: a, start: 1, next: s * 1.01 + 1 / 7}}, formula: s == 107 / 7 * 1.01 ^ a - 100 / 7}\n");
    assertThat(at(set, 5_000)).isEqualTo("true");
    assertThatThrownBy(() -> at(set, 20_000)).hasMessageContaining("65536 bits");
  }

  @ParameterizedTest
  @EnumSource
  void largeNumbersWeighMoreThanOrdinarySteps(Engine engine) {
    RuleSet set =
        Sets.of(
                folder,
"""
rules:
  large: {version: 1, inputs: {n: int}, formula: 2 ^ (63000 + n % 2)}
  f:
    version: 1
    inputs: {a: {type: int, min: 0}}
    steps:
      n:
        repeat: a
        start: 0
        next: n + if(large(n) > 0, 1, 0)
    formula: n
""")
            .on(engine);

    assertThat(at(set, 100)).isEqualTo("100");
    assertThatThrownBy(() -> at(set, 400_000))
        .hasMessageContaining("set.yaml:3:")
        .hasMessageContaining("steps with numbers of over 256 bits");
  }

  @Test
  void aWholeNumberMayDoubleUpToTheLimit() {
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f: {version: 1, inputs: {a: int}, steps: {n: {repeat: a, start: 1, next: n * 2}}, formula: n}\n");

    assertThat(at(set, 65_535)).isEqualTo(BigInteger.TWO.pow(65_535).toString());
    assertThatThrownBy(() -> at(set, 100_000)).hasMessageContaining("65536 bits");
  }

  @Test
  void aCallThatMeetsALargeNumberKeepsItsDice() {
    RuleSet small =
        Sets.formula(folder, "a: int", "random(1, 1000) * 1000 + a - a + random(0, 999)");
    RuleSet large =
        Sets.formula(
            folder, "a: int", "random(1, 1000) * 1000 + 9 ^ abs(a) - 9 ^ abs(a) + random(0, 999)");

    assertThat(large.evaluate("f", Map.of("a", 500), new SplittableRandom(1)).text())
        .isEqualTo(small.evaluate("f", Map.of("a", 500), new SplittableRandom(1)).text());
  }

  @ParameterizedTest
  @EnumSource
  void aRuleMayOutgrowAJavaMethod(Engine engine) {
    String steps = lines(12, i -> "      s%d: a%s".formatted(i, " + a / 3".repeat(600)));
    String sum = lines(12, i -> "      + s" + i);
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f:\n    version: 1\n    inputs: {a: int}\n    formula: 0\n"
                + sum
                + "    steps:\n"
                + steps);

    assertThat(at(set.on(engine), 2)).isEqualTo(String.valueOf(12 * (2 + 400)));
  }

  @ParameterizedTest
  @EnumSource
  void aFormulaMayChainHundredsOfTests(Engine engine) {
    String tests = lines(900, i -> "a>%d?%d:".formatted(900 - i, i)).replace("\n", "");

    assertThat(at(Sets.formula(folder, "a: int", tests + "0").on(engine), 101)).isEqualTo("800");
  }

  @Test
  void stepsMayNotBuildOnEachOtherWithoutEnd() {
    String steps = lines(16_000, i -> "      s%d: s%d + 1".formatted(i, i + 1));

    assertThatThrownBy(
            () ->
                Sets.of(
                    folder,
                    "rules:\n  f:\n    version: 1\n    formula: s0\n    steps:\n      s16000: 0\n"
                        + steps))
        .hasMessageContaining("30000 levels");
  }

  @Test
  void checkingStopsAfterHundredsOfErrors() {
    String rules = lines(600, i -> "  r%d: {version: 1, formula: q}".formatted(i));

    assertThatThrownBy(() -> Sets.of(folder, "rules:\n" + rules))
        .hasMessageContaining("set.yaml:502:")
        .hasMessageContaining("checking stops here, after 500 errors")
        .hasMessageNotContaining("set.yaml:503:");
  }

  @Test
  void aliasesAndExponentsCannotMultiplyAFilesText() {
    String aliases = "k: &k " + "a".repeat(10_000) + "\n" + lines(101, i -> "k%d: *k".formatted(i));

    assertThatThrownBy(() -> Sets.of(folder, aliases))
        .hasMessageContaining("set.yaml:103:7: error: aliases expand past the limit of 1000000");
    assertThatThrownBy(() -> Sets.formula(folder, "", "1e19000 + ".repeat(60) + "1"))
        .hasMessageContaining("exponents expand past the limit");
  }

  @Test
  void aFileMayHaveFourMebibytes() {
    String rule = "rules: {f: {version: 1, inputs: {a: int}, formula: a}}\n";
    String longest = rule + "#".repeat(4 * 1024 * 1024 - "format: 1\n".length() - rule.length());

    assertThat(at(Sets.of(folder, longest), 2)).isEqualTo("2");
    assertThatThrownBy(() -> Sets.of(folder, longest + "#")).hasMessageContaining("4 MiB");
  }

  @Test
  void aliasesCannotMultiplyAFile() {
    String bomb = lines(30, i -> "k%d: &k%d [*k%d, *k%d]".formatted(i + 1, i + 1, i, i));
    assertThatThrownBy(() -> Sets.of(folder, "k0: &k0 [x]\n" + bomb))
        .hasMessageContaining("aliases expand past the limit");
  }

  private static String at(RuleSet set, int a) {
    return set.evaluate("f", Map.of("a", a)).text();
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}

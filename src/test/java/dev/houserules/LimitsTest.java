package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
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

  @Test
  void aFileMayHaveFourMebibytes() {
    assertThatThrownBy(() -> Sets.of(folder, "# comment\n".repeat(420_000)))
        .hasMessageContaining("4 MiB");
  }

  @Test
  void aliasesCannotMultiplyAFile() {
    String bomb = lines(30, i -> "k%d: &k%d [*k%d, *k%d]".formatted(i + 1, i + 1, i, i));
    assertThatThrownBy(() -> Sets.of(folder, "k0: &k0 [x]\n" + bomb))
        .hasMessageContaining("aliases expand past the limit");
  }

  @Test
  void aSetsNameCannotLeaveTheFolder() {
    Sets.write(folder.resolve("outside/set.yaml"), "format: 1\n");
    Path rules = folder.resolve("rules");
    assertThatThrownBy(() -> Sets.of(rules, "extends: ../outside\n"))
        .hasMessageContaining("no set '../outside'");
    assertThatThrownBy(() -> RuleBook.load(rules).set("../outside"))
        .hasMessageContaining("no set '../outside'");
  }

  private static String at(RuleSet set, int a) {
    return set.evaluate("f", Map.of("a", a)).text();
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}

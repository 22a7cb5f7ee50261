package dev.houserules.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.Engine;
import dev.houserules.LiveRules;
import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EdgesTest {
  interface Curve {
    long f(long n);
  }

  @TempDir Path folder;

  static List<EdgeCase> cases() {
    return EdgeCase.ALL;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void anEdgeGivesTheMathematicalAnswerAndANearMissStaysOne(EdgeCase edge) {
    RuleSet set = Sets.of(folder, edge.yaml());
    Curve bound = set.bind(Curve.class);
    for (long n : edge.inputs()) {
      Map<String, Long> inputs = Map.of("n", n);
      assertThat(
              List.of(
                  set.on(Engine.MVEL).evaluate("f", inputs).asLong(),
                  set.on(Engine.BYTECODE).evaluate("f", inputs).asLong(),
                  bound.f(n),
                  set.odds("rolled", inputs).outcomes().get(0).value().asLong()))
          .as("at %d", n)
          .containsOnly(edge.expected(n));
    }
    long n = edge.edge().applyAsLong(edge.edges());
    assertThat(set.explain("f", Map.of("n", n)).toString())
        .startsWith("f: " + edge.expected(n) + "\n");
    assertThat(set.fallbacks()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    floor(10 ^ 12 * sqrt(2))              | 1414213562373
    10 ^ 12 * sqrt(2)                     | 1414213562373.095
    round(2 ^ 50 * sqrt(1))               | 1125899906842624
    ceil(exp(-40))                        | 1
    floor(1 - exp(-30))                   | 0
    sqrt(10 ^ 12 + 1) > 10 ^ 6            | true
    sin(pi()) == 0                        | true
    sin(1e-20) > 0                        | true
    clamp(3, 115, sqrt(10000) * 1.15)     | 115
    floor(approx(1000) ^ (1/3))           | 9
    floor(approx(sqrt(10000)) * 1.15)     | 114
    floor(max(approx(1), sqrt(10000)) * 1.15) | 114
    floor(float32(100) * 1.15)            | 114
    approx(0.1) + 0.2 == 0.3              | false
    (approx(0.1) + 0.2 - 0.3) * 2 ^ 54    | 1
    10 ^ 15 / 3                           | 333333333333333.333
    -(10 ^ 11) - 1 / 8                    | -100000000000.125
    10 ^ 10 + 1 / 8                       | 10000000000.1
    """)
  void aFormulaGives(String formula, String text) {
    RuleSet set = Sets.formula(folder, "", formula);
    for (Engine engine : Engine.values()) {
      assertThat(set.on(engine).evaluate("f", Map.of()).text()).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    2 ^ (ceil(exp(-n)) - 1) | must give a whole number, but its exponent is -1
    log(n, n / 1000)        | a logarithm in base 1 does not exist
    log(n, 1000 - n)        | a logarithm in base 0 does not exist
    log(-n, 2)              | the logarithm of -1000 does not exist
    float32(n ^ 13)         | past the largest 32-bit float
    round(1 / 3, n * n)     | 65536 bits
    """)
  void aFormulaWithNoAnswerSaysWhy(String formula, String message) {
    RuleSet set = Sets.formula(folder, "n: int", formula);
    for (Engine engine : Engine.values()) {
      assertThatThrownBy(() -> set.on(engine).evaluate("f", Map.of("n", 1000)))
          .hasMessageContaining(message);
    }
  }

  @Test
  void aCalledRuleTakesAValueOnItsBoundAndKnowsItsKind() {
    RuleSet set =
        Sets.of(
            folder,
            """
    rules:
      down: {version: 1, inputs: {x: {type: decimal, max: 110}}, formula: floor(x)}
      f: {version: 1, formula: down(sqrt(10000) * 1.1) + down(sqrt(10000) * 0.58) + down(approx(100) * 0.58)}
    """);
    for (Engine engine : Engine.values()) {
      assertThat(set.on(engine).evaluate("f", Map.of()).asInt()).isEqualTo(110 + 58 + 57);
    }
  }

  @Test
  void anExplanationShowsTheValueThatWasRounded() {
    RuleSet set = Sets.formula(folder, "n: int", "floor(sqrt(n) * 1.15) + round(sqrt(n) * 0.575)");
    assertThat(set.explain("f", Map.of("n", 10000)).toString())
        .contains("115 is already whole", "57.5 rounded")
        .doesNotContain("999");
  }

  @Test
  void equalOutcomesMergeHoweverTheyCameAbout() {
    assertThat(
            Sets.formula(folder, "", "if(happens(50), approx(2), sqrt(4))")
                .odds("f", Map.of())
                .outcomes())
        .hasSize(1);
  }

  @Test
  void aSetsOwnNamesKeepTheirMeaning() {
    RuleSet set =
        Sets.of(
            folder,
            """
    rules:
      log: {version: 1, inputs: {a: int, b: int}, formula: a + b}
      pi: {version: 1, formula: 3}
      round: {version: 1, inputs: {a: int, b: int}, formula: a * b}
      f: {version: 1, inputs: {sin: int}, params: {cos: 5}, formula: "log(8, 2) + pi() + round(2, 3) + sin + cos"}
    """);
    assertThat(set.evaluate("f", Map.of("sin", 100)).asInt()).isEqualTo(124);
  }

  @Test
  void storedExamplesOfARoundingErrorDoNotStopAServer() {
    Sets.of(
        folder.resolve("rules"),
        """
    rules:
      level: {version: 1, inputs: {xp: int}, formula: floor(xp ^ (1/3)), examples: [{given: {xp: 1000}, expect: 9}]}
      half: {version: 1, inputs: {x: int}, formula: x / 2, examples: [{given: {x: 1234567890123457}, expect: 617283945062000}]}
    """);
    Path config = Sets.write(folder.resolve("houserules.yaml"), "use: test\n");
    try (LiveRules live = LiveRules.open(config)) {
      assertThat(live.current().evaluate("level", Map.of("xp", 1000)).asInt()).isEqualTo(10);
    }
    assertThat(RuleBook.checkConfig(config).diagnostics())
        .singleElement()
        .asString()
        .contains("warning: this example of 'level' expects 9, but gets 10", "approx");
  }
}

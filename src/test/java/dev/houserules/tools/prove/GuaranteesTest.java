package dev.houserules.tools.prove;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.LiveRules;
import dev.houserules.RuleBook;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuaranteesTest {
  @TempDir Path folder;

  private void base(String formula, String guarantees) {
    Sets.write(
        folder.resolve("rules/base/set.yaml"),
        """
        format: 1
        rules:
          f:
            version: 1
            inputs: {x: {type: int, min: 0, typical: 1..9}, items: {type: list, default: [1]}}
            params: {cap: 100}
            steps: {die: 'random(1, 6)', total: sum(items)}
            formula: "%s"
            guarantees: {%s}
        """
            .formatted(formula, guarantees));
  }

  private void mod(String name, String parents, String override) {
    Sets.write(
        folder.resolve("rules/" + name + "/set.yaml"),
        "format: 1\nextends: " + parents + "\noverrides: {f: {version: 1, " + override + "}}\n");
  }

  private Run run(String words) {
    return Run.of(
        Stream.concat(
                Stream.of(words.split(" ")),
                Stream.of("--rules", folder.resolve("rules").toString()))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      min(x, cap)              ; result <= cap                          ; 0 ; 1 proved
      x                        ; result < 5000                          ; 1 ; with x=5000, it gives 5000
      1 / (x - 77) ^ 2         ; result > 0                             ; 1 ; with x=77, it fails: division by zero
      1 / (x - 77) ^ 2         ; x == 77 || result > 0                  ; 0 ; 1 proved
      x % 50                   ; {never_falls_with: x, when: x < 50}    ; 0 ; 1 proved
      x % 50                   ; {never_falls_with: x, when: x <= 50}   ; 1 ; with x=50, it gives 0
      0 - x                    ; {never_rises_with: x}                  ; 0 ; 1 proved
      x + die                  ; {never_falls_with: x}                  ; 0 ; 1 proved
      if(x > 20, die, 0) - die ; x <= 20 || result == 0                 ; 0 ; 1 proved
      die - random(1, 6)       ; x < 20 || result < 5                   ; 1 ; with x=20 --seed
      if(happens(x), 1, 0)     ; x < 100 || result == 1                 ; 0 ; 1 proved
      if(happens(x), 1, 0)     ; x < 99 || result == 1                  ; 1 ; with x=99 --seed
      die * random(1, 10 ^ 9)  ; result != 999999937                    ; 1 ; it gives 999999937
      if(happens(1e-6), 1, 0)  ; result == 0                            ; 1 ; it gives 1
      floor(sqrt(x * x))       ; result == x                            ; 0 ; open
      sqrt(x)                  ; result < 20                            ; 1 ; with x=400, it gives 20
      sum(1 for i in 1..x)     ; result < 1000                          ; 0 ; can be too long
      sum(1 for i in 1..x)     ; x > 30 || result == x                  ; 0 ; 1 proved
      total                    ; result != 12                           ; 1 ; it gives 12
      count(items)             ; result < 1000                          ; 0 ; can be too long
      """)
  void aGuaranteeGetsItsVerdict(String formula, String guarantee, int status, String told) {
    base(formula, "g: " + guarantee);
    Run prove = run("prove base");
    assertThat(prove.out()).as(prove.err()).contains(told);
    assertThat(prove.status()).isEqualTo(status);
  }

  @Test
  void aSetsOwnGuaranteeIsAnErrorAndAnInheritedOneAWarningUntilItIsWaived() {
    base("min(x, cap)", "small: result < 9");
    assertThat(run("check base").err())
        .contains("error", "rule 'f' breaks its guarantee 'small': x=9 gives 9");
    Path config = Sets.write(folder.resolve("server.yaml"), "rules: rules\nuse: base\n");
    assertThatThrownBy(() -> LiveRules.open(config)).hasMessageContaining("breaks its guarantee");
    base("min(x, cap)", "small: result <= 100");
    mod("big", "base", "formula: parent() * 50");
    assertThat(run("check big").status()).isZero();
    assertThat(run("check big").err()).contains("x=3 gives 150", "'small: true'");
    assertThat(run("release big").status()).isZero();
    assertThat(run("check big@1").status()).isZero();
    assertThat(run("prove big@1 --format json").out())
        .contains("\"claim\": \"small\"", "\"verdict\": \"refuted\"", "\"x\": 3");
    mod("waived", "big", "guarantees: {small: true}");
    assertThat(run("check waived").err()).doesNotContain("guarantee");
  }

  @Test
  void guaranteesStackSurviveAReleaseAndLeaveTheFingerprintAlone() {
    base("min(x, cap)", "");
    String before = RuleBook.load(folder.resolve("rules")).set("base").fingerprint();
    base("min(x, cap)", "rises: {never_falls_with: x, when: x > 1}");
    assertThat(RuleBook.load(folder.resolve("rules")).set("base").fingerprint()).isEqualTo(before);
    mod("one", "base", "guarantees: {low: result >= 0}");
    mod("two", "base", "guarantees: {high: result <= cap}");
    mod("both", "[one, two]", "params: {cap: 7}");
    run("release both");
    assertThat(run("show both@1 f").out())
        .contains(
            "rises: never falls with x, when x > 1", "low: result >= 0", "high: result <= cap");
    mod("two", "base", "guarantees: {low: result >= -1}");
    assertThat(run("check both").err()).contains("set guarantee 'low' of rule 'f' differently");
  }

  @Test
  void aMistakeInAGuaranteeNamesItsFix() {
    base(
        "x",
        "a: result, b: {never_rises_with: xx}, c: {when: x > 0}, d: reslut > 0, e: {never_rises_with: items}");
    assertThat(run("check base").err())
        .contains(
            "a guarantee needs a test",
            "has no input 'xx'",
            "needs either 'never_rises_with'",
            "did you mean 'result'",
            "cannot grow");
  }

  @Test
  void compareFindsAChangeOffTheGridAndTellsItInEveryFormat() throws IOException {
    base("min(x, cap)", "");
    mod("wrong", "base", "formula: 'if(x == 4321, 0, min(cap, x))'");
    Run text = run("compare base wrong --fail-on-change");
    assertThat(text.out())
        .contains("No change over", "never goes up", "It goes down from 100 to 0 with x=4321.");
    assertThat(text.status()).isEqualTo(1);
    assertThat(run("compare base wrong --format json").out())
        .contains("\"verdict\": \"b_never_above\"", "\"up\": null", "\"x\": 4321");
    assertThat(
            run("compare base wrong --format markdown --lang fr --html " + folder.resolve("r.html"))
                .out())
        .contains("Il baisse de 100 à 0 avec x = 4321.");
    assertThat(Files.readString(folder.resolve("r.html"))).contains("le résultat ne monte jamais");
    assertThat(run("compare base wrong f x=1..5 --fail-on-change").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      min(x, cap) ; formula: x - max(x - cap, 0)    ; same
      min(x, cap) ; params: {cap: 200}              ; b_never_below
      min(x, cap) ; formula: 5                      ; both_ways
      min(x, cap) ; inputs: {x: {max: 1000}}        ; both_ways
      x           ; formula: x + 0 / (x - 50)       ; both_ways
      x + die     ; formula: die + x                ; same
      x + die     ; formula: x + max(die, 2)        ; b_never_below
      x + die     ; formula: x + 7 - die            ; open
      sqrt(x)     ; formula: x ^ 0.5                ; open
      """)
  void compareSettlesARuleForEveryInput(String formula, String override, String verdict) {
    base(formula, "");
    Sets.write(
        folder.resolve("rules/b/set.yaml"),
        "format: 1\nextends: base\noverrides:\n  f:\n    version: 1\n    " + override + "\n");
    Run compare = run("compare base b --prove --format json");
    assertThat(compare.out()).as(compare.err()).contains("\"verdict\": \"" + verdict + "\"");
  }
}

package dev.houserules.tools.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys that shape a calculator: group, same_as, result_of, warnings and sheets. */
class SheetKeysTest {
  private static final String BASE =
      """
      format: 1
      site: {sheets: [both]}
      inputs:
        level: {type: int, description: The hero's.}
      rules:
        limit: {version: 1, returns: int, formula: 99}
        power:
          version: 1
          inputs: {level: , x: int}
          params: {bonus: 1}
          formula: level + x + bonus
          warnings:
            guess: A guess.
            high: {when: level > limit(), text: {en: Too high., fr: Trop haut.}}
        both:
          version: 1
          inputs:
            level: {group: You}
            rank: {type: int, same_as: level}
            x: {type: int, result_of: power}
          results:
            all: {group: Totals, formula: "power(level, x) + rank"}
        wall:
          version: 1
          inputs: {level: {description: The wall's.}}
          formula: level
      """;

  @TempDir Path rules;

  @BeforeEach
  void write() {
    Sets.write(rules.resolve("base/set.yaml"), BASE);
  }

  private Run run(String command) {
    return Run.of(
        Stream.concat(Stream.of(command.split(" ", -1)), Stream.of("--rules", rules.toString()))
            .toArray(String[]::new));
  }

  private SetLoader loader() {
    return Sets.loader(rules);
  }

  private String page(String set, String path) {
    return new PlayersSite(SetAncestry.load(set, loader()), "en").file(path);
  }

  @Test
  void onlyInputsThatMeanTheSameShareAFigure() {
    LoadedSet set = loader().load("base");
    FigureNames names = new FigureNames(set.text());
    assertThat(Stream.of("power", "both", "wall"))
        .flatMap(
            rule ->
                set.rule(rule).checked().inputs().stream()
                    .map(input -> names.of(rule, input))
                    .toList())
        .containsExactly("level", "power.x", "level", "level", "both.x", "wall.level");
  }

  @Test
  void aReleaseKeepsThemAll() {
    assertThat(run("release base").status()).isZero();
    assertThat(page("base@1", "en/both.html"))
        .contains(
            "<legend>You</legend>",
            ">Totals</th>",
            "A guess.",
            "<a href=\"power.html\">power</a></span>")
        .containsPattern("name=\"rank\"[^>]*data-figure=\"level\"");
    assertThat(page("base@1", "fr/power.html")).contains("data-inputs=\"level\" hidden>Trop haut.");
    assertThat(page("base@1", "index.html")).contains("first-sheets");
  }

  @Test
  void theyNeedNoNewVersionAndAreInNoFingerprint() {
    String bare =
        BASE.replaceAll(
            "(?m)^.*(warnings|guess|high):.*\n|group: \\w+,?|, (same_as|result_of): \\w+", "");
    Sets.write(rules.resolve("base/set.yaml"), bare);
    assertThat(run("release base").status()).isZero();
    write();
    assertThat(run("check base").err()).isEmpty();
    assertThat(loader().load("base").fingerprint())
        .isEqualTo(loader().load("base@1").fingerprint());
  }

  @Test
  void anOverrideRewordsOrWithdrawsAWarning() {
    Sets.write(
        rules.resolve("mine/set.yaml"),
        """
        format: 1
        extends: base
        overrides:
          power: {version: 1, warnings: {guess: , high: Past the cap.}}
        """);
    assertThat(page("mine", "en/power.html"))
        .doesNotContain("A guess.")
        .contains("data-inputs=\"level\" hidden>Past the cap.");
    assertThat(page("mine", "index.html")).contains("first-sheets");
  }

  @Test
  void aWarningThatCallsAnotherRuleDoesNotStopASearch() {
    Run run = run("solve base power level=1 x=1 --for bonus=1..9 --until result>=5");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          same_as: level   | same_as: levle     | did you mean 'level'?
          type: int, same  | type: decimal, same | 'rank' is decimal, but 'level' is int
          result_of: power | result_of: both    | 'both' is neither a rule with a formula nor RULE.RESULT
          level > limit()  | level + 1          | 'when'
          level > limit()  | levl > 1           | did you mean 'level'?
          ", text: {en: Too high., fr: Trop haut.}" | "" | warning 'high' has no 'text'
          sheets: [both]   | sheets: [bothh]    | there is no rule 'bothh' to put first on the site
          """)
  void aSlipIsToldAtItsLine(String right, String wrong, String told) {
    Sets.write(rules.resolve("base/set.yaml"), BASE.replace(right, wrong));
    assertThat(run("check base").err()).contains(told).containsPattern("set.yaml:\\d+");
  }
}

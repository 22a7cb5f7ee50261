package dev.houserules.internal.front.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.Diagnostic;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pastes a formula, follows each fix to the letter, and looks at the numbers that come out. */
class PastedFormulaTest {
  private static final List<String> VALUES = List.of("2.5", "-2.5", "3.5", "-7.26", "7.21");
  private static final String INPUTS =
      "x: {type: decimal, default: 0}, all: {type: list, default: [1, 2, 6]}";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvFileSource(resources = "/pasted-formulas.txt", delimiter = '|')
  void aMendedFormulaGivesWhatItsToolGave(String tool, String pasted, String results) {
    RuleSet set = mended(tool, pasted);
    String[] expected = results.split(" ", -1);
    for (int i = 0; i < VALUES.size(); i++) {
      double value = Double.parseDouble(expected[i]);
      assertThat(set.evaluate("f", Map.of("x", VALUES.get(i))).asDouble())
          .as("%s at %s", pasted, VALUES.get(i))
          .isCloseTo(value, within(Math.abs(value) * 1e-11));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Excel      | RAND()                       | 0 | 1
          JavaScript | Math.random()                | 0 | 1
          JavaScript | Math.floor(Math.random() * 6) | 0 | 5
          PHP        | mt_rand()                    | 0 | 2147483647
          PHP        | mt_rand(-1, 4)               | -1 | 4
          Excel      | ALEA.ENTRE.BORNES(1;6)       | 1 | 6
          """)
  void mendedDiceCoverTheirToolsRange(String tool, String pasted, double low, double high) {
    RuleSet set = mended(tool, pasted);
    DoubleSummaryStatistics rolls =
        LongStream.range(0, 400)
            .mapToDouble(seed -> set.evaluate("f", Map.of(), seed).asDouble())
            .summaryStatistics();
    double near = (high - low) / 15;
    assertThat(rolls.getMin()).isBetween(low, low + near);
    assertThat(rolls.getMax()).isBetween(high - near, high);
    assertThat(rolls.getAverage()).isCloseTo((low + high) / 2, within(near));
  }

  @Test
  void aListIsSummedAndAveraged() {
    assertThat(mended("Excel", "SUM(all) / AVERAGE(all)").evaluate("f", Map.of()).asInt())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          LOG(x)               | log10(x) if it comes from Excel, or with ln(x) if it comes from PHP
          20k                  | write 20000, or 20 * k
          1.5M                 | write 1500000,
          ½x                   | write ½ * x
          e ^ x                | replace e ^ x with exp(x)
          ROUNDUP(RAND(), 0)   | if RAND() rolls dice, make it a step
          Math.floor(x % 2)    | a - b * trunc(a / b)
          $x % 2               | a - b * trunc(a / b)
          Math.abs(x / 2)      | where Java divided whole numbers
          =-x^2                | (-a) ^ b
          ARRONDI(x * 1,5)     | if the comma is part of a number, write 1.5
          2x + 1               | write 2 * x
          x * pi               | write pi()
          round(x, 2, 1)       | its form is round(x, digits)
          florr(x)             | did you mean 'floor'?
          """)
  void theFixSaysWhatToWriteAndWhatElseDiffers(String pasted, String words) {
    assertThat(mistakes(pasted).get(0).fix()).contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "asin",
        "acos",
        "cot",
        "sqr",
        "log3",
        "exp2",
        "sind",
        "bound",
        "SUMIF",
        "Math.atan"
      })
  void noNearNameIsOfferedForAnotherFunction(String name) {
    assertThat(mistakes(name + "(x)").get(0).fix()).startsWith("the functions are ");
  }

  @Test
  void twoRemaindersAreNoPlaceholder() {
    assertThat(Sets.formula(folder, INPUTS, "17 %x% 3").evaluate("f", Map.of("x", 10)).asInt())
        .isEqualTo(1);
  }

  @Test
  void adviceNamesARuleThatHidesTheFunctionAdvised() {
    String rules = "rules: {log: {version: 1, formula: 1}, f: {version: 1, formula: log2(8)}}";
    assertThat(
            catchThrowableOfType(RuleException.class, () -> Sets.of(folder, rules)).diagnostics())
        .extracting(Diagnostic::fix)
        .containsExactly(
            "replace log2(8) with log(8, 2); first rename the rule 'log', which hides that function");
  }

  private List<Diagnostic> mistakes(String formula) {
    RuleException refusal =
        catchThrowableOfType(RuleException.class, () -> Sets.formula(folder, INPUTS, formula));
    return refusal == null
        ? List.of()
        : refusal.diagnostics().stream().filter(Diagnostic::isError).toList();
  }

  private RuleSet mended(String tool, String pasted) {
    String formula = pasted;
    for (int round = 0; round < 12; round++) {
      List<Diagnostic> mistakes = mistakes(formula);
      if (mistakes.isEmpty()) {
        break;
      }
      formula = applied(mistakes.get(0).fix().split("; (?=[a-z])", -1)[0], tool, formula);
    }
    assertThat(formula).isNotEqualTo(pasted);
    return Sets.formula(folder, INPUTS, formula);
  }

  private static String applied(String fix, String tool, String formula) {
    if (fix.startsWith("write ")) {
      return fix.substring("write ".length());
    }
    assertThat(fix).as(formula).startsWith("replace ");
    String[] parts = fix.substring("replace ".length()).split("(, or)? with ", -1);
    String ours =
        Stream.of(parts)
            .skip(1)
            .map(reading -> reading.split(" if it comes from ", -1))
            .filter(
                reading ->
                    reading.length == 1 || List.of(reading[1].split(" or ", -1)).contains(tool))
            .findFirst()
            .orElseThrow()[0];
    return formula.replaceFirst("(?<![\\w.])\\Q" + parts[0] + "\\E(?!\\w)", ours);
  }
}

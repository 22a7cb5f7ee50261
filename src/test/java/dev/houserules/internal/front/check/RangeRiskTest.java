package dev.houserules.internal.front.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Diagnostic;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangeRiskTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    86400 | floor(x * 0.9999 ^ n)                        | from about an exponent of 4933
    86400 | x * 0.9999 ^ (-n)                            | approx
    86400 | 2 ^ n                                        | from about an exponent of 65537
    86400 | {repeat: n, start: x, next: s * 0.9999}      | from about 4933 rounds
    86400 | {repeat: n, start: x, next: s - s / 10000}   | from about 4933 rounds
    1000  | exp(n)                                       | largest approximate value
    2000  | approx(1.5) ^ n                              | largest approximate value
    10    | 1 / (1 + x ^ 3)                              | can be zero
    10    | round(x * 1,5)                               | decimal comma
    10    | floor(ln(x) / ln(1.01))                      | write log(x, base)
    10    | floor((ln(x) - ln(100)) / ln(0.99))          | write log(x, base)
    10    | ln(x) / ln(1.1) + ln(x) / ln(approx(1.01))   |
    10    | floor(log(x, 1.01)) + x / ln(1.01)           |
    4900  | floor(x * 0.9999 ^ n)                        |
    86400 | floor(x * approx(0.9999) ^ n)                |
    86400 | 1 ^ n + 0.9999 ^ min(n, 100)                 |
    86400 | {repeat: n, start: x, next: floor(s * 0.99)} |
    86400 | {repeat: n, start: x, next: s + 0.9999}      |
    10    | 1 / (1 + x ^ 1.5)                            |
    10    | 1 / (1 + x ^ (1/3)) + 1 / (2 + sin(x))       |
    """)
  void aDeclaredRangeWithNoSureAnswerIsWarnedOf(int max, String step, String warning) {
    List<Diagnostic> warnings =
        Sets.of(
                folder,
                """
    rules:
      f:
        version: 1
        inputs: {x: decimal, n: {type: int, min: 0, max: %d}}
        steps:
          s: %s
        formula: s
    """
                    .formatted(max, step))
            .warnings();
    if (warning == null) {
      assertThat(warnings).isEmpty();
    } else {
      assertThat(warnings).singleElement().asString().contains(warning);
    }
  }
}

package dev.houserules.internal.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaPrinterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a - (b - 1);                a - (b - 1);                2 - (-3 - 1)
          a - b - 1;                  a - b - 1;                  2 - (-3) - 1
          a / (b * 2);                a / (b × 2);                2 / ((-3) × 2)
          a % 5 * b;                  a mod 5 × b;                2 mod 5 × (-3)
          -a ^ 2 + b ^ 2;             -a ^ 2 + b ^ 2;             -2 ^ 2 + (-3) ^ 2
          max(a, b, 1) * sqrt(a + 2); max(a, b, 1) × sqrt(a + 2); max(2, -3, 1) × sqrt(2 + 2)
          if(a < b, a, b + 1) * 2;    if(a < b, a, b + 1) × 2;    (-3 + 1) × 2
          !(a < b) && a != b;         not (a < b) and a ≠ b;      not (2 < -3) and 2 ≠ -3
          a > b || a == 0;            a > b or a = 0;             2 > -3
          """)
  void aFormulaOnOneLineKeepsItsMeaning(String formula, String named, String filled) {
    Sets.formula(folder, "a: int, b: int", formula);
    Run run = Run.of("eval", "--rules", folder.toString(), "test", "f", "a=2", "b=-3", "--explain");
    assertThat(run.out().lines().map(String::strip)).contains(named, "= " + filled);
  }
}

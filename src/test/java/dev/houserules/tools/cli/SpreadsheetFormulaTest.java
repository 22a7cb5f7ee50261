package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No text that we write into a CSV file runs when a spreadsheet opens it. */
class SpreadsheetFormulaTest {
  @TempDir Path folder;

  @BeforeEach
  void create() {
    Sets.of(
        folder,
        "choices: {kind: ['=A1', '@b']}\nrules: {f: {version: 1, inputs: {k: kind}, formula: \"if(k == '@b', -2, 3)\"}}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      value = {
        "=1+1 > '=1+1", "+A1 > '+A1", "-2+3 > '-2+3", "@SUM(A1) > '@SUM(A1)", "`\t=1` > `'\t'=1`",
            "\u00a0=1 > '\u00a0=1", "＝1 > '＝1",
        "a;=1+1 > a;'=1+1", "a;-cmd|x > a;'-cmd|x", "\"=T(\"\"a\"\")\" > \"'=T(\"\"a\"\")\"",
            "-5 > -5", "-1.5e3 > -1.5e3", "1;-2 > 1;-2", "- > -"
      })
  void evalDefusesHeadersAndCells(String cell, String written) {
    byte[] csv = ("k," + cell + "\n@b," + cell + "\n").getBytes(UTF_8);

    assertThat(Run.fed(csv, "eval", "test", "f", "--csv", "-", "--rules", folder.toString()).out())
        .isEqualTo("k," + written + ",result\n'@b," + written + ",-2\n");
  }

  @Test
  void compareDefusesAChoicesValues() {
    assertThat(
            Run.of("compare", "test", "test", "f", "--format", "csv", "--rules", folder.toString())
                .out())
        .isEqualTo("k,a,b,gap,error_a,error_b\n'=A1,3,3,0,,\n'@b,-2,-2,0,,\n");
  }

  @Test
  void aRecordingIsDefusedAndReadsBack() {
    Path calls = folder.resolve("calls");
    try (LiveRules live =
        LiveRules.open(
            Map.of(
                "rules", folder, "use", "test", "record", Map.of("folder", calls, "one_in", 1)))) {
      live.current().evaluate("f", Map.of("k", "=A1"));
    }

    assertThat(calls.resolve("f.csv")).hasContent("k\n'=A1\n");
    assertThat(
            Run.of(
                    "eval",
                    "test",
                    "f",
                    "--csv",
                    calls.resolve("f.csv").toString(),
                    "--rules",
                    folder.toString())
                .out())
        .isEqualTo("k,result\n'=A1,3\n");
  }
}

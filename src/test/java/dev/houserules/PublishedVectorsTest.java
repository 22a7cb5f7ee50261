package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Holds the shipped rules to results from elsewhere, in CSV files of inputs and then expected. */
class PublishedVectorsTest {
  private final SoftAssertions softly = new SoftAssertions();

  /** -Dvectors names a folder of GAME.SET.RULE.csv files, which also have within and source. */
  @Test
  @EnabledIfSystemProperty(named = "vectors", matches = ".+")
  void everyRowHoldsOnBothEngines() throws IOException {
    checkFolder(System.getProperty("vectors"), "");
  }

  /** -Daraknemu names a folder of RULE.csv files, with what the emulator computes. */
  @Test
  @EnabledIfSystemProperty(named = "araknemu", matches = ".+")
  void araknemusResultsHoldOnBothEngines() throws IOException {
    checkFolder(System.getProperty("araknemu"), "dofus.araknemu.");
  }

  private void checkFolder(String folder, String prefix) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(Path.of(folder))) {
      files = all.filter(file -> file.toString().endsWith(".csv")).sorted().toList();
    }
    int rows = 0;
    for (Path file : files) {
      String[] name = (prefix + file.getFileName()).split("\\.", -1);
      try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
        for (NamedCsvRecord row : reader) {
          check(Sets.SHIPPED.set(name[0] + "/" + name[1]), name[2], row);
          rows++;
        }
      }
    }
    softly.assertAll();
    assertThat(rows).isPositive();
    System.out.println(
        folder + ": " + rows + " rows in " + files.size() + " files hold on both engines");
  }

  private void check(RuleSet set, String rule, NamedCsvRecord row) {
    Map<String, String> inputs = new HashMap<>(row.getFieldsAsMap());
    inputs.keySet().removeAll(List.of("expected", "within", "source"));
    inputs.values().removeIf(String::isBlank);
    BigDecimal expected = new BigDecimal(row.getField("expected"));
    // With no tolerance given, only the rounding errors of the other program's doubles are allowed.
    BigDecimal within = new BigDecimal(row.findField("within").orElse("1e-12"));
    for (Engine engine : Engine.values()) {
      Result result = set.on(engine).evaluate(rule, inputs);
      BigDecimal value =
          row.findField("within").isPresent()
              ? new BigDecimal(result.text())
              : BigDecimal.valueOf(result.asDouble());
      softly
          .assertThat(value.subtract(expected).abs())
          .as(
              "%s %s %s gives %s on %s, not %s %s",
              set, rule, inputs, value, engine, expected, row.findField("source").orElse(""))
          .isLessThanOrEqualTo(within);
    }
  }
}

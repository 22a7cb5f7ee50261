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

/**
 * Holds the shipped rules to results that other people published. -Dvectors names a folder of
 * GAME.SET.RULE.csv files, with a column for each input, then expected, within and source.
 */
@EnabledIfSystemProperty(named = "vectors", matches = ".+")
class PublishedVectorsTest {
  private final SoftAssertions softly = new SoftAssertions();

  @Test
  void everyRowHoldsOnBothEngines() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(Path.of(System.getProperty("vectors")))) {
      files = all.filter(file -> file.toString().endsWith(".csv")).sorted().toList();
    }
    int rows = 0;
    for (Path file : files) {
      String[] name = file.getFileName().toString().split("\\.", -1);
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
        "Published vectors: " + rows + " rows in " + files.size() + " files hold on both engines");
  }

  private void check(RuleSet set, String rule, NamedCsvRecord row) {
    Map<String, String> inputs = new HashMap<>(row.getFieldsAsMap());
    inputs.keySet().removeAll(List.of("expected", "within", "source"));
    inputs.values().removeIf(String::isBlank);
    for (Engine engine : Engine.values()) {
      BigDecimal result = new BigDecimal(set.on(engine).evaluate(rule, inputs).text());
      softly
          .assertThat(result.subtract(new BigDecimal(row.getField("expected"))).abs())
          .as(
              "%s %s %s gives %s on %s; see %s",
              set, rule, inputs, result, engine, row.getField("source"))
          .isLessThanOrEqualTo(new BigDecimal(row.getField("within")));
    }
  }
}

package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
  @TempDir Path folder;

  @BeforeEach
  void aDieAndItsMirror() {
    Sets.formula(folder, "n: int", "n + random(1, 6)");
    Sets.write(
        folder.resolve("mirror/set.yaml"),
        "format: 1\nextends: test\noverrides: {f: {version: 1, formula: 'n + 7 - random(1, 6)'}}");
  }

  private String out(String command, String... more) {
    Run run =
        Run.of(
            Stream.of(command.split(" ", -1), more, new String[] {"--rules", folder.toString()})
                .flatMap(Stream::of)
                .toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  private static double number(String json, String key) {
    return Double.parseDouble(json.replaceFirst("(?s).*\"" + key + "\": ([^,]+),.*", "$1"));
  }

  @Test
  void theErrorIsThatOfADieEvenOnTopOfAHugeNumber() {
    assertThat(number(out("odds test f n=1e20 --sample 20000 --format json"), "mean_error"))
        .isCloseTo(1.96 * Math.sqrt(35.0 / 12 / 20000), within(0.001));
  }

  @Test
  void aboutNineteenIntervalsInTwentyHoldTheTrueMean() {
    assertThat(
            IntStream.range(0, 100)
                .mapToObj(seed -> out("odds test f n=0 --sample 50 --format json --seed " + seed))
                .filter(json -> Math.abs(number(json, "mean") - 3.5) <= number(json, "mean_error"))
                .count())
        .isBetween(89L, 99L);
  }

  @Test
  void aGapBetweenOppositeRollsHasTwiceTheErrorOnAnyNumberOfThreads() {
    String command = "compare test mirror f n=0..2 --sample 20000 --format json --threads";
    String json = out(command, "1");
    assertThat(json).isEqualTo(out(command, "5")).contains("\"sampled\": true");
    assertThat(number(json, "mean_error"))
        .isCloseTo(2 * 1.96 * Math.sqrt(35.0 / 12 / 20000), within(0.002));
  }

  @Test
  void resultsThatShareTheirCallsGetTheFiguresThatEachHasAlone() {
    Sets.of(
        folder,
        """
        rules:
          f:
            version: 1
            inputs: {n: int}
            formula: random(1, 6)
            results: {high: "random(1, 100)", odd: "1 / (random(1, 9) - n)"}
        """);
    for (String n : List.of("n=0", "n=5")) {
      String options = " f.high " + n + " --sample 500 --format json";
      assertThat(number(out("compare test test" + options), "mean_a"))
          .isEqualTo(number(out("odds test" + options), "mean"));
    }
  }

  @Test
  void theReportSaysThatItsFiguresAreEstimates() throws IOException {
    Path page = folder.resolve("report.html");
    out("compare test mirror f n=0..2 --sample 2000 --html", page.toString());
    assertThat(Files.readString(page))
        .contains("estimates, from 2000 trials", "rougher estimate, from 1000 trials");
  }
}

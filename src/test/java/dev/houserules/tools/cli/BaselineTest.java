package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Pins what the command line prints. In a baseline, "==> NAME" starts a file and "$ " a command,
 * followed by its output. Commands use those files where there are any, and else the shipped rules.
 * -Dbaselines.update=true rewrites the outputs: read the diff before keeping it.
 */
class BaselineTest {
  @TempDir Path folder;

  static List<Path> baselines() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/baselines"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("baselines")
  void commandsPrintWhatTheirBaselineHolds(Path baseline) throws IOException {
    String expected = Files.readString(baseline);
    StringBuilder actual = new StringBuilder();
    for (String block : expected.split("(?m)^(?===> |\\$ )", -1)) {
      String first = block.lines().findFirst().orElse("");
      if (first.startsWith("==> ")) {
        Sets.write(
            folder.resolve(first.substring(4)),
            block.substring(first.length() + 1).stripTrailing() + "\n");
      }
      actual.append(
          first.startsWith("$ ") ? first + "\n" + output(first.substring(2)) + "\n" : block);
    }
    if (Boolean.getBoolean("baselines.update")) {
      Files.writeString(baseline, actual);
    }
    assertThat(actual.toString()).isEqualTo(Files.readString(baseline));
  }

  private String output(String command) {
    List<String> words =
        new ArrayList<>(List.of(command.replace("HERE", folder.toString()).split(" ", -1)));
    words.remove("houserules");
    if (Files.exists(folder.resolve("rules"))) {
      words.addAll(List.of("--rules", folder.resolve("rules").toString()));
    }
    Run run = Run.of(words.toArray(String[]::new));
    String text =
        run.err()
                .lines()
                .map(line -> ("! " + line).stripTrailing() + "\n")
                .reduce("", String::concat)
            + run.out();
    return text.replace(folder + File.separator, "")
            .replace(File.separatorChar, '/')
            .replaceAll("\\d{4}-\\d\\d-\\d\\d", "DATE")
        + (run.status() == 0 ? "" : "[exit " + run.status() + "]\n");
  }
}

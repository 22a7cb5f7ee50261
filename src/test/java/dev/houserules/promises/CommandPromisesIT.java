package dev.houserules.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.houserules.promises.ProductBuild.Printed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.OptionSpec;

/** A script written for the release's command line works today. */
class CommandPromisesIT extends PromiseCheck {
  private static final int CALL_WRONG = 2;

  @Test
  void everyCommandFlagAndArgumentIsStillThere() throws Exception {
    assertKept(
        "the commands", CommandFacts.of(release.commands()), CommandFacts.of(today.commands()));
  }

  @Test
  void everyKeyOfTheSchemasIsStillThere(@TempDir Path folder) throws Exception {
    assertKept(
        "the schemas", schemas(release, folder.resolve("a")), schemas(today, folder.resolve("b")));
  }

  @TestFactory
  List<DynamicTest> everyFormatKeepsItsStatusesAndFields(@TempDir Path folder) throws Exception {
    List<DynamicTest> tests = new ArrayList<>();
    for (String each :
        release.commands().getCommandSpec().findOption("--format").completionCandidates()) {
      String format = each.toLowerCase(Locale.ROOT);
      Path before = adminFolder(folder.resolve("release-" + format));
      Path now = adminFolder(folder.resolve("today-" + format));
      for (String line : lines("commands.txt")) {
        tests.add(
            DynamicTest.dynamicTest(
                line + " as " + format, () -> compare(line, format, before, now)));
      }
    }
    return tests;
  }

  /** So that naming today's commit as a release is all that it takes to hold its answers. */
  @Test
  void theListOfCommandsTriesEveryFlagOfToday() throws Exception {
    List<String> tried = new ArrayList<>();
    for (String line : lines("commands.txt")) {
      List<String> words = List.of(line.split(" "));
      words.forEach(word -> tried.add(words.get(1) + " " + word));
    }
    List<String> wanted = new ArrayList<>();
    for (var command : today.commands().getSubcommands().values()) {
      String name = command.getCommandName();
      wanted.add(name + " " + name);
      command.getCommandSpec().options().stream()
          .filter(option -> !option.inherited())
          .map(OptionSpec::longestName)
          .forEach(flag -> wanted.add(name + " " + flag));
    }
    assertThat(wanted.stream().filter(each -> !tried.contains(each)))
        .as("what to add to src/test/resources/promises/commands.txt")
        .isEmpty();
  }

  private void compare(String line, String format, Path before, Path now) throws Exception {
    int status = Integer.parseInt(line.substring(0, 1));
    String subject = line.substring(2) + " --format " + format;
    Printed released = run(release, subject, before);
    Printed current = run(today, subject, now);
    if (format.equals("text")) {
      assertThat(current.status()).as("%s: %s", subject, current).isEqualTo(status);
    }
    if (released.status() == CALL_WRONG && status != CALL_WRONG) {
      return; // The release had no such command, flag or format.
    }
    assertThat(current.status()).as("%s: %s", subject, current).isEqualTo(released.status());
    if (format.equals("json") && released.out().startsWith("{")) {
      assertKept(subject, shape(released), shape(current));
    } else if (format.equals("csv") || subject.matches("eval .*--csv.*")) {
      assertThat(header(current)).as("the columns of %s", subject).startsWith(header(released));
    } else if (subject.startsWith("eval ") && !subject.contains("--explain")) {
      assertThat(current.out().replaceAll("[0-9.]+", "N"))
          .as("%s prints its result alone", subject)
          .isEqualTo(released.out().replaceAll("[0-9.]+", "N"));
    }
  }

  private static Printed run(ProductBuild build, String command, Path folder) throws Exception {
    String whole = command.contains("--rules") ? command : command + " --rules ./rules";
    return build.run(
        Stream.of(whole.split(" "))
            .map(word -> word.startsWith("./") ? folder.resolve(word).normalize() : word)
            .toArray());
  }

  private static Set<String> shape(Printed printed) throws Exception {
    return JsonFacts.shape(JsonFacts.parse(printed.out()));
  }

  private static String[] header(Printed printed) {
    return printed.out().lines().findFirst().orElse("").split(",", -1);
  }

  private static Set<String> schemas(ProductBuild build, Path folder) throws Exception {
    build.json("init", folder);
    Path schemas = folder.resolve("schemas");
    Map<String, JsonNode> files = new HashMap<>();
    for (Path file : files(schemas)) {
      files.put(file.toString(), JsonFacts.parse(Files.readString(schemas.resolve(file))));
    }
    return SchemaFacts.ofFiles(files);
  }
}

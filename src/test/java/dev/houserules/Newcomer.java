package dev.houserules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Follows a page from top to bottom in a folder: makes the edits of its diff blocks, and runs the
 * commands of its console blocks, each in a process of its own.
 */
final class Newcomer {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(console|diff)\n(.*?)```");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";

  private final Path folder;

  Newcomer(Path folder) {
    this.folder = folder;
  }

  /** Returns the name of each command that was run. */
  List<String> follow(Path page) throws IOException, InterruptedException {
    List<String> commands = new ArrayList<>();
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      if (block.group(1).equals("diff")) {
        edit(block.group(2).lines().toList());
      } else {
        for (String exchange : block.group(2).substring(2).split("(?m)^\\$ ", -1)) {
          String[] typedAndShown = exchange.split("\n", 2);
          commands.add(run(typedAndShown[0], typedAndShown[1]));
        }
      }
    }
    return commands;
  }

  /** The first line names the file. Each line that is not added must be in it, in that order. */
  private void edit(List<String> diff) throws IOException {
    Path file = folder.resolve(diff.get(0).substring("# ".length()));
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    int at = 0;
    for (String change : diff.subList(1, diff.size())) {
      String line = change.substring(1);
      if (change.startsWith("+")) {
        lines.add(at++, line);
        continue;
      }
      List<String> rest = lines.subList(at, lines.size());
      assertThat(rest).contains(line);
      at += rest.indexOf(line);
      if (change.startsWith("-")) {
        lines.remove(at);
      } else {
        at++;
      }
    }
    Files.write(file, lines);
  }

  private String run(String typed, String shown) throws IOException, InterruptedException {
    List<String> words =
        WORD.matcher(typed)
            .results()
            .map(word -> word.group(word.group(1) == null ? 0 : 1))
            .toList();
    assertThat(words.get(0)).isIn("houserules", "./houserules");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.add(Main.class.getName());
    command.addAll(words.subList(1, words.size()));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    // Java would announce these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    Process process = builder.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(printed.replace("\r", "").replace(File.separatorChar, '/').replaceAll(DATE, "DATE"))
        .as(typed)
        .matches(pattern(shown.replaceAll(DATE, "DATE")));
    assertThat(process.waitFor()).as(typed).isEqualTo(shown.contains("error:") ? 1 : 0);
    return words.get(1);
  }

  /** A line of three dots stands for output that is left out. */
  static String pattern(String shown) {
    return "\\Q" + shown.replaceAll("(?m)^\\.\\.\\.\n", "\\\\E(?s:.*)\\\\Q") + "\\E";
  }
}

package dev.houserules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.cli.Main;
import dev.houserules.tools.terminal.Terminal;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Follows a page from top to bottom in a folder: makes the edits of its diff blocks, and runs the
 * commands of its console blocks, in a process whose working folder that is.
 */
final class Newcomer implements AutoCloseable {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(console|diff)\n(.*?)```");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";

  private static final String STATUS = "\0";

  /** Runs each line of its input, whose words are between tabs, and then prints the status. */
  static final class Typist {
    private Typist() {}

    public static void main(String[] arguments) {
      PrintWriter out = new PrintWriter(System.out, true, UTF_8);
      new BufferedReader(new InputStreamReader(System.in, UTF_8))
          .lines()
          .forEach(
              line ->
                  out.println(
                      STATUS
                          + Main.run(
                              Terminal.plain(InputStream.nullInputStream(), out, out),
                              line.split("\t", -1))));
    }
  }

  private final Path folder;
  private final Process typist;

  Newcomer(Path folder) throws IOException {
    this.folder = folder;
    typist =
        new ProcessBuilder(ChildJava.running(Typist.class))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
  }

  /** Empties the folder for another page. The process stays, as a new one would be slow. */
  void startAgain() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  @Override
  public void close() {
    typist.destroyForcibly().onExit().join();
  }

  /** Returns the name of each command that was run. */
  List<String> follow(Path page) throws IOException {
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

  private String run(String typed, String shown) throws IOException {
    List<String> words = words(typed);
    assertThat(words.get(0)).isIn("houserules", "./houserules");
    typist
        .outputWriter(UTF_8)
        .append(String.join("\t", words.subList(1, words.size())))
        .append('\n')
        .flush();
    StringBuilder all = new StringBuilder();
    while (all.indexOf(STATUS) < 0) {
      all.append(Objects.requireNonNull(typist.inputReader(UTF_8).readLine())).append('\n');
    }
    String printed = all.substring(0, all.indexOf(STATUS));
    assertThat(printed.replace("\r", "").replace(File.separatorChar, '/').replaceAll(DATE, "DATE"))
        .as(typed)
        .matches(pattern(shown.replaceAll(DATE, "DATE")));
    assertThat(all).as(typed).endsWith(STATUS + (shown.contains("error:") ? "1\n" : "0\n"));
    return words.get(1);
  }

  static List<String> words(String typed) {
    return WORD.matcher(typed)
        .results()
        .map(word -> word.group(word.group(1) == null ? 0 : 1))
        .toList();
  }

  /** A line of three dots stands for output that is left out. */
  static String pattern(String shown) {
    return "\\Q" + shown.replaceAll("(?m)^\\.\\.\\.\n", "\\\\E(?s:.*)\\\\Q") + "\\E";
  }
}

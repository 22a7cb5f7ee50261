package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual true. */
class ManualTest {
  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")), docs.filter(page -> page.toString().endsWith(".md")))
          .toList();
    }
  }

  private static List<MatchResult> found(Path page, String pattern) throws IOException {
    return Pattern.compile(pattern, Pattern.DOTALL)
        .matcher(Files.readString(page))
        .results()
        .toList();
  }

  /** A line of three dots stands for output that is left out. */
  @Test
  void commandsPrintWhatIsShown() throws IOException {
    int commands = 0;
    for (Path page : pages()) {
      for (MatchResult block : found(page, "```console\n\\$ \\./houserules ([^\n]*)\n(.*?)```")) {
        String shown =
            "\\Q" + block.group(2).replaceAll("(?m)^\\.\\.\\.\n", "\\\\E(?s:.*)\\\\Q") + "\\E";
        assertThat(Run.of(block.group(1).split(" ", -1)).out())
            .as("%s in %s", block.group(1), page)
            .matches(shown);
        commands++;
      }
    }
    assertThat(commands).isPositive();
  }

  @Test
  void linksLeadToFiles() throws IOException {
    for (Path page : pages()) {
      for (MatchResult link : found(page, "]\\((?!http|#)([^)#\\s]+)")) {
        assertThat(page.resolveSibling(link.group(1))).as("in %s", page).exists();
      }
    }
  }

  @Test
  void theSampleRuleFilesPassCheck(@TempDir Path folder) throws IOException {
    found(Path.of("docs/rule-format.md"), "```yaml\n# (rules/\\S+)\n(.*?)```")
        .forEach(file -> Sets.write(folder.resolve(file.group(1)), file.group(2)));
    Run check = Run.of("check", "--rules", folder.resolve("rules").toString());
    assertThat(check.err()).isEmpty();
    assertThat(check.out()).contains("mygame/house     ok");
  }

  @Test
  void theEmbeddingPageQuotesTheExampleServer() throws IOException {
    String quoted =
        found(Path.of("docs/embedding.md"), "```java\n(try \\(LiveRules.*?)```").get(0).group(1);
    assertThat(Files.readString(Path.of("examples/duel/src/main/java/duel/DuelServer.java")))
        .containsIgnoringWhitespaces(quoted);
  }
}

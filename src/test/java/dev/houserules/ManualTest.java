package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the manual true. */
class ManualTest {
  @TempDir static Path folder;
  private static Newcomer newcomer;

  @BeforeAll
  static void arrive() throws IOException {
    newcomer = new Newcomer(folder);
  }

  @AfterEach
  void tidyUp() throws IOException {
    newcomer.startAgain();
  }

  @AfterAll
  static void leave() {
    newcomer.close();
  }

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

  @Test
  void theReadmesCommandsPrintWhatIsShown() throws Exception {
    assertThat(newcomer.follow(Path.of("README.md"))).startsWith("compare");
  }

  @ParameterizedTest
  @ValueSource(strings = {"docs/guide.md", "docs/guide.fr.md"})
  void aGuideLeadsFromAnEmptyFolderToARollback(Path guide) throws Exception {
    assertThat(newcomer.follow(guide))
        .containsSubsequence("init", "check", "compare", "release", "use", "history", "use");
    try (LiveRules server = LiveRules.open(folder.resolve("houserules.yaml"))) {
      Map<String, Object> fight =
          Map.of(
              "level",
              100,
              "wisdom",
              100,
              "winner_levels",
              List.of(100),
              "monster_levels",
              60,
              "monster_xp",
              1000);
      assertThat(server.current().evaluate("combat_xp", fight).asLong()).isEqualTo(3 * 2750);
    }
  }

  @Test
  void theReferencesCommandsPrintWhatIsShown() throws IOException {
    int commands = 0;
    for (Path page : pages().stream().filter(page -> page.startsWith("docs")).toList()) {
      for (MatchResult block : found(page, "```console\n\\$ \\./houserules ([^\n]*)\n(.*?)```")) {
        assertThat(Run.of(Newcomer.words(block.group(1)).toArray(String[]::new)).out())
            .as("%s in %s", block.group(1), page)
            .matches(Newcomer.pattern(block.group(2)));
        commands++;
      }
    }
    assertThat(commands).isPositive();
  }

  @Test
  void theCommandLinePageHasEveryCommand() throws IOException {
    List<String> commands =
        Run.of("completion", "--line=houserules ")
            .out()
            .lines()
            .map(line -> "| `" + line.split("\t", 2)[0])
            .toList();
    assertThat(Files.readString(Path.of("docs/command-line.md"))).contains(commands);
  }

  @Test
  void theManualNamesThisVersionAlone() throws IOException {
    String version = Run.of("--version").out().strip().replace("houserules ", "");
    for (Path page : pages()) {
      assertThat(found(page, "(?:houserules-|<version>)(\\d[\\d.]*\\d(?:-SNAPSHOT)?)"))
          .allSatisfy(named -> assertThat(named.group(1)).as("in %s", page).isEqualTo(version));
    }
  }

  @Test
  void linksLeadToFilesAndTheirHeadings() throws IOException {
    for (Path page : pages()) {
      for (MatchResult link : found(page, "]\\((?!http)([^)#\\s]*)(?:#([^)\\s]+))?\\)")) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("in %s", page).exists();
        if (link.group(2) != null) {
          assertThat(anchors(target)).as("in %s", page).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return found(page, "(?m)^#+ ([^\n]+)").stream()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\d _-]", "").replace(' ', '-'))
        .toList();
  }

  /** Saves each file that a page shows with its path, and checks them all. */
  private static Run checkFilesOf(Path page) throws IOException {
    found(page, "```(?:yaml|csv)\n(# (rules/\\S+)\n.*?)```")
        .forEach(file -> Sets.write(folder.resolve(file.group(2)), file.group(1)));
    return Run.of("check", "--rules", folder.resolve("rules").toString());
  }

  @Test
  void theSampleRuleFilesPassCheck() throws IOException {
    Run check = checkFilesOf(Path.of("docs/rule-format.md"));
    assertThat(check.err()).isEmpty();
    assertThat(check.out()).contains("mygame/house     ok");
  }

  @Test
  void theCookbooksFilesPassCheckAndItsCommandsPrintWhatIsShown() throws IOException {
    Path cookbook = Path.of("docs/cookbook.md");
    assertThat(checkFilesOf(cookbook).err()).isEmpty();
    assertThat(newcomer.follow(cookbook)).contains("eval", "odds");
  }

  @Test
  void theEmbeddingPageQuotesTheExampleServer() throws IOException {
    String quoted =
        found(Path.of("docs/embedding.md"), "```java\n(try \\(LiveRules.*?)```").get(0).group(1);
    assertThat(Files.readString(Path.of("examples/duel/src/main/java/duel/DuelServer.java")))
        .containsIgnoringWhitespaces(quoted);
  }
}

package dev.houserules.tools.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.backend.RandomRules;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishTest {
  private static final String BASE =
      """
      format: 1
      rules:
        bonus: {version: 1, title: {en: Bonus, fr: Prime}, params: {rate: 2}, formula: rate}
        total: {version: 4, inputs: {a: int}, formula: a * bonus(), examples: [{given: {a: 7}, expect: 14}]}
        alone: {version: 1, formula: 5}
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeRules() {
    Sets.write(folder.resolve("rules/base/set.yaml"), BASE);
    Sets.write(
        folder.resolve("rules/mine/set.yaml"),
        "format: 1\nextends: base\noverrides:\n  bonus: {version: 2, why: More fun., params: {rate: 3}}\n");
  }

  private Run publish(String... words) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "publish",
                    "--rules",
                    folder.resolve("rules").toString(),
                    "--out",
                    folder.resolve("site").toString()),
                Stream.of(words))
            .toArray(String[]::new));
  }

  private String file(String path) throws IOException {
    return Files.readString(folder.resolve("site").resolve(path));
  }

  /** What a reader sees, with one space for each run of tags. */
  private String text(String path) throws IOException {
    return file(path).replaceAll("(\\s*<[^>]*>\\s*)+", " ");
  }

  @Test
  void aHouseRuleHasItsBadgeItsReasonAndTheParentsFormula() throws IOException {
    assertThat(publish("mine").out()).startsWith("Published 3 rules of mine. Open ");
    assertThat(text("en/bonus.html"))
        .contains(
            "Bonus House rule Why: More fun.",
            "House Differs: Bonus = 3 3 rate",
            "Official Differs: Bonus = 2 2 rate",
            "Version 2 in mine Version 1 in base");
    assertThat(text("en/alone.html"))
        .doesNotContain("House")
        .contains("the same as the official one");
  }

  @Test
  void aRuleThatCallsAHouseRuleNamesItAndWorksItsExampleAnew() throws IOException {
    publish("mine");
    assertThat(text("en/total.html"))
        .contains("Its result follows these house rules: Bonus", "total = 7 × 3 = 21");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a - (b - 1)         | a − ( b − 1 )
          a - b - 1           | a − b − 1
          (a + b) * 2         | ( a + b ) × 2
          a * -b              | a × ( − b )
          (-a) ^ 2 + b        | [ ( − a ) 2 ] + b
          -a ^ 2 + b          | − [ a 2 ] + b
          (a ^ 2) ^ 3 + b     | [ ( [ a 2 ] ) 3 ] + b
          (a + 1) / b * 2     | { a + 1 b } × 2
          a % b * 2           | ( a mod b ) × 2
          floor(a) + ceil(b)  | ⌊ a ⌋ + ⌈ b ⌉
          clamp(a, 0, b) + 1  | ( a held between 0 and b ) + 1
          clamp(a + 1, b, b + 2) | ( a + 1 ) held between b and ( b + 2 )
          a > 0 && (b > 0 ¦¦ b < -5) | ( a &gt; 0 and ( b &gt; 0 or b &lt; − 5 ) )
          """)
  void theTypesetFormulaKeepsItsMeaning(String formula, String typeset) throws IOException {
    Sets.formula(
        folder.resolve("rules"),
        "a: {type: int, min: 1}, b: {type: int, min: 1}",
        formula.replace('¦', '|'));
    publish("test");
    String page = file("en/f.html");
    String math = page.substring(page.indexOf("<math>"), page.indexOf("</math>"));
    assertThat(
            math.replace("<msup>", " [ ")
                .replace("</msup>", " ] ")
                .replace("<mfrac>", " { ")
                .replace("</mfrac>", " } ")
                .replaceAll("<[^>]*>", " ")
                .replaceAll(" +", " ")
                .strip())
        .isEqualTo("f = " + typeset);
  }

  @Test
  void aTableShowsTheParentsNumberBesideAChangedCell() throws IOException {
    Sets.write(
        folder.resolve("rules/base/table.yaml"),
        "rules:\n  f: {version: 1, inputs: {a: int, b: int}, tables: {t: {default: 9, rows: {1: {1: 10}, 2: {2: 20}}}}, formula: 't[a][b]'}\n");
    Sets.write(
        folder.resolve("rules/mine/table.yaml"),
        "overrides:\n  f: {version: 1, tables: {t: {rows: {2: {2: 25}}}}}\n");
    publish("mine");
    assertThat(text("en/f.html")).contains("t 1 2 1 10 9 2 9 25 Official: 20 Any other case: 9");
    assertThat(text("index.html")).contains("Table f a · b House rule");
  }

  @Test
  void aLongChainOfTestsIsTypesetWhole() throws IOException {
    Sets.formula(folder.resolve("rules"), "a: int", "a > 0" + " && a > 0".repeat(80));
    publish("test");
    assertThat(text("en/f.html")).contains("f = ( a &gt; 0" + " and a &gt; 0".repeat(80) + " )");
  }

  @Test
  void theEntryIsInTheLanguageAsked() throws IOException {
    publish("mine", "--lang", "fr");
    assertThat(file("index.html")).isEqualTo(file("fr.html")).contains("lang=\"fr\"", "Prime");
    assertThat(file("en.html")).contains("Bonus");
  }

  @Test
  void publishingAgainKeepsTheLanguageUnlessAnotherIsAsked() throws IOException {
    publish("mine", "--lang", "fr");
    publish("base");
    assertThat(file("index.html")).isEqualTo(file("fr.html"));
    publish("base", "--lang", "en");
    assertThat(file("index.html")).isEqualTo(file("en.html"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bonus: {version: 1, why: More fun., params: {rate: 2}}",
        "bonus: {version: 1, why: More fun., title: Gift}",
        "total: {version: 1, formula: (a*bonus())}",
        "total: {version: 1, inputs: {a: {typical: 1..5}}}"
      })
  void anOverrideThatChangesNoResultIsNoHouseRule(String override) throws IOException {
    Sets.write(
        folder.resolve("rules/mine/set.yaml"),
        "format: 1\nextends: base\noverrides:\n  " + override + "\n");
    publish("mine");
    assertThat(text("en.html") + text("en/bonus.html") + text("en/total.html"))
        .doesNotContain("House", "house rule", "this server changes", "Why:", "Official");
  }

  @Test
  void aRenamedRuleThatCallsAHouseRuleOnlyFollowsIt() throws IOException {
    Sets.write(
        folder.resolve("rules/mine/more.yaml"), "overrides:\n  total: {version: 1, title: Sum}\n");
    publish("mine");
    assertThat(text("en/total.html"))
        .contains("Sum Follows a house rule")
        .doesNotContain("Differs");
    Sets.write(
        folder.resolve("rules/mine/more.yaml"),
        "overrides:\n  total: {version: 1, inputs: {a: {max: 9}}}\n");
    publish("mine");
    assertThat(text("en/total.html")).contains("total House rule");
  }

  @Test
  void aFolderThatInitStartedAnnouncesNoHouseRule() throws IOException {
    Run.of("init", folder + "/started");
    Run.of("publish", "ogame/mine", "--rules", folder + "/started", "--out", folder + "/site");
    assertThat(text("en.html"))
        .contains("Moon")
        .doesNotContain("House rule", "house rule ", "this server changes");
  }

  @Test
  void aReleaseStandsBesideTheOfficialSet() throws IOException {
    Run.of("release", "mine", "--rules", folder.resolve("rules").toString());
    publish("mine@1");
    assertThat(text("en/bonus.html")).contains("House rule", "Official Differs: Bonus = 2");
    assertThat(text("en/total.html")).contains("Follows a house rule");
  }

  @Test
  void anOfficialRuleThatChangedSinceTheReleaseIsShownBesideIt() throws IOException {
    Run.of("release", "mine", "--rules", folder.resolve("rules").toString());
    Sets.write(folder.resolve("rules/base/set.yaml"), BASE.replace("formula: 5", "formula: 6"));
    publish("mine@1");
    assertThat(text("en/alone.html"))
        .contains(
            "Differs from the official rule",
            "House Differs: alone = 5",
            "Official Differs: alone = 6");
  }

  @Test
  void aThirdSetStandsBesideTheOfficialOneAndItsParent() throws IOException {
    Sets.write(
        folder.resolve("rules/third/set.yaml"),
        "format: 1\nextends: mine\noverrides:\n  bonus: {version: 1, params: {rate: 2}}\n  alone: {version: 1, formula: 6}\n");
    publish("third");
    assertThat(text("en/bonus.html"))
        .contains("Official – mine – House –", "mine Differs: Bonus = 3");
    assertThat(text("en/alone.html")).contains("Official – House –", "Official Differs: alone = 5");
  }

  @Test
  void aWorkedExampleMarksDigitsThatGoOnAndGivesTheCaseTaken() throws IOException {
    Sets.of(
        folder.resolve("rules"),
        "rules:\n  f:\n    version: 1\n    steps: {share: 1 / 3}\n    formula: if(share > 0, share * 3, 0)\n");
    publish("test");
    assertThat(text("en/f.html"))
        .contains("share = 1 3 ≈ 0.333333333333 f = 0.333333333333… × 3 = 1 as share &gt; 0");
  }

  @Test
  void aFileInTheWayOfAFolderStopsItBeforeAnythingIsWritten() {
    Sets.write(folder.resolve("site/en"), "a file");
    assertThat(publish("base").status()).isEqualTo(2);
    assertThat(folder.resolve("site").toFile().list()).containsExactly("en");
  }

  @Test
  void aConfigsParamsAreOnTheSite() throws IOException {
    Path config =
        Sets.write(folder.resolve("houserules.yaml"), "use: mine\nparams: {bonus: {rate: 10}}\n");
    publish("--config", config.toString());
    assertThat(text("en/total.html")).contains("total = 7 × 10 = 70");
    assertThat(text("en/bonus.html"))
        .contains("Why: More fun. This server's config sets: rate = 10.", "Official: 2");
  }

  @Test
  void everyLinkLeadsToAFileOfTheSite() throws IOException {
    Sets.write(
        folder.resolve("rules/mine/names.yaml"),
        "rules:\n  dégâts: {version: 1, formula: Total()}\n  Total: {version: 1, formula: con()}\n  con: {version: 1, formula: 1}\n");
    publish("mine");
    try (Stream<Path> files = Files.walk(folder.resolve("site"))) {
      List<Path> all = files.filter(Files::isRegularFile).toList();
      assertThat(all.stream().map(path -> path.toString().toLowerCase(Locale.ROOT)))
          .doesNotHaveDuplicates()
          .allMatch(path -> path.matches("\\p{ASCII}*") && !path.endsWith("con.html"));
      for (Path file : all) {
        String content = Files.readString(file);
        assertThat(content).doesNotContain("http:", "https:");
        Pattern.compile("(?:href|src)=\"(?!data:)([^\"#?]+)")
            .matcher(content)
            .results()
            .forEach(link -> assertThat(file.resolveSibling(link.group(1))).exists());
      }
    }
  }

  @Test
  void publishingAgainRemovesOnlyItsOwnUntouchedPages() throws IOException {
    publish("base");
    Path notes = Sets.write(folder.resolve("site/en/notes.html"), "mine");
    Path edited = Sets.write(folder.resolve("site/fr/alone.html"), "edited");
    Sets.write(folder.resolve("rules/base/set.yaml"), BASE.replaceFirst("  alone.*\n", ""));
    Run run = publish("base");
    assertThat(run.out()).contains("removed 1 old page");
    assertThat(List.of(run.err(), publish("base").err()))
        .allMatch(told -> told.contains("fr/alone.html is no longer part of the site"));
    assertThat(folder.resolve("site/en/alone.html")).doesNotExist();
    assertThat(notes).hasContent("mine");
    assertThat(edited).hasContent("edited");
    Files.delete(edited);
    assertThat(publish("base").err()).isEmpty();
  }

  @Test
  void aFileOfSomebodyElsesIsNeverReplaced() {
    Path index = Sets.write(folder.resolve("site/index.html"), "my home page");
    Run run = publish("base");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("index.html", "nothing was written");
    assertThat(index).hasContent("my home page");
    assertThat(folder.resolve("site").toFile().list()).containsExactly("index.html");
  }

  @Test
  void theListOfWrittenFilesCannotReachOutOfTheFolder() throws IOException {
    publish("base");
    Path outside = Sets.write(folder.resolve("keep.txt"), "x");
    Sets.write(
        folder.resolve("site/.houserules-site"),
        file(".houserules-site") + Sha256.hex("x") + " ../keep.txt\n");
    assertThat(publish("base").status()).isZero();
    assertThat(outside).exists();
  }

  @Test
  void aSetWhoseExampleFailsIsNotPublished() {
    Sets.write(folder.resolve("rules/base/set.yaml"), BASE.replace("expect: 14", "expect: 15"));
    assertThat(publish("mine").status()).isEqualTo(1);
    assertThat(folder.resolve("site")).doesNotExist();
  }

  @Test
  void bothLanguagesHaveTheSameWords() {
    for (String prefix :
        List.of("page.", "script.", "legend.", "math.", "limit.", "type.", "badge.")) {
      assertThat(new SiteWording("fr", Map.of()).wording().section(prefix).keySet())
          .isEqualTo(new SiteWording("en", Map.of()).wording().section(prefix).keySet());
    }
  }

  @Test
  void everyRandomRuleHasAPageWithItsEquations(@TempDir Path random) {
    Random seeded = new Random(20261226);
    for (int i = 0; i < Integer.getInteger("site.random.rules", 20); i++) {
      Sets.of(random, RandomRules.yaml(seeded));
      SetLoader loader = Sets.loader(random);
      PlayersSite site = new PlayersSite(SetAncestry.of(loader.load("test"), loader), "fr");
      assertThat(site.paths().stream().filter(path -> path.startsWith("fr/")).map(site::file))
          .isNotEmpty()
          .allMatch(page -> page.contains("<math>"));
    }
  }
}

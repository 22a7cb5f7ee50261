package dev.houserules.tools.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a report's page is given to show, and what the other formats say beside it. */
class ReportDataTest {
  @TempDir Path folder;

  @BeforeEach
  void writeSets() {
    Sets.write(
        folder.resolve("a/set.yaml"),
        """
        format: 1
        choices: {unit: {axe_man: {en: Axeman, fr: Hache}, spear_man: {en: Spearman, fr: Lance}}}
        rules:
          gold:
            version: 1
            inputs: {x: {type: int, typical: [0, 100]}, y: {type: int, default: 0, typical: [0, 100]}}
            params: {rate: {value: 1, title: {en: Rate, fr: Taux}}, bonus: 0, doubled: false}
            formula: if(doubled, 2, 1) * x * rate + y * bonus
          wins:
            version: 1
            inputs: {x: {type: int, typical: 1..4}}
            params: {least: 4}
            formula: x >= least
          hits:
            version: 1
            inputs: {x: {type: int, min: 0, max: 1000, typical: [1, 2]}}
            params: {cap: 10}
            formula: random(1, 100) <= min(x, cap)
          cost:
            version: 1
            title: {en: Cost, fr: Prix}
            inputs: {kind: {type: unit, title: {en: Unit, fr: Unité}}, n: {type: int, default: 1, title: Nombre}}
            tables: {price: {title: Tarif, rows: {axe_man: 10, spear_man: 20}}}
            formula: price[kind] * n
          army:
            version: 1
            title: Armée
            params: {size: 1}
            results: {count: {per: unit, title: Effectif, formula: size}}
        """);
    Sets.write(
        folder.resolve("b/set.yaml"),
        """
        format: 1
        extends: a
        overrides:
          cost:
            version: 1
            inputs: {n: {max: 50}}
            tables: {price: {rows: {axe_man: 1000010}}}
        """);
    Sets.write(folder.resolve("c/set.yaml"), "format: 1\nrules:\n  z: {version: 1, formula: 1}\n");
  }

  private Run compare(String arguments, String... more) {
    List<String> words = new ArrayList<>(List.of("compare", "--rules", folder.toString()));
    words.addAll(List.of(arguments.split(" ")));
    words.addAll(List.of(more));
    return Run.of(words.toArray(String[]::new));
  }

  private JsonNode page(String arguments, String... more) throws IOException {
    Path page = folder.resolve("report.html");
    Files.deleteIfExists(page);
    List<String> words = new ArrayList<>(List.of(more));
    words.addAll(List.of("--html", page.toString()));
    Run run = compare(arguments, words.toArray(String[]::new));
    assertThat(page).as(run.err()).exists();
    String data = Files.readString(page).split("id=\"data\">", 2)[1].split("</script>", 2)[0];
    return new ObjectMapper().readTree(data.replace('\u202f', ' '));
  }

  private String notes(String arguments, String... more) {
    return compare("--format markdown " + arguments, more).out().replace('\u202f', ' ');
  }

  private String cases(String text) {
    return Sets.write(folder.resolve("logs/cases.csv"), text).toString();
  }

  private static String json(JsonNode node, String pointer) {
    return node.at(pointer).toString().replace('"', '\'');
  }

  @Test
  void aWarningThatAlwaysHoldsComesBeforeEachFigureThatRestsOnIt() throws IOException {
    Sets.write(
        folder.resolve("c/set.yaml"),
        """
        format: 1
        rules:
          guess:
            version: 1
            inputs: {rate: {type: int, unit: 1/N, typical: 30}}
            params: {k: 1}
            formula: k * rate
            warnings: {made_up: A placeholder., low: {when: rate < 0, text: Too low.}}
          sheet: {version: 1, results: {on_it: guess(2), apart: k2}, params: {k2: 1}}
        """);
    String warning = "Warning on “guess”: A placeholder.";
    assertThat(notes("c c guess --param guess.k=2"))
        .contains(warning + " The result changes", "with rate = 1/30.")
        .doesNotContain("Too low");
    assertThat(notes("c c sheet.on_it --param guess.k=2")).contains(warning);
    assertThat(notes("c c sheet.apart --param sheet.k2=2")).doesNotContain(warning);
    assertThat(page("c c --param guess.k=2..3").at("/rules/0/effects/0").asText())
        .isEqualTo(warning);
  }

  @Test
  void eachParamWithSeveralValuesHasACurveForEachSettingOfTheOthers() throws IOException {
    JsonNode page =
        page(
            "a a --param gold.rate=3 --param gold.rate=1..2 --param gold.doubled=false --param gold.doubled=true");
    JsonNode curves = page.at("/rules/0/charts/curves");
    assertThat(curves).hasSize(5);
    assertThat(curves.at("/1/name").asText()).isEqualTo("Rate with gold.doubled = yes");
    assertThat(json(curves, "/1/x")).isEqualTo("[1,2,3]");
    assertThat(json(curves, "/1/a")).isEqualTo("[50,50,50]");
    assertThat(json(curves, "/1/b")).isEqualTo("[100,200,300]");
    assertThat(json(curves, "/2/labels")).isEqualTo("['no','yes']");
    assertThat(page.at("/rules/0/meanGap").asText()).isEqualTo("0 to +250");
  }

  @Test
  void aCurveOverAParamTakesTheCasesOfAFile() throws IOException {
    JsonNode page = page("a a gold --param gold.rate=1..3 --csv", cases("x\n1\n3\n"));
    assertThat(json(page, "/rules/0/charts/curves/0/b")).isEqualTo("[2,4,6]");
    assertThat(page.at("/cases/said").asText()).contains("cases.csv (2)");
  }

  @Test
  void theChartsOfAFileShowItsCasesAndItsDroppedRowsAreNamed() throws IOException {
    String file = cases("x,y\n1,5\nmany,5\n2,5\n2,\n3\n");
    JsonNode page = page("a a gold --param gold.rate=2 --csv", file);
    String source =
        "The cases are the rows of cases.csv (3). 2 rows could not be read, and are not in these figures: lines 3, 6.";
    assertThat(page.at("/cases/said").asText()).isEqualTo(source);
    assertThat(page.at("/cases/problems/0/message").asText())
        .isEqualTo("x: 'many' is not a number");
    assertThat(notes("a a gold --param gold.rate=2 --csv", file)).contains(source);

    JsonNode charts = page.at("/rules/0/charts");
    assertThat(json(charts, "/curves/0/x")).isEqualTo("[1,2]");
    assertThat(json(charts, "/curves/0/b")).isEqualTo("[2,4]");
    assertThat(json(charts, "/heat/0/y/labels")).isEqualTo("['0','5']");
    assertThat(charts.at("/heat/0/cells").findValuesAsText("text"))
        .containsExactly("", "+2", "+1", "+2");
  }

  @Test
  void aLongFileIsDrawnInPartWithItsLargestGap() throws IOException {
    String rows =
        IntStream.rangeClosed(1, 30_000).mapToObj(x -> x + "\n").collect(Collectors.joining());
    JsonNode charts =
        page("a a gold --param gold.rate=2 --csv", cases("x\n" + rows)).at("/rules/0/charts");
    JsonNode x = charts.at("/curves/0/x");
    assertThat(x.size()).isBetween(2000, 2001);
    assertThat(x.get(1000).asInt()).isBetween(13_000, 17_000);
    assertThat(x.get(x.size() - 1).asInt()).isEqualTo(30_000);
    assertThat(charts.at("/remarks/0").asText()).contains("2000 of the 30 000 cases");
  }

  @Test
  void aFileWithNoCaseClaimsNoShare() throws IOException {
    String file = cases("x\n");
    for (String rate : List.of("2", "1..3")) {
      JsonNode page = page("a a gold --param gold.rate=" + rate + " --csv", file);
      assertThat(page.at("/cases/said").asText()).startsWith("There is no case in cases.csv");
      assertThat(page.at("/rules/0/changed").asText()).isEqualTo("–");
      assertThat(page.at("/rules/0/meanGap").asText()).isEqualTo("–");
      assertThat(page.at("/rules/0/charts/curves")).isEmpty();
      assertThat(compare("a a gold --param gold.rate=" + rate + " --csv", file).out())
          .doesNotContain("0 %");
    }
  }

  @Test
  void chartsThatGoBeyondTheCountedCasesSaySo() throws IOException {
    assertThat(page("a a gold x=1 --param gold.rate=2").at("/rules/0/charts/remarks/0").asText())
        .contains("go beyond it");
    assertThat(page("a a gold --param gold.rate=2").at("/rules/0/charts/remarks")).isEmpty();
  }

  @Test
  void aYesOrNoIsToldAsAShareOrAChance() throws IOException {
    JsonNode rule = page("a a wins --param wins.least=2").at("/rules/0");
    assertThat(rule.at("/meanGap").asText()).isEqualTo("+50 % yes");
    assertThat(rule.at("/largestGap").asText()).isEqualTo("no → yes");
    assertThat(notes("a a wins --param wins.least=2")).contains("is yes goes from 25 % to 75 %");
    assertThat(compare("a a wins --param wins.least=2").out())
        .contains("2 to true, 0 to false", "True in 25 % -> 75 % (+50 %)");

    assertThat(notes("a a hits --param hits.cap=1")).contains("chance goes from 1.5 % to 1 %");
    assertThat(json(page("a a hits --param hits.cap=1"), "/rules/0/charts/curves/0/a"))
        .isEqualTo("[1,2]");
  }

  @Test
  void frenchNotesUseTitlesAndNoEnglish() throws IOException {
    assertThat(notes("a b --lang fr"))
        .contains(
            "Nombre : un nombre entier ; par défaut 1 → un nombre entier ; au plus 50 ; par défaut 1",
            "Tarif (Hache) : **10** → **1000010**",
            "de 10 à 1 000 010, avec Unité = Hache.",
            "faute de valeurs typiques : Nombre.");
    assertThat(json(page("a b --lang fr"), "/rules/0/charts/curves/0/labels"))
        .isEqualTo("['Hache','Lance']");
    assertThat(notes("a a --lang fr --param army.size=2 --param gold.doubled=true"))
        .contains(
            "a avec army.size=2",
            "Armée : Effectif (Hache)",
            "- Effectif (Lance) :",
            "**non** → **oui**");
  }

  @Test
  void closeFiguresHaveJustTheDigitsThatTellThemApart() {
    String close = "a a gold x=1 --param gold.rate=1.00004761905";
    assertThat(notes(close)).contains("On average it goes from 1 to 1.00005.");
    assertThat(compare(close).out()).contains("Mean 1 -> 1.00005 (+0.00004762)");
    assertThat(notes("a a gold x=1e20 --param gold.rate=1.00004761905"))
        .contains("from 1E20 to 1.00005E20.");
  }

  @Test
  void setsWithNoRuleInCommonAreNotCalledAlike() throws IOException {
    String said = "The two sets have no rule in common, so nothing was compared.";
    assertThat(page("a c").at("/nothing").asText()).isEqualTo(said);
    assertThat(notes("a c")).contains(said);
    assertThat(compare("a c").out()).contains(said).doesNotContain("0 rules differ");
    assertThat(notes("a a")).contains("No rule differs.");
  }

  @Test
  void aProofFindsWhatASampleMissesAndTheChartsShowIt() throws IOException {
    String arguments = "a a hits --param hits.cap=11 --prove --sample 200";
    JsonNode found = new ObjectMapper().readTree(compare(arguments + " --format json").out());
    assertThat(found.at("/rules/0/changed").asInt()).isZero();
    assertThat(found.at("/rules/0/calls").asInt()).isEqualTo(200);
    assertThat(found.at("/rules/0/proof/verdict").asText()).isEqualTo("b_never_below");
    assertThat(found.at("/rules/0/proof/up/a").asDouble()).isEqualTo(0.1);
    assertThat(found.at("/rules/0/proof/up/b").asDouble()).isEqualTo(0.11);

    JsonNode rule = page(arguments).at("/rules/0");
    assertThat(rule.at("/verdict").asText()).startsWith("Proved: never lower");
    assertThat(rule.at("/effects").toString())
        .contains("estimates, from 200 trials", "The chance of yes goes up from 10 % to 11 %");
    assertThat(rule.at("/charts/curves/0/x/2").asInt()).isGreaterThan(10);
    assertThat(compare(arguments + " --fail-on-change").status()).isEqualTo(1);
  }
}

package dev.houserules.tools.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import dev.houserules.tools.cli.Run;
import dev.houserules.tools.resources.JarResources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;

/** Leaves screenshots in target/screenshots. */
class HtmlReportTest extends InBrowser {

  @TempDir Path folder;

  @AfterEach
  void thePageAskedForNothing() {
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  private void open(int width, String scheme, String... arguments) {
    Path page = folder.resolve("report.html");
    List<String> words = new ArrayList<>(List.of("compare", "--html", page.toString()));
    words.addAll(List.of(arguments));
    assertThat(Run.of(words.toArray(String[]::new)).status()).isZero();
    Browser.emulate(browser, width, scheme);
    browser.get(page.toUri().toString());
  }

  @Test
  void itShowsTheSummaryTheMarkedFormulasAndEachKindOfChart() throws IOException {
    open(1200, "light", "dofus/official", "dofus/house");
    assertThat(Browser.texts(browser, ".summary tbody tr"))
        .hasSize(19)
        .anyMatch(row -> row.matches("(?s)AP in a fight.30 %.*-0.6 AP.-3 AP"));
    assertThat(Browser.texts(browser, ".summary tbody th"))
        .containsSubsequence("HP healed", "Initiative", "Duel between two characters: Winner");
    assertThat(Browser.texts(browser, "#rule-action_points del")).containsExactly("max");
    assertThat(Browser.texts(browser, "#rule-action_points ins"))
        .containsExactly("12", "clamp", ", cap");
    // At 2 of 6 points, 600 Wisdom and 25 dodge, the chance falls from 100 to 30.
    assertThat(Browser.texts(browser, "#rule-point_removal_chance .heat td")).contains("-70");
    assertThat(Browser.texts(browser, "#rule-point_removal_chance .heat .axis"))
        .containsExactly("Wisdom", "Target's dodge");
    assertThat(Browser.texts(browser, "#rule-points_removed .odds .bar"))
        .startsWith("A 25", "B 60.06");
    Browser.photograph(browser, "#rule-point_removal_chance .charts", "charts");
    Browser.photograph(browser, "#rule-points_removed", "dice");
  }

  @Test
  void theReaderPicksTheInputToDrawAlong() {
    open(1200, "light", "dofus/official", "dofus/house", "heal");
    assertThat(Browser.texts(browser, ".along .u-legend .u-label"))
        .containsExactly("Intelligence", "A", "B");
    browser.findElement(By.xpath("//figure[@class='along']//option[.='Heal roll']")).click();
    assertThat(Browser.texts(browser, ".along .u-legend .u-label"))
        .containsExactly("Heal roll", "A", "B");
    browser
        .findElement(By.xpath("//figure[@class='along']//option[.='Healing with a weapon']"))
        .click();
    assertThat(Browser.texts(browser, ".along .bar"))
        .containsExactly("A 280", "B 280", "A 364", "B 266");
  }

  @ParameterizedTest
  @ValueSource(strings = {"travian", "ogame"})
  void everyChartDrawsAndFitsAPhoneAndADesk(String game) throws IOException {
    open(390, "dark", game + "/official", game + "/house", "--lang", "fr");
    Browser.photograph(browser, "section:nth-of-type(2)", game + "-phone");
    assertThat(Browser.texts(browser, "h1")).containsExactly("Ce qui change");
    assertThat(faultsOfLayout()).isEmpty();
    Browser.emulate(browser, 1280, "light");
    browser.navigate().refresh();
    assertThat(faultsOfLayout()).isEmpty();
  }

  @Test
  void longTitlesAndLargeNumbersAreNotCutOff() {
    String title = "A title that goes on for far longer than any phone is wide, and then some more";
    Sets.write(
        folder.resolve("a/set.yaml"),
        """
        format: 1
        choices: {kind: {one: '%1$s', two: Two}}
        rules:
          f:
            version: 1
            title: '%1$s'
            unit: pieces of gold
            inputs:
              x: {type: int, title: '%1$s', typical: '1000000..16000000:1000000'}
              y: {type: decimal, typical: [1000.001, 1000.002, 1000.003]}
              k: kind
            params: {rate: 1}
            formula: if(k == 'one', 1, -2) * x * y * rate
        """
            .formatted(title));
    open(390, "light", "a", "a", "--param", "f.rate=1000", "--rules", folder.toString());
    assertThat(faultsOfLayout()).isEmpty();
    // 16,000,000 × 1000.003 × -2 × 999, which the chart writes as the summary does.
    assertThat(Browser.texts(browser, ".summary td:last-child").get(0).replace('\u202f', ' '))
        .isEqualTo("-31 968 095 904 000 pieces of gold");
    assertThat(browser.executeScript("return figures(-31968095904000, 4)"))
        .isEqualTo("-31 968 095 904 000".replace(' ', '\u202f'));
  }

  @Test
  void aRangeOfAParamIsACurve() throws IOException {
    open(
        1280,
        "light",
        "dofus/official dofus/official point_removal_chance points_left=6 points_max=6 wisdom=400 dodge=100 --param point_removal_chance.base=40..60:10"
            .split(" "));
    // Between equals, the chance is the param itself.
    assertThat(Browser.texts(browser, ".figures td:nth-child(3)"))
        .containsExactly("40 %", "50 %", "60 %");
    assertThat(Browser.texts(browser, ".along .u-label"))
        .containsExactly("Chance between equals", "A", "B");
    assertThat(Browser.texts(browser, "ins")).containsExactly("40 … 60");
    assertThat(faultsOfLayout()).isEmpty();
    Browser.photograph(browser, "main", "sweep");
  }

  @Test
  void theCasesOfAFileAreDrawn() throws IOException {
    Path cases =
        Sets.write(
            folder.resolve("heals.csv"),
            "roll,intelligence,melee\n10,0,true\n30,50,true\n30,100,true\n30,200,false\n");
    open(390, "light", "dofus/official", "dofus/house", "heal", "--csv", cases.toString());
    assertThat(Browser.texts(browser, ".cases"))
        .containsExactly("The cases are the rows of heals.csv (4).");
    assertThat(faultsOfLayout()).isEmpty();
    // Three of the four cases share the highest roll, and each has its two marks.
    assertThat(
            browser.executeScript(
                """
                let marks = 0;
                Path2D.prototype.arc = () => marks++;
                const select = document.querySelector('.along select');
                select.value = 'Heal roll';
                select.dispatchEvent(new Event('change'));
                return Promise.resolve().then(() => marks);
                """))
        .isEqualTo(8L);
  }

  /** Goes through every chart of the page. */
  private static List<?> faultsOfLayout() {
    return (List<?>)
        browser.executeScript(
            JarResources.text(HtmlReportTest.class, "faults-of-layout.js")
                + "return faultsOfLayout();");
  }

  @Test
  void textFromARuleFileStaysTextAndFailuresShow() {
    String title = "</script><img src=x onerror=alert(1)> \"$1\" {{data}} <!--";
    Sets.write(
        folder.resolve("a/set.yaml"),
        "format: 1\nrules:\n  f:\n    version: 1\n    title: '%s'\n    unit: '<b>'\n    inputs: {x: {type: int, title: '%s', typical: 0..3}, y: {type: int, typical: 1..2}}\n    formula: x + y\n"
            .formatted(title, title));
    Sets.write(
        folder.resolve("b/set.yaml"),
        "format: 1\nextends: a\noverrides:\n  f: {version: 1, why: '<i>why</i>', formula: y / x}\n");
    open(1200, "light", "a", "b", "--rules", folder.toString());
    assertThat(Browser.texts(browser, ".summary tbody th")).containsExactly(title);
    assertThat(browser.findElements(By.cssSelector("img, b, .why i"))).isEmpty();
    assertThat(Browser.texts(browser, ".heat td")).contains("✕");
    assertThat(Browser.texts(browser, "section p code").get(0)).contains("division by zero");
  }
}

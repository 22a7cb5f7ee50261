package dev.houserules.tools.site;

import static dev.houserules.tools.Browser.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Numbers and searches as players type them, and large numbers on their phones. */
class PlayersWordsInBrowserTest extends InBrowser {
  @TempDir static Path folder;

  @BeforeAll
  static void publish() {
    Sets.of(
        folder.resolve("rules"),
        """
        rules:
          echo:
            version: 1
            title: Cœur d'une lune
            inputs:
              x: {type: decimal, default: 0}
              share: {type: decimal, default: 0, unit: "%"}
              rate: {type: int, default: 0, unit: 1/N}
              ships: {type: int, min: 0, default: 0, typical: [1, 1000000]}
            formula: x + share + rate + ships
          loot: {version: 1, title: Armies and bounties, formula: "1234567890123456789012345678901234567890 * random(1, 3)"}
        """);
    for (String set : List.of("dofus/house", "ogame/house", "test")) {
      String rules = set.equals("test") ? folder + "/rules" : "rules";
      Run run =
          Run.of("publish", set, "--rules", rules, "--out", folder + "/" + set.split("/", -1)[0]);
      assertThat(run.status()).as(run.err()).isZero();
    }
  }

  private static void open(String page) {
    browser.get("about:blank");
    browser.get(folder.toUri() + page);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | x     | 20.000   | – | Write 20000 or 20.
          fr | x     | 1,250    | – | Écrivez 1250 ou 1,25.
          en | share | 1.500%   | – | Write 1500 or 1.5.
          en | x     | 30%      | – | Enter a number, such as 45 or 2.5.
          en | ships | 1/50     | – | Enter a whole number.
          fr | x     | 1,125    | 1,125 |
          en | x     | 0.500    | 0.5 |
          fr | share | 12,5 %   | 12,5 |
          en | rate  | 1/50     | 50 |
          fr | rate  | 1 sur 50 | 50 |
          """)
  void aFieldAndItsLinkHoldWhatThePlayerMeans(
      String language, String input, String text, String result, String mistake) {
    open("test/" + language + "/echo.html#x=0");
    Browser.type(browser, input, text);
    assertThat(texts(browser, "output .value, [aria-invalid=true] + .mistake"))
        .isEqualTo(mistake == null ? List.of(result) : List.of(result, mistake));
    String link =
        String.valueOf(browser.findElement(By.className("language")).getDomProperty("hash"));
    open("test/" + language + "/echo.html" + link);
    assertThat(texts(browser, "output .value")).containsExactly(result);
  }

  @Test
  void aLinkStillTakesAnyDecimalPoint() {
    open("test/en/echo.html#x=1.500");
    assertThat(texts(browser, "output .value")).containsExactly("1.5");
  }

  @Test
  void theScriptsReadTypesetSignsAsJavaDoes() {
    List<String> typed =
        List.of(
            "–5",
            "— 5",
            "−5",
            "－５",
            "½",
            "-¾",
            "1½",
            "3²",
            "7⁄4",
            "１２．５",
            "\u200e12",
            "1\u202f000",
            "5–",
            "--5");
    open("test/en.html");
    assertThat(
            browser.executeScript(
                "return arguments[0].map((text) => attempt(() => readNumber(text, '.')).value?.typedText() ?? '')",
                typed))
        .isEqualTo(typed.stream().map(PlayersWordsInBrowserTest::inJava).toList());
  }

  private static String inJava(String text) {
    try {
      return NumberText.parse(text).typedText();
    } catch (Fault refused) {
      return "";
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          test/en  | coeur d’une      | echo
          test/en  | army bounty      | loot
          dofus/fr | jet de l’arme    | weapon_base
          dofus/fr | retrait PA/PM    | point_removal_chance points_removed
          dofus/fr | PA               | action_points
          dofus/fr | coups critiques  | critical_rate critical_chance
          dofus/en | AP removal       | point_removal_chance points_removed
          dofus/en | poisons          | poison_damage
          dofus/en | zaap tariff      | zaap_cost
          ogame/en | fleet value      | debris
          ogame/en | cruisers         | battle_debris
          """)
  void aSearchPutsTheLikeliestRulesFirst(String page, String query, String first) {
    if (!String.valueOf(browser.getCurrentUrl()).endsWith(page + ".html")) {
      open(page + ".html");
    }
    browser.findElement(By.cssSelector(".search input")).sendKeys(Keys.ESCAPE, query);
    String[] wanted = first.split(" ", -1);
    assertThat(
            browser.findElements(By.cssSelector(".search li a")).stream()
                .limit(wanted.length)
                .map(
                    link ->
                        String.valueOf(link.getDomAttribute("href")).replaceAll(".*/|\\.html", "")))
        .containsExactlyInAnyOrder(wanted);
  }

  @Test
  void onAPhoneANumberBreaksBetweenItsGroupsAndBarsKeepTheirLength() throws IOException {
    Browser.emulate(browser, 390, "light");
    open("test/fr/loot.html");
    Browser.photograph(browser, ".calculator", "large-numbers");
    assertThat(
            browser.executeScript(
                """
                const walker = document.createTreeWalker(document.querySelector(".calculator"), NodeFilter.SHOW_TEXT);
                const lines = [];
                while (walker.nextNode()) {
                  for (const {index, 0: digits} of walker.currentNode.data.matchAll(/\\d+/g)) {
                    const range = new Range();
                    range.setStart(walker.currentNode, index);
                    range.setEnd(walker.currentNode, index + digits.length);
                    lines.push(new Set([...range.getClientRects()].filter((box) => box.width).map((box) => box.top)).size);
                  }
                }
                return [lines.length > 70, Math.max(...lines)];
                """))
        .isEqualTo(List.of(true, 1L));
    open("dofus/fr/points_removed.html");
    assertThat(
            browser.findElements(By.cssSelector(".bar i")).stream()
                .mapToInt(bar -> bar.getSize().getWidth())
                .max()
                .orElseThrow())
        .isGreaterThan(80);
  }

  @Test
  void aPhoneHasAKeyForTheExponent() throws IOException {
    Browser.emulate(browser, 390, "light");
    open("test/en/echo.html#x=0");
    Browser.type(browser, "ships", "2");
    browser.findElement(By.className("exponent")).click();
    browser.switchTo().activeElement().sendKeys("25");
    assertThat(texts(browser, "output .value").get(0).replaceAll("\\s", ""))
        .isEqualTo("2" + "0".repeat(25));
    Browser.photograph(browser, ".calculator", "exponent");
  }
}

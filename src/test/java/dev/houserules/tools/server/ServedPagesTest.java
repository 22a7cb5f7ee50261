package dev.houserules.tools.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;

/** The pages of a server, open in a browser while their files change. */
class ServedPagesTest extends InBrowser {
  @TempDir static Path folder;
  private static ServedRules rules;
  private static RulesServer server;

  @BeforeAll
  static void serve() {
    write("10 * rate");
    Sets.write(
        folder.resolve("mine/set.yaml"),
        "format: 1\nextends: base\noverrides:\n  f: {version: 1, params: {rate: 2}}\n");
    Sets.write(folder.resolve("other/set.yaml"), "format: 1\nextends: base\n");
    rules = ServedRules.ofFolder(folder, (renewed, problems) -> {});
    server = RulesServer.start(rules, "127.0.0.1", 0, "en");
  }

  @AfterAll
  static void stop() {
    rules.close();
    server.close();
  }

  @BeforeEach
  void mend() {
    save("10 * rate");
    Browser.emulate(browser, 390, "light");
  }

  /** The description makes the page long enough to scroll. */
  private static void write(String formula) {
    Sets.write(
        folder.resolve("base/set.yaml"),
        """
        format: 1
        rules:
          f:
            version: 1
            description: %s
            inputs: {x: {type: int, default: 0, typical: 0..2}, y: {type: int, default: 0, typical: 0..2}}
            params: {rate: 1}
            formula: %s + x + y
        """
            .formatted("Many words. ".repeat(300), formula));
  }

  private static void save(String formula) {
    write(formula);
    rules.reload();
  }

  private static void awaitTexts(String selector, String... texts) {
    Browser.eventually(() -> assertThat(Browser.texts(browser, selector)).containsExactly(texts));
  }

  private static List<String> shown(String selector) {
    try {
      return Browser.texts(browser, selector);
    } catch (WebDriverException reloading) {
      return List.of();
    }
  }

  @Test
  void aBrokenSaveShowsWhereverTheReaderIs() {
    browser.get(server.url() + "sets/mine/en/f.html");
    assertThat(shown("output .value")).containsExactly("10", "20");
    browser.executeScript("document.querySelector('output').scrollIntoView()");

    save("10 * raet");
    awaitTexts(
        ".notice summary",
        "Your last edit is not in use: the rule files have mistakes. Until they are mended, you see the last good rules.");
    assertThat(shown(".notice pre").get(0)).contains("did you mean 'rate'?");
    for (String place : List.of("0", "900", "1e6")) {
      assertThat(
              browser.executeScript(
                  "scrollTo(0, "
                      + place
                      + "); const box = document.querySelector('.notice').getBoundingClientRect();"
                      + " return box.top >= 0 && box.bottom <= innerHeight + 1"))
          .isEqualTo(true);
    }
    assertThat(browser.findElement(By.tagName("output")).getCssValue("outline-style"))
        .isEqualTo("dashed");

    save("30 * rate");
    awaitTexts("output .value, .notice", "30", "60");
  }

  @Test
  void aComparisonFollowsEachSaveAndKeepsTheReadersChart() {
    browser.get(server.url() + "compare?a=base&b=mine");
    assertThat(shown(".summary td:last-child")).containsExactly("+10");
    browser.findElement(By.xpath("//figure[@class='along']//option[.='y']")).click();

    save("30 * rate");
    awaitTexts(".summary td:last-child", "+30");
    assertThat(shown(".along option:checked")).containsExactly("y");
  }

  @Test
  void theFormKeepsItsChoicesThroughAComparisonInAnotherLanguage() {
    browser.get(server.url());
    assertThat(shown("option:checked")).containsExactly("base", "mine");
    browser.findElement(By.xpath("//select[@name='a']/option[.='other']")).click();
    browser.findElement(By.tagName("button")).click();
    awaitTexts("h1 ~ p .side", "A: other", "B: mine");

    browser.findElement(By.linkText("Français")).click();
    awaitTexts("h1", "Ce qui change");
    browser.findElement(By.partialLinkText("Tous les ensembles")).click();
    awaitTexts("h1", "Les règles de ce serveur");
    awaitTexts("option:checked", "other", "mine");
  }
}

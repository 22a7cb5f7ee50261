package dev.houserules.tools.site;

import static dev.houserules.tools.Browser.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/**
 * Uses published sites as a player would, from file://. Leaves screenshots in target/screenshots.
 */
class SiteInBrowserTest extends InBrowser {
  private static final String NASTY =
      "</script><img src=x onerror=alert(1)> \"a\" 'b' &amp; {{c}} <!-- \\";

  @TempDir static Path sites;
  @TempDir Path rules;

  @BeforeAll
  static void publishTheGames() {
    for (String game : List.of("dofus", "travian", "ogame")) {
      assertThat(
              Run.of("publish", game + "/house", "--out", sites.resolve(game).toString()).status())
          .isZero();
    }
  }

  @BeforeEach
  void onAWideScreen() {
    Browser.emulate(browser, 1280, "light");
  }

  private static void open(String page) {
    browser.get("about:blank");
    browser.get(sites.toUri() + page);
  }

  private void publishOwn(String set) {
    Run run =
        Run.of(
            "publish", set, "--rules", rules.toString(), "--out", sites.resolve("own").toString());
    assertThat(run.status()).as(run.err()).isZero();
  }

  private static void type(String input, String text) {
    Browser.type(browser, input, text);
  }

  private static List<String> results() {
    return texts(browser, "output .value");
  }

  @Test
  void bothResultsFollowTheTyping() {
    open("dofus/en/point_removal_chance.html");
    assertThat(texts(browser, "output .label")).containsExactly("Official", "House");
    assertThat(results()).containsExactly("25", "22.5");
    type("points_left", "3");
    assertThat(results()).containsExactly("13", "5.625");
    browser.findElement(By.name("points_left")).sendKeys(Keys.ARROW_UP);
    assertThat(results()).containsExactly("17", "10");
    browser.findElement(By.className("reset")).click();
    assertThat(results()).containsExactly("25", "22.5");
  }

  @Test
  void theLinkGivesTheSameResultsInEitherLanguage() {
    open("dofus/fr/point_removal_chance.html");
    type("dodge", "12,5");
    type("points_left", "1");
    String link = browser.getCurrentUrl();
    assertThat(link).endsWith("#points_left=1&points_max=6&wisdom=200&dodge=12.5&item_dodge=0");
    browser.get("about:blank");
    browser.get(link);
    assertThat(results()).containsExactly("34", "5");
    browser.findElement(By.linkText("English")).click();
    assertThat(browser.findElement(By.name("dodge")).getDomProperty("value")).isEqualTo("12.5");
    assertThat(results()).containsExactly("34", "5");
  }

  @Test
  void aLinkToAnInputThatIsGoneSaysSo() {
    open("dofus/en/point_removal_chance.html#wisdon=600&points_left=3");
    assertThat(texts(browser, ".status"))
        .containsExactly(
            "This rule does not take wisdon=600, so that part of the link was left out.");
    assertThat(results()).containsExactly("13", "5.625");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | dodge       | 1,500 | Write 1500 or 1.5.
          fr | dodge       | 1.500 | Écrivez 1500 ou 1,5.
          en | dodge       | 12x   | Enter a number, such as 45 or 2.5.
          fr | wisdom      | 1,000 | Écrivez 1000 ou 1.
          en | wisdom      | 2.5   | Enter a whole number.
          en | wisdom      | ''    | Enter a value.
          en | points_left | -1    | Must be at least 0.
          en | wisdom      | 1e999999 | This number is too large.
          """)
  void aMistakeIsToldAtItsFieldAndLeavesNoNumber(
      String language, String input, String text, String told) {
    open("dofus/" + language + "/point_removal_chance.html");
    type(input, text);
    assertThat(texts(browser, "[aria-invalid=true] + .mistake")).containsExactly(told);
    assertThat(results()).containsExactly("–", "–");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "en|1 000",
        "en|1_000",
        "en|1e3",
        "en|1,000.0",
        "fr|1 000,0",
        "en|01000",
        "en|2000/2"
      })
  void numbersAreReadAsPeopleTypeThem(String language, String thousand) {
    open("dofus/" + language + "/raw_damage.html#roll=1&stat=0&percent_damage=0&fixed_damage=0");
    type("roll", thousand);
    assertThat(results()).containsExactly("1000");
  }

  @Test
  void aRuleWithDiceShowsItsOdds() {
    // One attempt succeeds 25 % of the time officially, and 22.5 % in the house.
    open("dofus/en/points_removed.html#attempts=1&points_left=6&points_max=6&wisdom=200&dodge=100");
    assertThat(results()).containsExactly("0.25", "0.225");
    assertThat(texts(browser, ".odds tbody :is(th, td)"))
        .containsExactly("0", "75 %", "77.5 %", "1", "25 %", "22.5 %");
    browser.findElement(By.className("roll")).click();
    assertThat(texts(browser, ".status").get(0))
        .matches("You rolled: Official: [01] · House: [01]");
  }

  @Test
  void aResultThatHangsOnTheLastBitOfAPowerSaysSo() {
    Sets.formula(rules, "x: int", "floor(approx(x) ^ (1 / 3))");
    publishOwn("test");
    open("own/en/f.html#x=999");
    assertThat(texts(browser, "output .note")).containsExactly("");
    type("x", "8");
    assertThat(texts(browser, "output .note").get(0)).contains("rounding edge");
  }

  @Test
  void oddsThatHangOnTheLastBitSaySoToo() {
    Sets.formula(rules, "x: int", "floor(approx(x) ^ (1 / 3)) + random(0, 1)");
    publishOwn("test");
    open("own/en/f.html#x=100");
    assertThat(texts(browser, "output .note")).containsExactly("on average, from 4 to 5");
    type("x", "125");
    assertThat(texts(browser, "output .note").get(0)).contains("rounding edge");
  }

  @Test
  void aNearCertaintyIsNotShownAsOne() {
    Sets.formula(rules, "p: decimal", "happens(p)");
    publishOwn("test");
    open("own/en/f.html#p=99.999");
    assertThat(texts(browser, "output .value, .odds td"))
        .containsExactly("> 99.99 %", "< 0.01 %", "> 99.99 %");
    type("p", "100");
    assertThat(results()).containsExactly("100 %");
  }

  @Test
  void eachSetTakesItsOwnDefault() {
    Sets.formula(
        rules,
        "rate: {type: int, default: 1}, twice: {type: bool, default: false}",
        "100 * rate * if(twice, 2, 1)");
    Sets.write(
        rules.resolve("mine/set.yaml"),
        "format: 1\nextends: test\noverrides:\n  f: {version: 1, inputs: {rate: {default: 5}, twice: {default: true}}}\n");
    publishOwn("mine");
    open("own/en/f.html");
    assertThat(results()).containsExactly("100", "1000");
    assertThat(texts(browser, ".terms .before")).containsExactly("Official: 1", "Official: no");
    open("own/en/f.html#rate=3&twice=oui");
    assertThat(results()).containsExactly("600", "600");
    open("own/en/f.html#rate=&twice=perhaps");
    assertThat(results()).containsExactly("100", "1000");
  }

  @Test
  void textThatIsRefusedStaysRefusedInItsLink() {
    open("dofus/fr/point_removal_chance.html");
    type("dodge", "1.500");
    browser.navigate().refresh();
    assertThat(results()).containsExactly("–", "–");
  }

  @Test
  void aFormulaWithNoAnswerSaysWhy() {
    Sets.formula(rules, "x: int", "1 / x");
    publishOwn("test");
    open("own/en/f.html#x=0");
    assertThat(texts(browser, "output .note"))
        .containsExactly("No result: these values divide by zero.");
  }

  @Test
  void aRuleIsFoundWithTheKeyboardAloneAndNoAccents() {
    open("dofus/fr.html");
    browser.switchTo().activeElement().sendKeys("/");
    browser.switchTo().activeElement().sendKeys("degats subis", Keys.ARROW_DOWN);
    browser.switchTo().activeElement().sendKeys(Keys.ENTER);
    Browser.eventually(() -> assertThat(texts(browser, "h1")).containsExactly("Dégâts subis"));
  }

  @Test
  void textFromARuleFileStaysText() {
    String text = "'" + NASTY.replace("'", "''") + "'";
    Sets.write(
        rules.resolve("base/set.yaml"),
        """
        format: 1
        title: @
        description: @
        choices:
          side: {left: @, right: @}
        rules:
          inner: {version: 1, title: @, topic: @, formula: 1}
          f:
            version: 1
            title: @
            description: @
            unit: @
            source: @
            assumes: @
            inputs:
              side: {type: side, title: @, description: @, unit: @}
            params:
              p: {value: 2, title: @}
            tables:
              t: {title: @, rows: {left: 1, right: 2}}
            steps:
              s: {title: @, formula: "t[side] * inner()"}
            formula: if(side == 'left', s * p, 0)
            examples:
              - {title: @, given: {side: left}, expect: 2}
        """
            .replace("@", text));
    Sets.write(
        rules.resolve("mine/set.yaml"),
        "format: 1\nextends: base\noverrides:\n  f: {version: 1, why: "
            + text
            + ", params: {p: 3}}\n");
    publishOwn("mine");
    open("own/index.html");
    assertThat(texts(browser, ".changes span, .cards strong")).hasSize(3).containsOnly(NASTY);
    open("own/en/f.html");
    assertThat(results()).containsExactly("2", "3");
    browser.findElement(By.cssSelector(".search input")).sendKeys("onerror");
    assertThat(
            texts(
                browser,
                ".lead, option, .sidebar summary:not(:last-child), .search small,"
                    + " .equation :is(mi.result, mi.step, .mi.result, .mi.step, a):not(.unseen *)"))
        .contains(NASTY)
        .allMatch(Set.of(NASTY, "Other rules")::contains);
    assertThat(browser.getTitle()).isEqualTo(NASTY + " · mine");
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"dofus, points_removed", "travian, siege_points", "ogame, moon_destruction_chance"})
  void noPageIsWiderThanAPhone(String game, String rule) throws IOException {
    open(game + "/en/" + rule + ".html");
    Browser.photograph(browser, "body", game + "-site-wide");
    Browser.emulate(browser, 360, "dark");
    try (Stream<Path> pages = Files.list(sites.resolve(game + "/fr"))) {
      for (Path page : Stream.concat(Stream.of(sites.resolve(game + "/fr.html")), pages).toList()) {
        browser.get(page.toUri().toString());
        assertThat(
                browser.executeScript(
                    "return document.documentElement.scrollWidth <= innerWidth && !document.querySelector('output.empty')"))
            .as(page.toString())
            .isEqualTo(true);
      }
    }
    open(game + "/fr/" + rule + ".html");
    Browser.photograph(browser, "body", game + "-site-narrow");
  }
}

package dev.houserules.tools.site;

import static dev.houserules.tools.Browser.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Sheets, remembered figures, curves and warnings on the shipped games' sites, from file://. */
class SheetsInBrowserTest extends InBrowser {
  @TempDir static Path sites;

  @BeforeAll
  static void publishTheGames() {
    for (String game : List.of("dofus", "travian", "ogame")) {
      Run run = Run.of("publish", game + "/house", "--out", sites.resolve(game).toString());
      assertThat(run.status()).as(run.err()).isZero();
    }
  }

  @BeforeEach
  void onAWideScreen() {
    Browser.emulate(browser, 1300, "light");
  }

  private static void until(String test) {
    browser.executeAsyncScript(
        "const wait = () => (%s ? arguments[0]() : setTimeout(wait, 5)); wait();".formatted(test));
  }

  private static void untilFiguresAreRead() {
    until("document.querySelector('.memory:not([hidden])')");
  }

  private static void open(String page) {
    browser.get("about:blank");
    browser.get(sites.toUri() + page);
    untilFiguresAreRead();
  }

  private static void click(String selector) {
    browser.findElement(By.cssSelector(selector)).click();
  }

  private static void follow(String selector) {
    String from = String.valueOf(browser.getCurrentUrl()).replaceFirst("#.*", "");
    click(selector);
    Browser.eventually(() -> assertThat(browser.getCurrentUrl()).doesNotStartWith(from));
    Browser.eventually(SheetsInBrowserTest::untilFiguresAreRead);
  }

  /** Each is NAME=TEXT. Waits until the last one is stored. */
  private static void type(String... figures) {
    for (String figure : figures) {
      String[] parts = figure.split("=", 2);
      Browser.type(browser, parts[0], parts[1]);
    }
    until("document.activeElement.matches('.mine')");
  }

  private static String field(String name) {
    return String.valueOf(browser.findElement(By.name(name)).getDomProperty("value"));
  }

  private static List<String> results() {
    return texts(browser, "output .value");
  }

  private static List<String> row(String result) {
    return texts(browser, "[data-result=" + result + "] .value");
  }

  private static String curveReading() {
    browser.executeScript("document.querySelector('.curve').scrollIntoView()");
    until("!document.querySelector('.curve[aria-busy]')");
    return texts(browser, ".reading").get(0).replaceAll("\\s+", " ");
  }

  @Test
  void theHomePageLeadsToADuelOnOneSheet() {
    browser.get(sites.toUri() + "dofus/index.html");
    follow(".first-sheets a");
    assertThat(texts(browser, "legend"))
        .containsExactly("Your character", "Your spell", "The target");
    type(
        "strength=200",
        "roll=30",
        "percent_resistance=80",
        "total_ap=14",
        "wisdom=200",
        "target_wisdom=400");
    assertThat(row("raw")).containsExactly("90", "90");
    assertThat(row("damage")).containsExactly("45", "45");
    assertThat(row("action_points")).containsExactly("14", "12");
    assertThat(row("removal_chance")).containsExactly("25", "22.5");
    follow("[data-result=damage] a");
    assertThat(texts(browser, "h1")).containsExactly("Damage taken");
    assertThat(field("raw")).isEqualTo("90");
    assertThat(texts(browser, "[data-result=''] .value")).containsExactly("45");
  }

  @Test
  void theResultsFollowTheScrollNoFurtherThanTheFields() {
    open("travian/en/battle.html");
    assertThat(
            browser.executeScript(
                """
                const [answers, below] = [".answers", ".actions"].map((each) => document.querySelector(each));
                below.scrollIntoView();
                return answers.getBoundingClientRect().bottom <= below.getBoundingClientRect().top;
                """))
        .isEqualTo(true);
  }

  @Test
  void onAPhoneTheResultsThatChangeStayInView() {
    Browser.emulate(browser, 390, "light");
    open("dofus/fr/duel_sheet.html");
    type("total_mp=8");
    assertThat(texts(browser, ".peek tr")).contains("PM en combat 8 6");
    browser.switchTo().activeElement().sendKeys(Keys.ENTER, "7");
    assertThat(field("strength")).isEqualTo("7");
    assertThat(texts(browser, ".help").stream().filter(help -> !help.isEmpty()))
        .containsExactly("La Force totale, équipement et effets compris.");
  }

  @Test
  void optionalInputsStartAtTheirDefaultsAndNoneIsHidden() {
    open("dofus/en/heal.html");
    type("roll=31", "intelligence=200", "heal_bonus=10");
    assertThat(results()).containsExactly("103", "103");
    open("dofus/en/raw_damage.html#roll=30&stat=200");
    assertThat(results()).containsExactly("90");
    open("dofus/en/spell_hit.html");
    assertThat(browser.findElements(By.cssSelector(".inputs [name]")))
        .hasSize(17)
        .allMatch(control -> control.isDisplayed());
  }

  @Test
  void aFigureFollowsOnlyToInputsThatMeanTheSame() {
    open("dofus/en/duel_sheet.html");
    type("intelligence=150", "roll=33", "heal_roll=21", "target_agility=77");
    open("dofus/fr/heal.html");
    assertThat(List.of(field("roll"), field("intelligence"))).containsExactly("21", "150");
    assertThat(browser.getCurrentUrl()).contains("#roll=21&intelligence=150");
    open("dofus/en/flat_reduction.html");
    assertThat(field("intelligence")).isEqualTo("0");
    open("dofus/en/tackle_escape.html");
    assertThat(field("tackler_agility")).isEqualTo("77");
    click(".forget");
    until("document.querySelector('.forget').hidden");
    assertThat(field("tackler_agility")).isEqualTo("50");
    open("dofus/en/heal.html");
    assertThat(field("intelligence")).isEqualTo("0");
  }

  @Test
  void aLinkWinsOverRememberedFiguresAndLeavesThemAlone() {
    open("dofus/en/raw_damage.html");
    type("stat=500", "fixed_damage=9");
    open("dofus/en/raw_damage.html#roll=30&stat=200");
    assertThat(results()).containsExactly("90");
    click(".recall");
    assertThat(results()).containsExactly("189");
  }

  @Test
  void backToTheBareAddressDropsALinksFigures() {
    open("dofus/en/raw_damage.html");
    browser.executeScript("location.hash = 'roll=10&stat=100'");
    until("document.querySelector('[name=roll]').value === '10'");
    assertThat(results()).containsExactly("20");
    browser.navigate().back();
    until("document.querySelector('[name=roll]').value !== '10'");
    assertThat(results()).containsExactly("30");
  }

  @Test
  void theCopiedLinkKeepsUpWithAHeldKey() {
    open("dofus/en/raw_damage.html#roll=0");
    Object copied =
        browser.executeAsyncScript(
            """
            const press = () => new KeyboardEvent("keydown", {key: "ArrowUp", bubbles: true});
            for (let i = 0; i < 300; i++) document.querySelector("[name=roll]").dispatchEvent(press());
            navigator.clipboard.writeText = async (link) => arguments[0](link);
            document.querySelector(".share").click();
            """);
    assertThat(copied).asString().contains("#roll=300&");
    until("location.hash.startsWith('#roll=300&')");
  }

  @Test
  void aResultIsCarriedToTheNextRuleWithThePlayersOtherFigures() {
    open("travian/en/battle.html");
    click(".blocks details:last-child summary");
    type(
        "attackers.imperian=100",
        "defenders.phalanx=100",
        "attacker_population=300",
        "defender_population=900");
    follow(".fed a[href^=catapults_needed]");
    assertThat(List.of("attack", "defence", "total_units", "defender_population"))
        .map(SheetsInBrowserTest::field)
        .containsExactly("7000", "4010", "200", "900");
    for (String page : List.of("catapult_points", "catapult_morale", "level_after_catapults")) {
      open("travian/en/" + page + ".html");
      assertThat(texts(browser, ".onward a")).as(page).contains("Catapults needed");
    }
    assertThat(field("attack")).isEqualTo("7000");
    open("travian/en/battle.html");
    assertThat(browser.findElement(By.name("defenders.phalanx")).isDisplayed()).isTrue();
  }

  @Test
  void aDestroyedFleetLeadsToItsMoonChance() {
    open("ogame/en/debris.html");
    assertThat(texts(browser, ".help").get(0)).endsWith("It is not a number of ships.");
    type("ship_value=30000");
    follow(".fed a[href^=moon_chance]");
    assertThat(results()).containsExactly("0", "15");
  }

  @Test
  void theCurveGivesEachSetsResultAlongThePickedInput() {
    open("dofus/en/point_removal_chance.html");
    click(".along [value=points_left]");
    assertThat(curveReading()).isEqualTo("Points left: 6 Official: 25 % House: 22.5 %");
    assertThat(browser.findElements(By.cssSelector(".plot path"))).hasSize(2);
    browser
        .findElement(By.cssSelector(".curve [type=range]"))
        .sendKeys(Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(curveReading()).isEqualTo("Points left: 3 Official: 13 % House: 5.625 %");
    browser.findElement(By.cssSelector(".curve .from")).sendKeys("99");
    assertThat(curveReading()).isEqualTo("The end of the range must be above its start.");
  }

  @Test
  void aCurveWithDiceGivesTheChanceOfYes() {
    open("ogame/en/moon_strike.html#diameter=6400&deathstars=4");
    click(".of [value=fleet_lost]");
    assertThat(curveReading()).isEqualTo("Moon's diameter: 6400 Official: 40 % House: 40 %");
  }

  @Test
  void aPlaceholderIsFlaggedAboveEveryFigureThatRestsOnIt() {
    open("ogame/en/moon_destruction_chance.html");
    assertThat(texts(browser, ".warning:has(~ .calculator)"))
        .singleElement()
        .asString()
        .contains("placeholder");
    assertThat(texts(browser, ".warned")).containsExactly("House");
    open("ogame/en/moon_strike.html");
    assertThat(texts(browser, ".warning:has(~ .calculator)"))
        .anyMatch(text -> text.contains("placeholder"));
    assertThat(texts(browser, ".figures .warned"))
        .contains("The moon is destroyed")
        .doesNotContain("The Deathstars are lost");
  }

  @Test
  void figuresThatCannotGoTogetherGetARemarkAndStillAResult() {
    open("dofus/en/initiative.html#character_class=iop&max_hp=1000&hp=1500");
    assertThat(texts(browser, "[name=hp] + .mistake").get(0)).startsWith("Current HP are above");
    assertThat(results()).containsExactly("375", "361");
    type("hp=1000");
    assertThat(texts(browser, ".mistake")).containsOnly("");
    open("dofus/en/point_removal_chance.html#points_left=6&points_max=3");
    assertThat(texts(browser, "[name=points_left] + .mistake").get(0)).startsWith("More points");
  }
}

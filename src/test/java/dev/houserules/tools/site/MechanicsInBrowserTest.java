package dev.houserules.tools.site;

import static dev.houserules.tools.Browser.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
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

/** The pages of rules with several results, inputs by choice and rounds, as a player uses them. */
class MechanicsInBrowserTest extends InBrowser {
  @TempDir static Path folder;

  @BeforeAll
  static void publish() {
    Sets.write(
        folder.resolve("base/set.yaml"),
        """
        format: 1
        choices:
          troop: {spear: Spearman, axe: Axeman, bow: Archer}
        inputs:
          army: {title: Army}
        rules:
          raid:
            version: 1
            title: Raid
            inputs:
              army: {type: int, per: troop, min: 0, default: 0}
              lost: {type: int, title: Losses}
            formula: sum(army)
            results:
              loot: {title: Plunder, formula: 10 * sum(survivors)}
              survivors: {title: Survivors, per: troop, formula: "army[troop] * (100 - lost) / 100"}
            examples:
              - {given: {army: {spear: 20, axe: 10}, lost: 50}, expect: {loot: 150}}
          tax:
            version: 1
            inputs: {army: {type: int, per: troop, min: 0, default: 1}}
            formula: raid(army, 0).loot / 10
          fight:
            version: 1
            inputs: {sides: {type: int, min: 1, default: 2}}
            steps:
              duel:
                repeat: 9
                index: turn
                start: {hp: 2}
                until: hp <= 0
                steps: {hit: "random(1, 2)"}
                next: {hp: hp - hit}
            results:
              turn: duel.turn
              prize: random(1, sides)
        """);
    Sets.write(
        folder.resolve("mine/set.yaml"),
        """
        format: 1
        extends: base
        choices:
          troop: {spear: Spearman, axe: Axeman, bow: Archer, ram: Ram}
        overrides:
          raid: {version: 1, why: Richer raids., results: {loot: 12 * sum(survivors)}}
        """);
    Run run =
        Run.of(
            "publish",
            "mine",
            "--rules",
            folder.toString(),
            "--out",
            folder.resolve("out").toString());
    assertThat(run.status()).as(run.err()).isZero();
  }

  @BeforeEach
  void onAWideScreen() {
    Browser.emulate(browser, 1280, "light");
  }

  private static void open(String page) {
    browser.get("about:blank");
    browser.get(folder.toUri() + "out/en/" + page);
  }

  private static void type(String input, String text) {
    Browser.type(browser, input, text);
  }

  private static List<String> rows() {
    return texts(browser, ".figures tbody tr:not([hidden])").stream()
        .map(row -> row.replaceAll("\\s+", " "))
        .toList();
  }

  private static List<String> equations(String selector) {
    return browser.findElements(By.cssSelector(selector + " math")).stream()
        .map(math -> String.valueOf(math.getDomProperty("textContent")))
        .toList();
  }

  @Test
  void everyResultIsShownForBothSetsWithoutItsZeros() {
    open("raid.html");
    browser.findElement(By.className("fill")).click();
    assertThat(rows())
        .containsExactly(
            "Raid 30 30", "Plunder 150 180 ▲ +30", "Survivors", "Spearman 10 10", "Axeman 5 5");
    type("lost", "100");
    assertThat(rows()).containsExactly("Raid 30 30", "Plunder 0 0", "Survivors none none");
  }

  @Test
  void aLinkCarriesAnInputByChoiceAndNothingOfTheExample() {
    open("raid.html#army.bow=4&lost=0");
    assertThat(texts(browser, ".by-value :is(strong, label)"))
        .containsExactly("Army", "Spearman", "Axeman", "Archer", "Ram");
    assertThat(rows()).startsWith("Raid 4 4");
    type("army.bow", "");
    assertThat(browser.getCurrentUrl()).endsWith("#army.spear=&lost=0");
    browser.navigate().refresh();
    assertThat(rows()).startsWith("Raid 0 0");
  }

  @Test
  void aSetThatLacksATroopGivesNoResultWithIt() {
    open("raid.html#army.ram=4&lost=0");
    assertThat(rows()).startsWith("Raid – 4");
    assertThat(texts(browser, ".figures .note"))
        .containsExactly("These rules do not take those values.", "");
  }

  @Test
  void aResultByChoiceHasOneEquation() {
    open("raid.html");
    assertThat(equations(".sheet.house"))
        .hasSize(3)
        .endsWith("Survivors(troop)=Army(troop)×(100−Losses)100");
    assertThat(equations(".house .differs")).containsExactly("Plunder=12×sum(Survivors)");
    assertThat(equations(".workings")).contains("Survivors:Spearman=10,Axeman=5");
    assertThat(texts(browser, "#inputs + dl dt code")).containsExactly("army", "lost");
  }

  @Test
  void aCallToOneResultLinksToItsRuleAndFollowsItsChange() {
    open("tax.html");
    assertThat(texts(browser, "h1 .badge")).containsExactly("Follows a house rule");
    assertThat(equations(".sheets")).containsExactly("tax=PlunderofRaid(Army,0)10");
    browser.findElement(By.cssSelector(".sheets math a")).click();
    assertThat(texts(browser, "h1")).containsExactly("Raid House rule");
  }

  @Test
  void aRuleIsFoundByItsResult() {
    open("tax.html");
    browser.findElement(By.cssSelector(".search input")).sendKeys("plunder");
    assertThat(texts(browser, ".search li a")).singleElement().asString().startsWith("Raid");
  }

  @Test
  void aRepeatShowsAllItsParts() {
    open("fight.html");
    assertThat(texts(browser, ".sheets mtr").stream().map(row -> row.replaceAll("\\s", "")))
        .containsExactly(
            "atfirsthp←2",
            "then,foratmost9rounds",
            "turncountstherounds,from1",
            "stopbeforearoundifhp≤0",
            "ineachroundhit=random(1,2)",
            "aftereachroundhp←hp−hit");
  }

  @Test
  void oddsThatAreOutOfReachLeaveTheOthersAndTheRoll() {
    // The first blow ends the fight half of the time, and the second always does.
    open("fight.html#sides=1000000");
    assertThat(rows()).containsExactly("turn 1.5 on average, from 1 to 2", "prize –");
    assertThat(texts(browser, ".figures .note").get(0)).contains("still roll the dice");
    assertThat(texts(browser, ".odds tbody :is(th, td)")).containsExactly("1", "50 %", "2", "50 %");
    browser.findElement(By.className("roll")).click();
    assertThat(rows()).allMatch(row -> row.matches(".* this roll: \\d[\\d\\h]*"));
  }
}

package dev.houserules.tools.site;

import static dev.houserules.tools.Browser.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;

/** What one server adds to its site: its events, its notes and its link for reports. */
class ServerSiteInBrowserTest extends InBrowser {
  private static final String MARKUP = "<img src=x onerror=alert(1)> </template> {{a}}";

  @TempDir static Path folder;

  @BeforeAll
  static void publish() {
    Sets.write(
        folder.resolve("rules/base/set.yaml"),
        """
        format: 1
        params: {rate: {value: 1, title: {en: Rate, fr: Taux}}}
        rules:
          xp: {version: 1, title: XP, topic: {en: Fights, fr: Combats}, inputs: {level: int}, formula: level * rate}
          double_xp: {version: 1, topic: {en: Fights, fr: Combats}, inputs: {level: int}, formula: 2 * xp(level)}
          price: {version: 1, title: Price, params: {tax: 1}, formula: 10 + tax}
        """);
    Sets.write(
        folder.resolve("rules/mine/set.yaml"),
        """
        format: 1
        title: My server
        extends: base
        site:
          notes: {en: '%s', fr: Bienvenue}
          topic_notes:
            combats: {en: Duels are 1 on 1., fr: Les duels se jouent à deux.}
          report: https://forum.example/new?board=4#form
        """
            .formatted(MARKUP));
    Sets.write(
        folder.resolve("rules/festive/set.yaml"),
        "format: 1\nextends: mine\nrules:\n  gift: {version: 1, title: Gift, formula: 7}\n");
    DayOfWeek today = LocalDate.now(ZoneId.of("Europe/Paris")).getDayOfWeek();
    Path config =
        Sets.write(
            folder.resolve("houserules.yaml"),
            """
            use: mine
            params: {rate: 2}
            time_zone: Europe/Paris
            events:
              launch: {from: 2001-02-03 18:00, until: 2001-02-05, use: festive}
              these_days: {from: %s 06:00, until: %s 06:00, params: {rate: 5}}
              other_days: {from: %s 06:00, until: %s 06:00, params: {price: {tax: 0}}}
            """
                .formatted(today.minus(1), today.plus(2), today.plus(3), today.plus(4)));
    Run run = Run.of("publish", "--config", config.toString(), "--out", folder + "/site");
    assertThat(run.status()).as(run.err()).isZero();
  }

  private static void open(String page) {
    browser.get("about:blank");
    browser.get(folder.toUri() + "site/" + page);
  }

  private static String reportLink() {
    return URLDecoder.decode(
        String.valueOf(browser.findElement(By.cssSelector(".report a")).getDomAttribute("href")),
        UTF_8);
  }

  @Test
  void theHomePageListsTheEventsAndSaysWhichIsOn() throws IOException {
    Browser.emulate(browser, 390, "light");
    open("fr.html");
    assertThat(texts(browser, "h1")).containsExactly("My server");
    assertThat(texts(browser, ".events-on strong"))
        .containsExactly("Événement en cours : these days.");
    assertThat(texts(browser, "#events dt"))
        .containsExactly("launch Terminé", "these days En cours", "other days À venir");
    List<String> told = texts(browser, "#events dd");
    assertThat(told.get(0))
        .isEqualTo("Du 3 février 2001 18:00 au 5 février 2001 00:00 (fuseau Europe/Paris)\nGift");
    assertThat(told.get(1)).startsWith("Chaque semaine, du ").endsWith("\nXP Taux = 5");
    assertThat(texts(browser, ".changes li")).singleElement().asString().contains("Taux = 5");
    Browser.photograph(browser, "body", "events-home");
  }

  @Test
  void aPageGivesTheFiguresInForce() throws IOException {
    Browser.emulate(browser, 1300, "light");
    open("en/xp.html#level=10");
    assertThat(texts(browser, "output .value")).containsExactly("10", "50");
    assertThat(texts(browser, ".why"))
        .containsExactly("Why: The event “these days” sets: Rate = 5.");
    assertThat(texts(browser, ".sheet.house .equation > small")).containsExactly("5 Rate");
    assertThat(texts(browser, ".events-on").get(0)).contains("the figures of the event");
    Browser.photograph(browser, "body", "events-rule");
    open("en/double_xp.html#level=10");
    assertThat(texts(browser, "output .value")).containsExactly("20", "100");
    open("en/price.html");
    assertThat(texts(browser, "output .value")).containsExactly("11");
    assertThat(texts(browser, ".events-on").get(0)).contains("does not change this rule");
  }

  @Test
  void aRuleOfAnEventsOwnSetIsOnlyThereWhileItIsOn() {
    open("en/gift.html");
    assertThat(texts(browser, ".lead").get(0)).contains("not in force");
    assertThat(
            browser.executeScript(
                """
                const now = Date.now;
                Date.now = () => Date.UTC(2001, 1, 4);
                // The change of clock must not load the page again.
                window.setInterval = () => 0;
                followEvents(site.calendar);
                Date.now = now;
                return [!!document.querySelector('.calculator'), search('gift').length];
                """))
        .isEqualTo(List.of(true, 1L));
    open("en.html");
  }

  @Test
  void anOpenPageLoadsAgainWhenAnEventEnds() {
    open("en/xp.html#level=10");
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    browser.executeScript(
        "document.body.className = 'before'; const then = Date.now() + 3 * 864e5; Date.now = () => then");
    assertThat(browser.findElements(By.cssSelector("body:not(.before) .sidebar a"))).isNotEmpty();
    browser.manage().timeouts().implicitlyWait(Duration.ZERO);
    assertThat(browser.findElement(By.name("level")).getDomProperty("value")).isEqualTo("10");
  }

  @Test
  void notesStayTextAndFollowTheLanguage() {
    open("en.html");
    assertThat(texts(browser, ".notes")).containsExactly(MARKUP, "Duels are 1 on 1.");
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    open("fr/xp.html");
    assertThat(texts(browser, ".notes")).containsExactly("Les duels se jouent à deux.");
    open("fr/price.html");
    assertThat(texts(browser, ".notes")).isEmpty();
  }

  @Test
  void theReportCarriesTheRuleAndWhatWasTyped() {
    open("en/xp.html#level=10");
    Browser.type(browser, "level", "42");
    assertThat(browser.findElement(By.cssSelector(".report a")).getDomAttribute("href"))
        .isEqualTo("https://forum.example/new?board=4&rule=xp&inputs=level%3D42#form");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://a.example/{rule}?t={link}   | https://a.example/xp?t=en/xp.html#level=3
          mailto:a@b.example                  | mailto:a@b.example?subject=xp&body=Rule: xp
          mailto:a@b.example?subject=Bug      | mailto:a@b.example?subject=Bug&body=Rule: xp
          mailto:a@b.example?body=Hello       | mailto:a@b.example?body=Hello
          """)
  void eachKindOfAddressIsFilledIn(String address, String start) {
    open("en/xp.html");
    browser.executeScript("site.report = arguments[0]", address);
    Browser.type(browser, "level", "3");
    assertThat(reportLink())
        .startsWith(start)
        .contains("en/xp.html#level=3")
        .doesNotContain("file:");
  }
}

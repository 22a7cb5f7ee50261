package dev.houserules.tools.editor;

import static dev.houserules.tools.Browser.eventually;
import static dev.houserules.tools.editor.EditorFixture.MINE;
import static dev.houserules.tools.editor.EditorFixture.SET_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

class EditorInBrowserTest extends InBrowser {
  private static final String FILE = "rules/" + SET_FILE;
  private static final String RATE = "#field-params-rate";

  @TempDir Path home;
  private EditorFixture editor;

  @BeforeEach
  void start() {
    editor = EditorFixture.onGame(home);
    Browser.emulate(browser, 1300, "light");
  }

  @AfterEach
  void stop() {
    browser.get("about:blank");
    editor.close();
    // A browser logs each refusal, and these tests provoke some.
    Browser.errors(browser);
  }

  private void open(String hash) {
    browser.get(editor.server.url() + hash);
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static void click(String selector) {
    eventually(() -> find(selector).click());
  }

  private static void press(String text) {
    eventually(
        () ->
            browser.findElements(By.xpath("//button[.=\"" + text + "\"]")).stream()
                .filter(WebElement::isDisplayed)
                .reduce((first, last) -> last)
                .orElseThrow(AssertionError::new)
                .click());
  }

  private static void type(String selector, String text) {
    eventually(() -> find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a")));
    find(selector).sendKeys(text);
  }

  private static void keys(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static void control(CharSequence key) {
    new Actions(browser).keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  private static void sees(String selector, String text) {
    eventually(
        () -> assertThat(String.join("\n", Browser.texts(browser, selector))).contains(text));
  }

  private static void saveNow() {
    click("#save");
    press("Save for players now");
    sees("#notice-done", "Saved.");
  }

  @Test
  void anAdminTriplesTheExperienceFromTheKeyboardAndUndoesIt() throws IOException {
    open("#rule=army");
    sees("#form-title", "army");
    keys("/", "experiences", Keys.ENTER);
    type(RATE, "3");
    sees("#results .edited", "90");
    sees("#reach", "Quest <img src=x onerror=alert(1)>");
    sees("#proofs", "proved");
    assertThat(browser.findElements(By.cssSelector("#curve canvas"))).hasSize(1);
    Browser.photograph(browser, "body", "editor");
    browser.navigate().refresh();
    sees("#results .edited", "90");
    control("s");
    sees("#when", "players get this at once");
    assertThat(editor.read(FILE)).isEqualTo(MINE);
    keys(Keys.ENTER);
    sees("#results .saved", "90");
    assertThat(editor.read(FILE))
        .isEqualTo(
            MINE + "overrides:\r\n  xp:\r\n    version: 1\r\n    params:\r\n      rate: 3\r\n");
    click("#undo");
    click("dialog .main");
    sees("#results .edited", "90");
    assertThat(editor.read(FILE)).isEqualTo(MINE);
    type("#figures input", "1000000000000000");
    sees("#results .tight .edited", "005");
    assertThat(find("#results").getDomProperty("scrollWidth"))
        .isEqualTo(find("#results").getDomProperty("clientWidth"));
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    assertThat(Browser.errors(browser)).isEmpty();
  }

  @Test
  void codeIsCompletedAndAMistakeIsMarkedAndNotSaved() throws IOException {
    open("#rule=xp");
    click(".formula .CodeMirror");
    control(Keys.END);
    keys(" + lev");
    sees(".CodeMirror-hints", "level");
    sees(".formula .wrong", "lev");
    sees("#results td.edited", "—");
    keys(Keys.ENTER);
    sees("#results .edited", "33");
    click("#form-origin a");
    sees("#code", "bonus + level");
    eventually(() -> assertThat(find("#code .CodeMirror-focused").isDisplayed()).isTrue());
    control(Keys.END);
    keys("    parms: 1");
    sees("#code .problem", "did you mean 'params'");
    click("#save");
    sees("dialog", "Nothing is written");
    assertThat(editor.read(FILE)).isEqualTo(MINE);
  }

  @Test
  void aChangeByAnotherProgramIsShownBesideTheDraftAndBothAreKept() throws IOException {
    open("#rule=xp");
    type(RATE, "3");
    sees("#results .edited", "90");
    editor.write(FILE, MINE.replace("Ours", "Theirs"));
    click("#save");
    sees(".both mark", "# Ours.\noverrides:");
    sees(".both mark", "# Theirs.");
    Browser.photograph(browser, "dialog", "editor-conflict");
    press("Keep both changes");
    saveNow();
    assertThat(editor.read(FILE)).startsWith("# Theirs.\r\n").endsWith("rate: 3\r\n");
  }

  @Test
  void twoTabsDoNotOverwriteEachOther() throws IOException {
    open("#rule=xp");
    type(RATE, "3");
    sees("#results .edited", "90");
    String first = browser.getWindowHandle();
    browser.switchTo().newWindow(WindowType.TAB);
    open("#rule=xp");
    sees("#results .edited", "90");
    type(RATE, "5");
    sees("#results .edited", "150");
    saveNow();
    browser.close();
    browser.switchTo().window(first);
    press("Show both");
    sees(".both", "rate: 3");
    sees(".both", "rate: 5");
    press("Drop mine");
    eventually(() -> assertThat(find(RATE).getDomProperty("value")).isEqualTo("5"));
    assertThat(editor.read(FILE)).endsWith("rate: 5\r\n");
  }

  @Test
  void anAdminAddsARuleAndAnExampleThenReleasesAndSchedulesAnEvent() throws IOException {
    open("#rule=xp");
    sees("#form-title", "Experience");
    click("#add-rule");
    keys("Road toll", Keys.TAB, Keys.TAB, "gold");
    type("[name=formula]", "gold / 4" + Keys.ENTER);
    sees("#form-title", "Road toll");
    type("#figures [name=gold]", "10");
    sees("#results .edited", "2.5");
    click("#add-example");
    press("Add");
    sees("#notice-done", "example is added");
    saveNow();
    assertThat(editor.read(FILE))
        .contains("  road_toll:\r\n", "given: {gold: 10}\r\n        expect: 2.5");
    click("#tab-server");
    press("Release");
    sees("#notice-done", "game/mine@1");
    click("#history button");
    click("dialog .main");
    sees("#in-use .large", "game/mine@1");
    press("Schedule an event");
    keys("Double XP");
    click("[name=param] [value='xp.rate']");
    type("[name=value]", "2" + Keys.ENTER);
    sees("dialog", "30 → 60");
    click("dialog .main");
    sees("#events", "Every week, from Friday 18:00 until Monday 06:00");
    assertThat(editor.read("houserules.yaml"))
        .contains("use: game/mine@1", "  Double_XP:\n    from: friday 18:00\n", "{xp: {rate: 2}}");
    Browser.photograph(browser, "body", "editor-server");
  }

  @Test
  void anEmptyFolderStartsFromAGameInFrenchOnAPhone() throws IOException {
    editor.close();
    editor = new EditorFixture(Files.createDirectory(home.resolve("new")), "houserules.yaml");
    Browser.emulate(browser, 390, "dark");
    open("");
    sees("#welcome", "no rules yet");
    click("#language");
    press("Partir des règles d'un jeu");
    click("[name=parent] [value='ogame/official']");
    type("[name=title]", "Étoile <b>" + Keys.ENTER);
    sees("#results", "Enregistré");
    assertThat(editor.read("rules/ogame/etoile_b/set.yaml"))
        .isEqualTo("format: 1\ntitle: Étoile <b>\nextends: ogame/official\n");
    assertThat(editor.read("houserules.yaml")).contains("use: ogame/etoile_b");
    assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
    Browser.photograph(browser, "body", "editor-phone");
  }

  @Test
  void thePageIsNotShownWithoutItsTokenAndLoadsNothingFromElsewhere() {
    String origin = editor.server.url().replaceFirst("\\?.*", "");
    browser.get(origin);
    sees("body", "This is not the editor's address");
    assertThat(
            browser
                .executeAsyncScript(
                    "const asked = new XMLHttpRequest(); asked.onloadend = () => arguments[0](asked.responseText);"
                        + " asked.open('POST', '/api/folder'); asked.send('{}')")
                .toString())
        .doesNotContain("game/");
    open("#rule=xp");
    sees("#results", "30");
    assertThat(
            (List<?>)
                browser.executeScript(
                    "return performance.getEntriesByType('resource').map(each => each.name)"))
        .isNotEmpty()
        .allMatch(address -> address.toString().startsWith(origin));
    assertThat(browser.manage().getCookies()).isEmpty();
  }
}

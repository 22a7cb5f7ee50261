package dev.houserules.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What tests ask of a browser, whichever {@link BrowserKind} it is. */
public final class Browser {
  private Browser() {}

  /** Sets the width of the page in pixels, and the scheme: "light" or "dark". */
  public static void emulate(RemoteWebDriver browser, int width, String scheme) {
    BrowserKind.of(browser).emulate(browser, width, scheme);
  }

  /** The errors of scripts, and the requests that a page's policy refused, since the last call. */
  public static List<String> errors(RemoteWebDriver browser) {
    return BrowserKind.of(browser).errors(browser);
  }

  public static List<String> texts(RemoteWebDriver browser, String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }

  /** A page may answer a moment after each step, and redraw in the middle of one. */
  public static void eventually(Runnable step) {
    for (int tries = 0; ; tries++) {
      try {
        step.run();
        return;
      } catch (AssertionError | WebDriverException early) {
        if (tries == 600) {
          throw early;
        }
        LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      }
    }
  }

  /** Replaces a field's text. Firefox would hold Control down to the end of a single call. */
  public static void type(RemoteWebDriver browser, String name, String text) {
    WebElement field = browser.findElement(By.name(name));
    field.sendKeys(Keys.chord(Keys.CONTROL, "a"));
    field.sendKeys(Keys.DELETE, text);
  }

  /** Into target/screenshots, under the name of the browser. */
  public static void photograph(RemoteWebDriver browser, String selector, String name)
      throws IOException {
    Path folder = Path.of("target/screenshots", BrowserKind.of(browser).toString());
    Path file = Files.createDirectories(folder).resolve(name + ".png");
    browser.executeScript("document.querySelector(arguments[0]).scrollIntoView()", selector);
    Files.write(
        file, browser.findElement(By.cssSelector(selector)).getScreenshotAs(OutputType.BYTES));
  }

  public static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }
}

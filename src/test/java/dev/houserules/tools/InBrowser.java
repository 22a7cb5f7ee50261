package dev.houserules.tools;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Runs the tests of one class in each {@link BrowserKind#chosen() chosen} browser. A {@code
 * BeforeAll} method runs once for all of them, before any has started.
 */
@Tag("browser")
@ResourceLock("browser")
@ParameterizedClass(name = "in {0}")
@MethodSource("dev.houserules.tools.BrowserKind#chosen")
public abstract class InBrowser {
  protected static RemoteWebDriver browser;
  private static boolean started;

  @Parameter protected BrowserKind browserKind;

  @BeforeParameterizedClassInvocation
  static void startBrowser(BrowserKind kind) {
    browser = kind.start();
    started = true;
  }

  /** The pages' policy would log any request to another host. */
  @AfterEach
  void nothingWasLogged() {
    assertThat(Browser.errors(browser)).isEmpty();
  }

  /** What one test typed into a calculator would follow into the next. */
  @AfterEach
  void forgetThePlayersFigures() {
    browser.executeAsyncScript(
        """
        const forget = document.querySelector(".memory .forget");
        forget?.click();
        const wait = () => (!forget || forget.hidden ? arguments[0]() : setTimeout(wait));
        setTimeout(wait);
        """);
  }

  @AfterParameterizedClassInvocation
  static void stopBrowser() {
    if (started) {
      started = false;
      browser.quit();
    }
  }
}

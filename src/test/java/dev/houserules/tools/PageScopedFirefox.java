package dev.houserules.tools;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.JavascriptException;
import org.openqa.selenium.bidi.module.Script;
import org.openqa.selenium.bidi.script.EvaluateResultExceptionValue;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Lets a test's script see the page's constants and classes, as it does in Chromium. */
final class PageScopedFirefox extends FirefoxDriver {
  PageScopedFirefox(GeckoDriverService service, FirefoxOptions options) {
    super(service, options);
  }

  @Override
  public @Nullable Object executeScript(String script, @Nullable Object... arguments) {
    String definition = "void (window.scriptOfTest = function () {" + script + "\n})";
    if (new Script(this)
            .evaluateFunctionInBrowsingContext(
                getWindowHandle(), definition, false, Optional.empty())
        instanceof EvaluateResultExceptionValue failure) {
      throw new JavascriptException(failure.getExceptionDetails().getText());
    }
    return super.executeScript("return window.scriptOfTest(...arguments)", arguments);
  }
}

package dev.houserules.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other tests would pass in silence if a browser ignored its width or hid its errors. */
class BrowserTest extends InBrowser {
  private static final String SCREEN =
      "return [innerWidth, matchMedia('(prefers-color-scheme: dark)').matches]";

  @TempDir Path folder;

  private void open(String html) throws IOException {
    Path page =
        Files.writeString(
            folder.resolve("page.html"), "<!doctype html><meta charset=utf-8>" + html);
    browser.get(page.toUri().toString());
  }

  @Test
  void aPageHasTheWidthAndTheSchemeAskedFor() throws IOException {
    Browser.emulate(browser, 390, "dark");
    open("");
    assertThat(browser.executeScript(SCREEN)).isEqualTo(List.of(390L, true));
    Browser.emulate(browser, 1300, "light");
    open("");
    assertThat(browser.executeScript(SCREEN)).isEqualTo(List.of(1300L, false));
  }

  @Test
  void anErrorOfAScriptAndARefusedRequestAreEachToldOnce() throws IOException {
    open("<script>missing()</script>");
    assertThat(Browser.errors(browser)).singleElement().asString().contains("missing");
    open("<meta http-equiv=Content-Security-Policy content=\"img-src 'none'\"><img src=data:,x>");
    assertThat(Browser.errors(browser)).isNotEmpty().allMatch(error -> error.contains("img-src"));
    assertThat(Browser.errors(browser)).isEmpty();
  }
}

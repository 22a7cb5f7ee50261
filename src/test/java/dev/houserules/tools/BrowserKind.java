package dev.houserules.tools;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxCommandContext;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * All that differs between the headless browsers. Each is given the paths of its two programs, so
 * that Selenium has nothing to download.
 */
public enum BrowserKind {
  CHROMIUM("chromedriver", "chromium", "chromium-browser", "google-chrome") {
    @Override
    RemoteWebDriver start(File program, File driver) {
      ChromeOptions options = new ChromeOptions().setBinary(program);
      options.addArguments(
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--window-size=1200,900");
      if (System.getProperty("user.name").equals("root")) {
        options.addArguments("--no-sandbox");
      }
      options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
      return new ChromeDriver(
          new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    @Override
    void emulate(RemoteWebDriver browser, int width, String scheme) {
      ChromeDriver chromium = (ChromeDriver) browser;
      chromium.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", HEIGHT, "deviceScaleFactor", 1, "mobile", false));
      chromium.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    @Override
    List<String> errors(RemoteWebDriver browser) {
      return browser.manage().logs().get("browser").getAll().stream()
          .map(LogEntry::getMessage)
          .toList();
    }
  },

  FIREFOX("geckodriver", "firefox-esr", "firefox") {
    @Override
    RemoteWebDriver start(File program, File driver) {
      FirefoxOptions options = new FirefoxOptions().setBinary(program.toPath()).enableBiDi();
      options.addArguments("-headless");
      Stream.of(
              "app.normandy.enabled",
              "browser.newtabpage.enabled",
              "browser.region.update.enabled",
              "browser.safebrowsing.downloads.enabled",
              "browser.safebrowsing.malware.enabled",
              "browser.safebrowsing.phishing.enabled",
              "browser.search.update",
              "datareporting.healthreport.uploadEnabled",
              "datareporting.usage.uploadEnabled",
              "dom.push.connection.enabled",
              "extensions.getAddons.cache.enabled",
              "extensions.systemAddon.update.enabled",
              "media.gmp-manager.updateEnabled",
              "network.captive-portal-service.enabled",
              "network.connectivity-service.enabled",
              // A process for each page costs more than the page.
              "fission.autostart")
          .forEach(feature -> options.addPreference(feature, false));
      // As in a player's Firefox, each file has its own storage. geckodriver would lift that.
      options.addPreference("security.fileuri.strict_origin_policy", true);
      // Whatever a later version adds finds no proxy and no host.
      options.addPreference("network.proxy.type", 0);
      options.addPreference("network.dns.disabled", true);
      return new PageScopedFirefox(
          new GeckoDriverService.Builder()
              .usingDriverExecutable(driver)
              // The first lets the server of remote settings be switched off, as geckodriver asks.
              .withEnvironment(
                  Map.of(
                      "MOZ_REMOTE_SETTINGS_DEVTOOLS", "1", "MOZ_REMOTE_ALLOW_SYSTEM_ACCESS", "1"))
              .build(),
          options);
    }

    /** A window of Firefox cannot be as narrow as a phone, but its viewport can. */
    @Override
    void emulate(RemoteWebDriver browser, int width, String scheme) {
      new BrowsingContext(browser, browser.getWindowHandle()).setViewport(width, HEIGHT);
      inFirefoxItself(
          browser,
          "Services.prefs.setIntPref('layout.css.prefers-color-scheme.content-override', %d)"
              .formatted(scheme.equals("dark") ? 0 : 1));
    }

    /** WebDriver's own log leaves out what a page's policy refuses. */
    @Override
    List<String> errors(RemoteWebDriver browser) {
      browser.executeAsyncScript("setTimeout(arguments[0])");
      Object logged =
          inFirefoxItself(
              browser,
              """
              const logged = Services.console.getMessageArray();
              Services.console.reset();
              return logged
                .filter((each) => each instanceof Ci.nsIScriptError && each.logLevel === each.error)
                .filter((each) => /^(file|http):/.test(each.sourceName))
                // It also says so of an element that it lays out before it has read its end.
                .filter((each) => !each.message.includes("Incorrect number of children"))
                .map((each) => each.message);
              """);
      return ((List<?>) logged).stream().map(String::valueOf).toList();
    }

    private Object inFirefoxItself(RemoteWebDriver browser, String script) {
      FirefoxDriver firefox = (FirefoxDriver) browser;
      firefox.setContext(FirefoxCommandContext.CHROME);
      try {
        return Optional.ofNullable(
                firefox.executeAsyncScript("arguments[0]((() => {" + script + "})())"))
            .orElse(List.of());
      } finally {
        firefox.setContext(FirefoxCommandContext.CONTENT);
      }
    }
  };

  private static final int HEIGHT = 1500;

  private final String driver;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
  private final List<String> programs;

  BrowserKind(String driver, String... programs) {
    this.driver = driver;
    this.programs = List.of(programs);
  }

  abstract RemoteWebDriver start(File program, File driver);

  abstract void emulate(RemoteWebDriver browser, int width, String scheme);

  abstract List<String> errors(RemoteWebDriver browser);

  /** Those of -Dbrowsers=chromium,firefox. */
  public static List<BrowserKind> chosen() {
    return Stream.of(System.getProperty("browsers", "chromium").split(",", -1))
        .map(name -> valueOf(name.strip().toUpperCase(Locale.ROOT)))
        .toList();
  }

  public RemoteWebDriver start() {
    return start(installed(programs.toArray(String[]::new)), installed(driver));
  }

  static BrowserKind of(RemoteWebDriver browser) {
    return browser instanceof FirefoxDriver ? FIREFOX : CHROMIUM;
  }

  private static File installed(String... names) {
    return Browser.onPath(names)
        .orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

package dev.houserules.tools.site;

import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.resources.Templates;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The players' site of one set. Its files are made when asked for, and name no host. */
public final class PlayersSite {
  public static final String ENTRY = "index.html";
  public static final List<String> LANGUAGES = List.of("en", "fr");

  /** The scripts that it takes to call a rule, with no page. */
  public static final List<String> CALLING_PARTS =
      List.of("edges.js", "numbers.js", "running.js", "typing.js", "calendar.js");

  private static final String STYLESHEET = "assets/site.css";
  private static final String RUNTIME = "assets/site.js";
  private static final String RULES = "assets/rules.js";
  private static final List<String> PAGE_PARTS =
      List.of(
          "odds.js",
          "page.js",
          "events.js",
          "report-link.js",
          "equations.js",
          "odds-chart.js",
          "player-typing.js",
          "fields.js",
          "keypad.js",
          "side.js",
          "results.js",
          "storage.js",
          "memory.js",
          "address.js",
          "peek.js",
          "warnings.js",
          "onward.js",
          "curve-points.js",
          "curve-chart.js",
          "curve.js",
          "calculator.js",
          "search.js",
          "contents.js");

  private final Templates templates = new Templates(PlayersSite.class);
  private final Map<String, Supplier<String>> files = new LinkedHashMap<>();
  private final Map<String, String> versions = new HashMap<>();

  /** The language is that of {@link #ENTRY}. Every page is there in both. */
  public PlayersSite(SetAncestry ancestry, String language) {
    this(SiteCalendar.of(ancestry), language);
  }

  /** Of what a server runs: its set with its params, and each of its events while that is on. */
  public PlayersSite(CandidateSets server, SetLoader loader, String language) {
    this(SiteCalendar.of(server, loader), language);
  }

  private PlayersSite(SiteCalendar calendar, String language) {
    addAsset(
        STYLESHEET,
        stylesheet()
            + JarResources.text(PlayersSite.class, "calculator.css")
            + JarResources.text(PlayersSite.class, "equations.css"));
    addAsset(RUNTIME, joined(Stream.concat(CALLING_PARTS.stream(), PAGE_PARTS.stream())));
    addAsset("assets/keeper.js", joined(Stream.of("storage.js", "keeper.js")));
    addAsset("assets/keeper.html", JarResources.text(PlayersSite.class, "keeper.html"));
    addAsset(RULES, DeepStack.call(() -> RulesScript.of(calendar.byEvents().values())));
    LANGUAGES.forEach(each -> addPages(calendar, each));
    files.put(ENTRY, Objects.requireNonNull(files.get(language + ".html")));
  }

  public static String stylesheet() {
    return JarResources.text(PlayersSite.class, "site.css");
  }

  /** The path of each file, with the entry last. */
  public Set<String> paths() {
    return Collections.unmodifiableSet(files.keySet());
  }

  /** The path is one of {@link #paths}. */
  public String file(String path) {
    return DeepStack.call(Objects.requireNonNull(files.get(path)));
  }

  private void addPages(SiteCalendar calendar, String language) {
    SitePages pages =
        new SitePages(
            calendar,
            new SiteWording(language, calendar.usual().written().text().site().titles()),
            templates);
    String words = "assets/" + language + ".js";
    addAsset(words, pages.script());
    String style = versioned(STYLESHEET);
    List<String> scripts = Stream.of(RUNTIME, words, RULES).map(this::versioned).toList();
    pages
        .entries()
        .forEach(entry -> files.put(entry.path(), () -> pages.rule(entry, style, scripts)));
    files.put(pages.homePath(), () -> pages.home(style, scripts.subList(0, 2)));
  }

  private static String joined(Stream<String> scripts) {
    return scripts
        .map(part -> JarResources.text(PlayersSite.class, part))
        .collect(Collectors.joining("\n", "\"use strict\";\n", ""));
  }

  private void addAsset(String path, String content) {
    files.put(path, () -> content);
    versions.put(path, Sha256.hex(content).substring(0, 12));
  }

  /** So that a browser never pairs a new page with the rules that it cached. */
  private String versioned(String asset) {
    return asset + "?v=" + versions.get(asset);
  }
}

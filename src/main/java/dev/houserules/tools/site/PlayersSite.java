package dev.houserules.tools.site;

import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.tools.json.JsonObject;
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
      List.of("edges.js", "numbers.js", "running.js", "typing.js");

  private static final String STYLESHEET = "assets/site.css";
  private static final String RUNTIME = "assets/site.js";
  private static final String RULES = "assets/rules.js";
  private static final List<String> PAGE_PARTS =
      List.of(
          "odds.js",
          "page.js",
          "odds-chart.js",
          "fields.js",
          "side.js",
          "results.js",
          "calculator.js",
          "contents.js");

  /**
   * What every page's template reads.
   *
   * @param root the way from the page to the site's root, which all other paths start from
   * @param translation the same page in the other language
   */
  private record PageFrame(
      Object page,
      String language,
      Map<String, String> say,
      String title,
      String summary,
      String setTitle,
      String setName,
      String setFingerprint,
      String root,
      String home,
      String translation,
      String stylesheet,
      List<String> scripts) {}

  private final SetAncestry ancestry;
  private final String fingerprint;
  private final Templates templates = new Templates(PlayersSite.class);
  private final Map<String, Supplier<String>> files = new LinkedHashMap<>();
  private final Map<String, String> versions = new HashMap<>();

  /** The language is that of {@link #ENTRY}. Every page is there in both. */
  public PlayersSite(SetAncestry ancestry, String language) {
    this.ancestry = ancestry;
    fingerprint = ancestry.set().fingerprint();
    addAsset(STYLESHEET, stylesheet());
    addAsset(
        RUNTIME,
        Stream.concat(CALLING_PARTS.stream(), PAGE_PARTS.stream())
            .map(part -> JarResources.text(PlayersSite.class, part))
            .collect(Collectors.joining("\n", "\"use strict\";\n", "")));
    addAsset(RULES, DeepStack.call(() -> RulesScript.of(ancestry)));
    LANGUAGES.forEach(each -> addPages(new SiteWording(each)));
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

  private void addPages(SiteWording words) {
    SiteContents contents = new SiteContents(ancestry, words);
    JsonObject said = new JsonObject();
    words.wording().section("script.").forEach(said::with);
    addAsset(
        script(words),
        "Object.assign(site, "
            + new JsonObject().with("words", said).with("topics", contents.json()).script()
            + ");\n");
    String setTitle = words.title(ancestry.set());
    String other = words.say("page.other_code");
    for (String rule : ancestry.set().rules().keySet()) {
      SiteContents.RuleEntry entry = contents.entry(rule);
      files.put(
          entry.path(),
          () ->
              templates.fill(
                  "rule",
                  frame(
                      new RulePage(ancestry, contents, rule, words),
                      words,
                      entry.title() + " · " + setTitle,
                      entry.description(),
                      other + "/" + SiteContents.fileName(rule))));
    }
    String summary = words.text(ancestry.set().text().description());
    files.put(
        words.language() + ".html",
        () ->
            templates.fill("contents", frame(contents, words, setTitle, summary, other + ".html")));
  }

  private PageFrame frame(
      Object page, SiteWording words, String title, String summary, String translation) {
    boolean isRule = page instanceof RulePage;
    List<String> scripts =
        isRule ? List.of(RUNTIME, script(words), RULES) : List.of(RUNTIME, script(words));
    return new PageFrame(
        page,
        words.language(),
        words.wording().section("page."),
        title,
        summary,
        words.title(ancestry.set()),
        ancestry.set().name(),
        fingerprint,
        isRule ? "../" : "",
        words.language() + ".html",
        translation,
        versioned(STYLESHEET),
        scripts.stream().map(this::versioned).toList());
  }

  private static String script(SiteWording words) {
    return "assets/" + words.language() + ".js";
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

package dev.houserules.tools.editor;

import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.report.HtmlReport;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.resources.Templates;
import dev.houserules.tools.site.PlayersSite;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The editor's one page, its script and its style. None of them holds anything of a rule file. */
final class EditorPage {
  private static final String CODE_MIRROR = "/META-INF/resources/webjars/codemirror/5.65.19/";
  private static final List<String> SCRIPTS =
      List.of(
          HtmlReport.UPLOT + "dist/uPlot.iife.min.js",
          CODE_MIRROR + "lib/codemirror.js",
          CODE_MIRROR + "mode/yaml/yaml.js",
          CODE_MIRROR + "addon/hint/show-hint.js",
          CODE_MIRROR + "addon/edit/matchbrackets.js",
          CODE_MIRROR + "addon/dialog/dialog.js",
          CODE_MIRROR + "addon/search/searchcursor.js",
          CODE_MIRROR + "addon/search/search.js",
          "elements.js",
          "session.js",
          "code.js",
          "rule-list.js",
          "form.js",
          "file.js",
          "trial.js",
          "effects.js",
          "saving.js",
          "conflict.js",
          "server.js",
          "dialogs.js",
          "editor.js");
  private static final List<String> STYLES =
      List.of(
          HtmlReport.UPLOT + "dist/uPlot.min.css",
          CODE_MIRROR + "lib/codemirror.css",
          CODE_MIRROR + "addon/hint/show-hint.css",
          CODE_MIRROR + "addon/dialog/dialog.css",
          "editor.css");

  private EditorPage() {}

  static String html(String token) {
    return new Templates(EditorPage.class).fill("editor", Map.of("token", token));
  }

  static String refusal() {
    return resource("no-token.html");
  }

  /** It starts with the page's words in each language, and the schemas, for completion. */
  static String script() {
    JsonObject words = new JsonObject();
    PlayersSite.LANGUAGES.forEach(language -> words.with(language, words(language)));
    String schemas =
        Stream.of("rules", "set")
            .map(kind -> resource("/dev/houserules/tools/rules/schemas/" + kind + ".schema.json"))
            .collect(Collectors.joining(","));
    return "const WORDS = "
        + words.script()
        + ";\nconst SCHEMAS = ["
        + schemas
        + "];\n"
        + joined(SCRIPTS, "\n;\n");
  }

  static String style() {
    return joined(STYLES, "\n");
  }

  private static JsonObject words(String language) {
    Properties read = new Properties();
    try {
      read.load(new StringReader(resource(language + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    JsonObject words = new JsonObject();
    read.stringPropertyNames().forEach(key -> words.with(key, read.getProperty(key)));
    return words;
  }

  private static String joined(List<String> names, String between) {
    return names.stream().map(EditorPage::resource).collect(Collectors.joining(between));
  }

  private static String resource(String name) {
    return JarResources.text(EditorPage.class, name);
  }
}

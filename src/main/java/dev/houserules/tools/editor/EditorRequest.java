package dev.houserules.tools.editor;

import dev.houserules.internal.base.io.TextFile;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a request's body. One that is missing, or of another shape, counts as empty. */
record EditorRequest(Map<?, ?> fields) {
  static EditorRequest of(@Nullable Object json) {
    return new EditorRequest(json instanceof Map<?, ?> map ? map : Map.of());
  }

  String text(String key) {
    return fields.get(key) instanceof String text ? text : "";
  }

  boolean flag(String key) {
    return Boolean.TRUE.equals(fields.get(key));
  }

  EditorRequest object(String key) {
    return of(fields.get(key));
  }

  List<String> list(String key) {
    return fields.get(key) instanceof List<?> items
        ? items.stream().map(String::valueOf).toList()
        : List.of();
  }

  List<String> keys() {
    return fields.keySet().stream().map(String::valueOf).toList();
  }

  Map<String, String> texts(String key) {
    EditorRequest inside = object(key);
    Map<String, String> texts = new LinkedHashMap<>();
    inside.keys().forEach(name -> texts.put(name, inside.text(name)));
    return texts;
  }

  String language() {
    return text("lang").equals("fr") ? "fr" : "en";
  }

  /** The page's unsaved texts by file, as the engine will read them. */
  Map<String, String> drafts() {
    return files("drafts");
  }

  /** The last of its unsaved texts that had no mistake. */
  Map<String, String> lastLoaded() {
    return files("loaded");
  }

  private Map<String, String> files(String key) {
    Map<String, String> drafts = texts(key);
    drafts.replaceAll(
        (name, text) -> TextFile.decode(text.getBytes(StandardCharsets.UTF_8), name).text());
    return drafts;
  }
}

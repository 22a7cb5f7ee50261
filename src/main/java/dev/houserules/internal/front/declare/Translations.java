package dev.houserules.internal.front.declare;

import java.util.LinkedHashMap;
import java.util.Map;

/** Prose for people, by language code. Text given with no language is filed under "". */
public record Translations(Map<String, String> byLanguage) {
  public static final Translations NONE = new Translations(Map.of());

  public boolean isEmpty() {
    return byLanguage.isEmpty();
  }

  /** In that language, or else in English, or else in any; empty where there is no text. */
  public String in(String language) {
    String any = byLanguage.values().stream().findFirst().orElse("");
    return byLanguage.getOrDefault(language, byLanguage.getOrDefault("en", any));
  }

  public String in(String language, String otherwise) {
    return isEmpty() ? otherwise : in(language);
  }

  /** This text, then the other in brackets, or else the name. */
  public Translations qualifiedBy(Translations other, String name) {
    Map<String, String> longer = new LinkedHashMap<>(byLanguage);
    longer.replaceAll((language, text) -> text + " (" + other.in(language, name) + ")");
    return new Translations(longer);
  }

  /** This text, with the parent's in the languages that it leaves out. */
  public Translations over(Translations parent) {
    if (byLanguage.containsKey("") || parent.isEmpty()) {
      return this;
    }
    Map<String, String> merged = new LinkedHashMap<>(parent.byLanguage);
    merged.putAll(byLanguage);
    return isEmpty() ? parent : new Translations(merged);
  }
}

package dev.houserules.tools.cli;

import com.samskivert.mustache.Mustache;
import dev.houserules.tools.resources.Resources;
import java.util.Map;

/** A text that ships beside these classes. */
record Resource(String name) {
  String text() {
    return Resources.text(Resource.class, name);
  }

  /** The text as a template, with nothing escaped. */
  String filled(Map<String, String> values) {
    return Mustache.compiler().escapeHTML(false).compile(text()).execute(values);
  }
}

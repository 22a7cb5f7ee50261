package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** A text that ships beside these classes. */
record Resource(String name) {
  String text() {
    try (InputStream in = Resource.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text as a template, with nothing escaped. */
  String filled(Map<String, String> values) {
    return Mustache.compiler().escapeHTML(false).compile(text()).execute(values);
  }
}

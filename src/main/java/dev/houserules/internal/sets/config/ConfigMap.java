package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.ShortestDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A config in the host's own map or Properties, with nested maps or dotted keys. */
public record ConfigMap(Map<?, ?> map) implements ConfigSource {
  /** The levels of houserules.events.EVENT.params.RULE.NAME. */
  private static final int DEEPEST_PARAM = 6;

  @Override
  public Optional<Path> file() {
    return Optional.empty();
  }

  /** It is written out as a .properties text, so that a message has a line to quote. */
  @Override
  public ServerConfig read() {
    Map<String, String> flat = new TreeMap<>();
    if (map instanceof Properties properties) {
      properties.stringPropertyNames().forEach(key -> flat.put(key, properties.getProperty(key)));
    }
    boolean shared =
        flat.keySet().stream().anyMatch(KeyTree::isPrefixed)
            || map.keySet().stream().map(String::valueOf).anyMatch(KeyTree::isPrefixed);
    Map<String, String> keys = new TreeMap<>();
    if (shared) {
      flat.keySet().forEach(key -> keys.put(key, ""));
      map.forEach((key, value) -> keysOf(String.valueOf(key), value, DEEPEST_PARAM, keys));
    }
    flat.keySet().removeIf(key -> shared && !KeyTree.isPrefixed(key));
    map.forEach(
        (key, value) -> {
          if (!shared || KeyTree.isPrefixed(String.valueOf(key))) {
            flatten(String.valueOf(key), value, flat);
          }
        });
    SourceFile file = written(flat);
    return new ConfigReader(Path.of(""), System::getenv, new Problems())
        .read(
            KeyLines.properties(file),
            new ServerKeys(KeyLines.properties(written(keys))),
            file.start());
  }

  /** With no values: the server's may be secret, and its maps may hold themselves. */
  private static void keysOf(
      String key, @Nullable Object value, int levels, Map<String, String> into) {
    if (!(value instanceof Map<?, ?> nested)) {
      into.put(key, "");
    } else if (levels > 1) {
      nested.forEach((name, item) -> keysOf(key + "." + name, item, levels - 1, into));
    }
  }

  private static SourceFile written(Map<String, String> flat) {
    StringBuilder text = new StringBuilder();
    flat.forEach(
        (key, value) ->
            text.append(key.replaceAll("[\\s=:#!\\\\]", "?"))
                .append('=')
                .append(escaped(value))
                .append('\n'));
    return new SourceFile("(config)", text.toString());
  }

  private static void flatten(String key, @Nullable Object value, Map<String, String> into) {
    if (value instanceof Map<?, ?> nested) {
      nested.forEach((name, item) -> flatten(key + "." + name, item, into));
    } else if (value instanceof Double number && Double.isFinite(number)) {
      into.put(key, Num.ofHostDouble(number).typedText());
    } else if (value instanceof Float number && Float.isFinite(number)) {
      into.put(key, ShortestDecimal.ofFloat(number).toPlainString());
    } else {
      into.put(
          key, value instanceof Path path ? FileNames.text(path) : Objects.toString(value, ""));
    }
  }

  private static String escaped(String value) {
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
  }
}

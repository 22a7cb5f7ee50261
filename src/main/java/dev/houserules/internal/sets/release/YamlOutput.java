package dev.houserules.internal.sets.release;

import dev.houserules.internal.front.yaml.YamlNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;
import org.yaml.snakeyaml.serializer.Serializer;

/** Writes maps, lists and texts as YAML that our reader takes back as it was. */
final class YamlOutput {
  private static final int WIDTH = 116;
  private static final int LONGEST_ON_ONE_LINE = 90;

  private YamlOutput() {}

  static String of(Map<String, ?> root) {
    DumperOptions options = new DumperOptions();
    options.setWidth(WIDTH);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    // Our reader takes every scalar as typed, so a number or a "no" needs no quotes.
    Resolver textOnly =
        new Resolver() {
          @Override
          protected void addImplicitResolvers() {}
        };
    StringWriter text = new StringWriter();
    Serializer serializer = new Serializer(new Emitter(text, options), textOnly, options, null);
    try {
      serializer.open();
      serializer.serialize(node(root));
      serializer.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static org.yaml.snakeyaml.nodes.Node node(Object value) {
    if (value instanceof YamlNode.Sequence list) {
      return node(list.items());
    }
    if (value instanceof List<?> list) {
      return new SequenceNode(Tag.SEQ, list.stream().map(YamlOutput::node).toList(), style(list));
    }
    if (value instanceof YamlNode.Mapping mapping) {
      Map<String, YamlNode> values = new LinkedHashMap<>();
      mapping.entries().forEach((key, entry) -> values.put(key, entry.value()));
      return node(values);
    }
    if (value instanceof Map<?, ?> map) {
      List<NodeTuple> entries = new ArrayList<>();
      map.forEach((key, item) -> entries.add(new NodeTuple(node(key), node(item))));
      return new MappingNode(Tag.MAP, entries, style(List.copyOf(map.values())));
    }
    String text = text(value);
    boolean special = text.matches("(?i)|~|null|<<");
    return new ScalarNode(
        Tag.STR, text, null, null, special ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN);
  }

  /** A few plain words go on one line. */
  private static FlowStyle style(List<?> items) {
    boolean words =
        items.stream()
            .allMatch(
                item ->
                    !(item instanceof List || item instanceof Map)
                        && text(item).matches("[\\p{L}\\d_./@-]+"));
    int length =
        words ? items.stream().mapToInt(item -> text(item).length() + 2).sum() : Integer.MAX_VALUE;
    return length <= LONGEST_ON_ONE_LINE ? FlowStyle.FLOW : FlowStyle.BLOCK;
  }

  private static String text(Object value) {
    return value instanceof YamlNode.Scalar scalar ? scalar.text() : value.toString();
  }
}

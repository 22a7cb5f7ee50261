package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.front.yaml.YamlTree;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.EventCalendar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds an event to the text of a config, or takes one out. It reads the result back. */
record EventLines(ConfigFile file, SourceFile source) {
  private static final String PREFIX = "houserules";
  private static final Pattern SECTION = Pattern.compile("\\[([^\\]]*)]");

  String adding(EditorRequest event) {
    String name = YamlSnippet.tidy(event.text("name"));
    if (!name.matches("[\\p{L}\\d_-]+")) {
      throw Refusal.ofCall(
          "'" + name + "' cannot be an event's name", "use letters, digits, - and _");
    }
    if (names(source.text()).stream().anyMatch(name::equalsIgnoreCase)) {
      throw Refusal.ofCall(
          "there is already an event '" + name + "'", "choose another name, or remove that one");
    }
    Map<String, String> flat = new LinkedHashMap<>();
    Stream.of("from", "until", "use")
        .forEach(key -> flat.put(key, YamlSnippet.tidy(event.text(key))));
    flat.remove("use", "");
    event
        .texts("params")
        .forEach(
            (param, value) ->
                flat.put("params." + YamlSnippet.tidy(param), YamlSnippet.tidy(value)));
    if (flat.size() == 2) {
      throw Refusal.ofCall("this event changes nothing", "give it a param or a set");
    }
    return file.isYaml() ? withYaml(name, flat) : withLines(name, flat);
  }

  private String withYaml(String name, Map<String, String> flat) {
    Map<String, Object> keys = new LinkedHashMap<>();
    Map<String, Object> params = new LinkedHashMap<>();
    flat.forEach(
        (key, value) -> {
          if (key.startsWith("params.")) {
            FormEdits.nest(params, key.substring("params.".length()), value);
            keys.put("params", new YamlSnippet.OnOneLine(params));
          } else {
            keys.put(key, value);
          }
        });
    YamlEdit edit = ourDocument();
    return edit.set(pathOf(edit, name), keys).text();
  }

  /** After the line of {@code use}. A full key counts in any section of an .ini. */
  private String withLines(String name, Map<String, String> flat) {
    String text = source.text();
    int end = text.indexOf('\n', file.read(source).use().end());
    int at = end < 0 ? text.length() : end;
    StringBuilder lines = new StringBuilder();
    flat.forEach(
        (key, value) -> lines.append("\n" + PREFIX + ".events." + name + "." + key + "=" + value));
    return text.substring(0, at) + lines + text.substring(at);
  }

  String without(String name) {
    String changed;
    if (file.isYaml()) {
      YamlEdit edit = ourDocument();
      List<String> path = pathOf(edit, name);
      edit = edit.remove(path);
      List<String> events = path.subList(0, path.size() - 1);
      changed = (edit.isHollow(events) ? edit.remove(events) : edit).text();
    } else {
      changed = linesWithout(PREFIX + ".events." + name.toLowerCase(Locale.ROOT) + ".");
    }
    List<String> others = new ArrayList<>(names(source.text()));
    if (!others.remove(name) || !names(changed).equals(others)) {
      throw Refusal.ofCall(
          "the event '" + name + "' is written in a way that cannot be changed safely",
          "remove it from " + source.name() + " in a text editor");
    }
    return changed;
  }

  /** A short key counts by its section: the server may have events of its own. */
  private String linesWithout(String event) {
    StringBuilder kept = new StringBuilder();
    String section = "";
    for (String line : source.text().split("(?<=\n)", -1)) {
      // An .ini may have its keys in capitals.
      String key = line.strip().toLowerCase(Locale.ROOT);
      Matcher header = SECTION.matcher(key);
      if (header.lookingAt()) {
        section = header.group(1).strip() + ".";
        key = "";
      } else if (key.isEmpty() || "#;!".indexOf(key.charAt(0)) >= 0) {
        kept.append(line);
        continue;
      }
      if (!key.startsWith(event) && !(section + key).startsWith(event)) {
        kept.append(line);
      }
    }
    return kept.toString();
  }

  private List<String> names(String text) {
    return EventCalendar.names(file.read(new SourceFile(source.name(), text)).calendar().events());
  }

  /** The one that holds {@code use}. */
  private YamlEdit ourDocument() {
    int use = file.read(source).use().position().offset();
    long earlier =
        YamlTree.parseAll(source, new Problems()).stream()
            .filter(each -> each.position().offset() <= use)
            .count();
    return new YamlEdit(source, (int) earlier - 1);
  }

  private static List<String> pathOf(YamlEdit config, String event) {
    if (config.find(List.of(PREFIX)).isPresent()) {
      return List.of(PREFIX, "events", event);
    }
    return List.of(
        config.find(List.of(PREFIX + ".use")).isPresent() ? PREFIX + ".events" : "events", event);
  }
}

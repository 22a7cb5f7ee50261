package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import dev.houserules.internal.front.yaml.YamlTree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Changes one value of a YAML text, and no other line. Each change is read back, and refused unless
 * every other value is as it was: an anchor can make one line count in many places.
 */
final class YamlEdit {
  private static final Pattern BEFORE_CLOSING = Pattern.compile("(?:[\\s,]|#.*)*+");
  private static final Pattern BLOCK_HEADER = Pattern.compile("[|>][-+\\d]*(\\h+#.*)");

  private final SourceFile file;
  private final String text;
  private final YamlNode root;
  private final int document;
  private final Problems problems = new Problems();

  /** Throws a Refusal where the text is not YAML. */
  YamlEdit(SourceFile file) {
    this(file, 0);
  }

  /** On one document of a file that holds several. */
  YamlEdit(SourceFile file, int document) {
    this.file = file;
    this.document = document;
    text = file.text();
    List<YamlNode> documents = YamlTree.parseAll(file, problems);
    if (documents.size() <= document) {
      throw new Refusal(Refusal.Blame.RULES, problems.sorted());
    }
    root = documents.get(document);
  }

  String text() {
    return text;
  }

  Optional<YamlNode> find(List<String> path) {
    YamlNode node = root;
    for (int i = 0; i < path.size() && node != null; i++) {
      node = node instanceof Mapping mapping ? mapping.get(path.get(i)) : null;
    }
    return Optional.ofNullable(node);
  }

  /** Replaces a text, or adds the keys that are missing. */
  YamlEdit set(List<String> path, Object value) {
    int found = path.size();
    while (find(path.subList(0, found)).isEmpty()) {
      found--;
    }
    Object added = value;
    for (int i = path.size() - 1; i >= found; i--) {
      added = Map.of(path.get(i), added);
    }
    Map<List<String>, String> expected = leavesOutside(path);
    addLeaves(path, value, expected);
    return found == path.size() && expected.equals(leaves())
        ? this
        : checked(written(path.subList(0, found), added), expected, path);
  }

  YamlEdit append(List<String> path, Object item) {
    if (!(find(path).orElse(null) instanceof Sequence list)) {
      return set(path, List.of(item));
    }
    Map<List<String>, String> expected = leaves();
    addLeaves(longer(path, String.valueOf(list.items().size())), item, expected);
    return checked(extended(list, List.of(item)), expected, path);
  }

  /** The comments on its lines stay, each on a line of its own. */
  YamlEdit remove(List<String> path) {
    if (!(find(path.subList(0, path.size() - 1)).orElse(null) instanceof Mapping parent)
        || !parent.entries().containsKey(path.get(path.size() - 1))) {
      return this;
    }
    Entry entry = Objects.requireNonNull(parent.entries().get(path.get(path.size() - 1)));
    int start = entry.position().offset();
    int end = end(entry);
    String changed;
    if (isInline(parent)) {
      String head = text.substring(0, start);
      String tail = text.substring(end);
      changed =
          tail.matches("(?s)\\s*,.*")
              ? head + tail.replaceFirst("\\s*, *", "")
              : head.replaceFirst(", *$", "") + tail;
    } else {
      start = text.lastIndexOf('\n', start) + 1;
      end = Math.min(lineEnd(end) + 1, text.length());
      changed = spliced(start, end, comments(entry, start, end));
    }
    return checked(changed, leavesOutside(path), path);
  }

  private String comments(Entry entry, int start, int end) {
    StringBuilder kept = new StringBuilder();
    for (int at = start; at < end; at++) {
      if (text.charAt(at) == '#' && !holds(entry.key(), at) && !holds(entry.value(), at)) {
        String before = text.substring(text.lastIndexOf('\n', at) + 1, at);
        kept.append(before.isBlank() ? before : indent(entry.position()))
            .append(text, at, Math.min(lineEnd(at) + 1, end));
        at = lineEnd(at);
      }
    }
    return kept.toString();
  }

  /** Whether a character is part of a key or a value. */
  private boolean holds(YamlNode node, int at) {
    if (node instanceof Mapping mapping) {
      return mapping.entries().values().stream()
          .anyMatch(entry -> holds(entry.key(), at) || holds(entry.value(), at));
    }
    if (node instanceof Sequence list) {
      return list.items().stream().anyMatch(item -> holds(item, at));
    }
    int start = node.position().offset();
    boolean isBlock = BLOCK_HEADER.matcher(text).region(start, text.length()).lookingAt();
    return at >= (isBlock ? lineEnd(start) : start) && at < end(node);
  }

  /** Whether a key is there with nothing under it. */
  boolean isHollow(List<String> path) {
    return find(path)
        .filter(node -> node instanceof Scalar ? node.isEmpty() : size(node) == 0)
        .isPresent();
  }

  static List<String> longer(List<String> path, String... keys) {
    return Stream.concat(path.stream(), Stream.of(keys)).toList();
  }

  private String written(List<String> path, Object value) {
    YamlNode node = find(path).orElseThrow();
    if (node instanceof Mapping && value instanceof Map) {
      return extended(node, value);
    }
    if (path.isEmpty()
        || !(find(path.subList(0, path.size() - 1)).orElseThrow() instanceof Mapping parent)) {
      throw unsafe(path);
    }
    Entry entry = Objects.requireNonNull(parent.entries().get(path.get(path.size() - 1)));
    int colon = text.indexOf(':', entry.key().end()) + 1;
    if (colon == 0 || node.position().offset() < colon) {
      throw unsafe(path);
    }
    String after =
        isInline(parent)
            ? " " + YamlSnippet.inline(value)
            : YamlSnippet.afterKey(value, indent(entry.position()) + "  ");
    int start = node.position().offset();
    int end = Math.max(start, end(node));
    if (after.startsWith("\n")) {
      return text.substring(0, colon)
          + text.substring(end, lineEnd(end))
          + after
          + text.substring(lineEnd(end));
    }
    Matcher header = BLOCK_HEADER.matcher(text).region(start, end);
    return node instanceof Scalar && start < end
        ? spliced(start, end, after.substring(1) + (header.lookingAt() ? header.group(1) : ""))
        : spliced(colon, end, after);
  }

  /** With the entries of a map, or the items of a list, after its own. */
  private String extended(YamlNode collection, Object more) {
    int end = contentEnd(collection);
    if (isInline(collection)) {
      String inline = YamlSnippet.inline(more);
      return spliced(
          end, end, (size(collection) == 0 ? "" : ", ") + inline.substring(1, inline.length() - 1));
    }
    SourcePosition last =
        (collection instanceof Mapping mapping
                ? mapping.entries().values().stream().map(Entry::position)
                : Stream.of(collection.position()))
            .max(Comparator.comparingInt(SourcePosition::offset))
            .orElseThrow();
    return spliced(lineEnd(end), lineEnd(end), YamlSnippet.lines(more, indent(last)));
  }

  private YamlEdit checked(String changed, Map<List<String>, String> expected, List<String> path) {
    YamlEdit next;
    try {
      next = new YamlEdit(new SourceFile(file.name(), changed), document);
    } catch (Refusal notYaml) {
      throw unsafe(path);
    }
    if (next.problems.errorsReported() > problems.errorsReported()
        || !next.leaves().equals(expected)) {
      throw unsafe(path);
    }
    return next;
  }

  private Refusal unsafe(List<String> path) {
    return Refusal.ofRules(
        Problem.error(
            find(path).orElse(root).position(),
            "'" + String.join(".", path) + "' is written in a way that a form cannot change safely",
            "change it in the file itself"));
  }

  private Map<List<String>, String> leaves() {
    Map<List<String>, String> leaves = new HashMap<>();
    addLeaves(List.of(), YamlSnippet.valueOf(root), leaves);
    return leaves;
  }

  private Map<List<String>, String> leavesOutside(List<String> path) {
    Map<List<String>, String> leaves = leaves();
    leaves
        .keySet()
        .removeIf(key -> key.size() >= path.size() && key.subList(0, path.size()).equals(path));
    return leaves;
  }

  private static void addLeaves(List<String> path, Object value, Map<List<String>, String> leaves) {
    if (value instanceof YamlSnippet.OnOneLine line) {
      addLeaves(path, line.value(), leaves);
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, each) -> addLeaves(longer(path, key.toString()), each, leaves));
    } else if (value instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        addLeaves(longer(path, String.valueOf(i)), list.get(i), leaves);
      }
    } else if (!YamlSnippet.tidy(value.toString()).isEmpty()) {
      leaves.put(path, YamlSnippet.tidy(value.toString()));
    }
  }

  private static int size(YamlNode collection) {
    return collection instanceof Mapping mapping
        ? mapping.entries().size()
        : ((Sequence) collection).items().size();
  }

  private boolean isInline(YamlNode collection) {
    int start = collection.position().offset();
    return text.startsWith("{", start) || text.startsWith("[", start);
  }

  private int end(Entry entry) {
    return Math.max(entry.key().end(), end(entry.value()));
  }

  /** Just past a value's last visible character. */
  private int end(YamlNode node) {
    if (node instanceof Scalar scalar) {
      int end = scalar.end();
      while (end > scalar.position().offset() && Character.isWhitespace(text.charAt(end - 1))) {
        end--;
      }
      return end;
    }
    Matcher gap = BEFORE_CLOSING.matcher(text).region(contentEnd(node), text.length());
    return isInline(node) && gap.lookingAt() ? gap.end() + 1 : gap.regionStart();
  }

  private int contentEnd(YamlNode collection) {
    IntStream ends =
        collection instanceof Mapping mapping
            ? mapping.entries().values().stream().mapToInt(this::end)
            : ((Sequence) collection).items().stream().mapToInt(this::end);
    return ends.reduce(collection.position().offset() + 1, Math::max);
  }

  private int lineEnd(int offset) {
    int end = text.indexOf('\n', offset);
    return end < 0 ? text.length() : end;
  }

  private static String indent(SourcePosition at) {
    return " ".repeat(at.column() - 1);
  }

  private String spliced(int start, int end, String middle) {
    return text.substring(0, start) + middle + text.substring(end);
  }
}

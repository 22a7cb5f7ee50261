package dev.houserules.internal.front.yaml;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;

/**
 * Builds the tree from SnakeYAML's parser events. Its own node tree would not do: that one has
 * already dropped the {@code !} of {@code formula: ! crit}.
 */
public final class YamlTree {
  private static final Pattern EXPONENT = Pattern.compile("[\\d.][eE][+−-]?0*+(\\d{3,5}+)(?!\\w)");

  /** JSON may write a slash as \/, which SnakeYAML refuses. The pair \\ is matched to pass it. */
  private static final Pattern ESCAPED_SLASH = Pattern.compile("(\\\\\\\\)|\\\\/");

  /** Stands for \/ until its quotes are known. Unicode keeps the first for such use. */
  private static final String HELD_SLASH = "\ufdd0/";

  /** Between braces, YAML would stop at those of a config's <code>${NAME}</code>. */
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w++(?::-[^{}\"'#,\\n]*+)?)}");

  private static final char HELD_OPEN = 0xfdd1;
  private static final char HELD_CLOSE = 0xfdd2;

  private static final int SHORT = 4;

  private record Anchored(YamlNode node, long size, long characters) {}

  private final SourceFile file;
  private final Problems problems;
  private final Parser parser;
  private final Map<String, Anchored> anchors = new HashMap<>();

  /** A large table or list repeats its short texts, which are kept once. */
  private final Map<String, String> words = new HashMap<>();

  private final int[] widePoints;
  private long values;
  private long aliasedValues;
  private long characters;
  private long addedCharacters;

  private YamlTree(SourceFile file, Problems problems, boolean isConfig) {
    this.file = file;
    this.problems = problems;
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    String text = YamlSlips.withPlainSpaces(file.text());
    if (text.contains("\\/")) {
      text =
          ESCAPED_SLASH
              .matcher(text)
              .replaceAll(escape -> escape.group(1) == null ? HELD_SLASH : "$1");
    }
    if (isConfig) {
      text = VARIABLE.matcher(text).replaceAll("\\$" + HELD_OPEN + "$1" + HELD_CLOSE);
    }
    parser = new ParserImpl(new WholeText(text), options);
    widePoints = widePoints(file.text());
  }

  /** The file's one document; nothing where the file is empty or is not YAML, as reported. */
  public static Optional<YamlNode> parse(SourceFile file, Problems problems) {
    return parse(file, problems, false).stream().findFirst();
  }

  /** The same for a file that may hold several documents, as a server's config may. */
  public static List<YamlNode> parseAll(SourceFile file, Problems problems) {
    return parse(file, problems, true);
  }

  private static List<YamlNode> parse(SourceFile file, Problems problems, boolean several) {
    YamlTree tree = new YamlTree(file, problems, several);
    try {
      YamlSlips.refuseControlCharacters(file);
      return tree.documents(several);
    } catch (MarkedYAMLException e) {
      Mark context = e.getContextMark() == null ? e.getProblemMark() : e.getContextMark();
      problems.add(YamlSlips.explain(e, tree.at(e.getProblemMark()), tree.at(context)));
    } catch (YAMLException e) {
      problems.error(file.start(), "this is not YAML: " + e.getMessage(), "save it as plain text");
    } catch (Refusal e) {
      problems.addAll(e.problems());
    }
    return List.of();
  }

  private List<YamlNode> documents(boolean several) {
    parser.getEvent();
    List<YamlNode> roots = new ArrayList<>();
    while (parser.checkEvent(Event.ID.DocumentStart)) {
      SourcePosition start = at(parser.getEvent().getStartMark());
      YamlNode node = node(0);
      parser.getEvent();
      if (!node.isEmpty() && !roots.isEmpty() && !several) {
        throw refusal(start, "'---' starts a second document", "remove it, or use another file");
      }
      if (!node.isEmpty()) {
        roots.add(node);
      }
    }
    if (roots.isEmpty()) {
      throw refusal(
          file.start(),
          "this file is empty: an editor or upload may have cut it short",
          "restore its content, or delete the file");
    }
    return roots;
  }

  private YamlNode node(int depth) {
    NodeEvent event = (NodeEvent) parser.getEvent();
    SourcePosition position = at(event.getStartMark());
    if (event instanceof AliasEvent) {
      return alias(event.getAnchor(), position);
    }
    if (depth > Limits.YAML_NESTING) {
      throw refusal(
          position,
          "values are nested past the limit of " + Limits.YAML_NESTING + " levels",
          "check the brackets and the indentation above");
    }
    long before = values++;
    long charactersBefore = characters;
    String tag;
    YamlNode node;
    if (event instanceof ScalarEvent scalar) {
      tag = scalar.getTag();
      node = scalar(scalar, position);
    } else {
      CollectionStartEvent start = (CollectionStartEvent) event;
      tag = start.getTag();
      node =
          event instanceof MappingStartEvent
              ? mapping(position, start.isFlow(), depth)
              : sequence(position, depth);
    }
    if (tag != null) {
      problems.add(YamlSlips.tag(position));
      if (node instanceof Scalar rest && rest.isEmpty()) {
        // In "!crit" the tag is all there is, and a missing value would be a second mistake.
        node = new Scalar(tag, false, position, rest.end());
      }
    }
    if (event.getAnchor() != null) {
      anchors.put(
          event.getAnchor(), new Anchored(node, values - before, characters - charactersBefore));
    }
    return node;
  }

  private Scalar scalar(ScalarEvent event, SourcePosition position) {
    String value =
        event
            .getValue()
            .replace(HELD_SLASH, event.isDQuoted() ? "/" : "\\/")
            .replace(HELD_OPEN, '{')
            .replace(HELD_CLOSE, '}');
    String text = NameMatching.composed(event.isPlain() ? NameMatching.stripped(value) : value);
    characters += text.length();
    for (Matcher exponent = EXPONENT.matcher(text); exponent.find(); ) {
      expand(Integer.parseInt(exponent.group(1)), position, "exponents");
    }
    int end = at(event.getEndMark()).offset();
    int start = position.offset();
    if (event.getAnchor() != null) {
      start = Math.min(end, start + event.getAnchor().length() + 1);
      while (start < end && Character.isWhitespace(file.text().charAt(start))) {
        start++;
      }
    }
    if (event.getAnchor() != null && event.isPlain() && text.matches("(?s)[+-] .*")) {
      problems.error(
          position,
          "YAML takes '&" + event.getAnchor() + "' for an anchor and drops it",
          "remove the &, or quote the formula");
    }
    return new Scalar(
        text.length() <= SHORT ? words.computeIfAbsent(text, word -> word) : text,
        !event.isPlain(),
        new SourcePosition(file, start),
        end);
  }

  private YamlNode alias(String name, SourcePosition position) {
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      throw refusal(
          position,
          "'*" + name + "' refers to no anchor above it",
          anchors.isEmpty()
              ? "YAML takes a leading * for an alias: remove it, or quote the value"
              : NameMatching.suggest(name, anchors.keySet(), "anchors"));
    }
    values += anchored.size();
    aliasedValues += anchored.size();
    if (aliasedValues > Limits.YAML_ALIASED_VALUES) {
      throw refusal(
          position,
          "aliases expand past the limit of " + Limits.YAML_ALIASED_VALUES + " values",
          "use fewer aliases inside aliases");
    }
    expand(anchored.characters(), position, "aliases");
    return anchored.node();
  }

  /** A few characters can stand for a long formula, or for a number of thousands of digits. */
  private void expand(long added, SourcePosition position, String cause) {
    characters += added;
    addedCharacters += added;
    if (addedCharacters > Limits.YAML_ADDED_CHARACTERS) {
      throw refusal(
          position,
          cause + " expand past the limit of " + Limits.YAML_ADDED_CHARACTERS + " characters",
          "write a long formula or number once, as a rule that the others call");
    }
  }

  private Sequence sequence(SourcePosition position, int depth) {
    List<YamlNode> items = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth + 1));
    }
    parser.getEvent();
    YamlSlips.tightComma(items).ifPresent(problems::add);
    return new Sequence(items, position);
  }

  private Mapping mapping(SourcePosition position, boolean inBraces, int depth) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    Entry previous = null;
    String mended = null;
    YamlNode merged = null;
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      YamlNode keyNode = node(depth + 1);
      YamlNode value = node(depth + 1);
      if (!(keyNode instanceof Scalar key)) {
        throw YamlSlips.placeholder(keyNode.position())
            .map(Refusal::ofRules)
            .orElseGet(
                () ->
                    refusal(
                        keyNode.position(),
                        "a key must be a name",
                        "put the whole value in quotes"));
      }
      Entry entry = new Entry(key, value);
      Optional<Problem> split = inBraces ? YamlSlips.split(previous, entry) : Optional.empty();
      if (previous != null && split.isPresent()) {
        if (!previous.name().equals(mended)) {
          problems.add(split.get());
        }
        // Reading on with the value as it was meant invents no second mistake.
        SourcePosition start = previous.value().position();
        String whole = file.text().substring(start.offset(), key.end());
        previous = new Entry(previous.key(), new Scalar(whole, false, start, key.end()));
        entries.replace(previous.name(), previous);
        mended = previous.name();
      } else if (key.text().equals("<<") && !key.quoted() && merged == null) {
        merged = value;
      } else {
        add(entries, entry);
        previous = entry;
      }
    }
    parser.getEvent();
    merge(entries, merged);
    return new Mapping(entries, position);
  }

  private void add(Map<String, Entry> entries, Entry entry) {
    Entry first = entries.putIfAbsent(entry.name(), entry);
    if (first != null) {
      problems.error(
          entry.position(),
          "'" + entry.name() + "' is given twice; the first is at " + first.position(),
          "keep one of the two, or join them");
    }
  }

  private void merge(Map<String, Entry> entries, @Nullable YamlNode merged) {
    if (merged == null) {
      return;
    }
    for (YamlNode source : merged instanceof Sequence list ? list.items() : List.of(merged)) {
      if (source instanceof Mapping mapping) {
        mapping.entries().forEach(entries::putIfAbsent);
      } else {
        problems.error(source.position(), "'<<' merges keys and their values", "write <<: *anchor");
      }
    }
  }

  /** SnakeYAML counts code points, where a String counts an emoji twice. */
  private SourcePosition at(Mark mark) {
    int found = Arrays.binarySearch(widePoints, mark.getIndex());
    int offset = mark.getIndex() + (found >= 0 ? found : -found - 1);
    return new SourcePosition(file, Math.min(offset, file.text().length()));
  }

  private static int[] widePoints(String text) {
    IntStream.Builder wide = IntStream.builder();
    for (int offset = 0, point = 0; offset < text.length(); offset++, point++) {
      if (Character.isSupplementaryCodePoint(text.codePointAt(offset))) {
        wide.add(point);
        offset++;
      }
    }
    return wide.build().toArray();
  }

  private static Refusal refusal(SourcePosition position, String message, String fix) {
    return Refusal.ofRules(Problem.error(position, message, fix));
  }
}

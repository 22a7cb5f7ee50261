package dev.houserules.internal.analysis.explain;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.tree.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words and the number format of one language. */
public final class ExplanationWording {
  private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");

  private final String language;
  private final Properties words = new Properties();

  /** A language with no file beside this class gets the English words, around its own titles. */
  public ExplanationWording(String language) {
    this.language = language;
    load(ExplanationWording.class);
  }

  /** With more words, from the file beside another class. */
  public ExplanationWording(String language, Class<?> beside) {
    this(language);
    load(beside);
  }

  private void load(Class<?> beside) {
    String file = beside.getResource(language + ".properties") == null ? "en" : language;
    try (InputStream in =
        Objects.requireNonNull(beside.getResourceAsStream(file + ".properties"))) {
      words.load(new InputStreamReader(in, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The words whose keys start with the prefix, by the rest of their keys. */
  public Map<String, String> section(String prefix) {
    Map<String, String> section = new TreeMap<>();
    words.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .forEach(key -> section.put(key.substring(prefix.length()), words.getProperty(key)));
    return section;
  }

  public String say(String key, Object... fillers) {
    return BLANK
        .matcher(words.getProperty(key))
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    String.valueOf(fillers[Integer.parseInt(blank.group(1))])));
  }

  public String function(String name) {
    return words.getProperty("function." + name, name);
  }

  public String list(List<String> items) {
    return String.join(say("separator") + " ", items);
  }

  String text(Translations text) {
    return text.in(language).replaceAll("\\s*\\n\\s*", " ");
  }

  /** The title, then the name that formulas use; the name alone where there is no title. */
  String titled(Translations title, String name) {
    return title.isEmpty() ? name : text(title) + " (" + name + ")";
  }

  String origin(RuleOrigin origin) {
    return say("origin", origin.set(), origin.version());
  }

  public String value(Value value, Type type) {
    if (type.is(Type.Kind.GROUP)) {
      List<Num> items = ((NumList) value).items();
      List<String> members = new ArrayList<>();
      for (int i = 0; i < items.size(); i++) {
        Type.Member member = type.members().get(i);
        boolean shown = member.per() == null || items.get(i).signum() != 0;
        if (shown && (i == 0 || !member.name().isEmpty())) {
          members.add(
              (member.name().isEmpty() ? "" : member.name() + " = ")
                  + value(items.get(i), member.type()));
        }
      }
      return list(members);
    }
    if (value instanceof NumList list) {
      return "[" + list(list.items().stream().map(Num::toString).toList()) + "]";
    }
    if (type.is(Type.Kind.BOOL)) {
      return say(type.print(value));
    }
    return type.isNumber() ? decimal(value.toString()) : type.print(value);
  }

  public String value(Value value, Type type, Translations unit) {
    return value(value, type) + (unit.isEmpty() ? "" : " " + text(unit));
  }

  /** With digits enough to show why it rounds as it does: 28.9999999999999 must not read as 29. */
  public String beforeRounding(Num number) {
    String text = number.toString();
    for (int digits = 17; digits < 100 && misleads(text, number); digits *= 2) {
      text = number.toBigDecimal(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }
    return decimal(text);
  }

  private static boolean misleads(String text, Num number) {
    return (!text.contains(".") || text.endsWith(".5")) && !number.plus(number).isWhole();
  }

  /** Whether the value prints with no digit lost. */
  public static boolean printsInFull(Value value) {
    return !(value instanceof Num number)
        || (number.isApproximate()
            ? number.isWhole()
            : number.typedText().equals(number.toString()));
  }

  public String decimal(String number) {
    return number.replace(".", say("decimal_mark"));
  }
}

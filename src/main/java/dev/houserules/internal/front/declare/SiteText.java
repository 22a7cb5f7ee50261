package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a set adds to its players' site. Like its title, it does not pass to the sets that extend
 * it: a mod must not send a server's players to its author.
 *
 * @param notes for the home page
 * @param report the address at which a player reports a figure; empty where there is none
 * @param sheets the rules that the home page puts first; absent where the key is
 * @param titles for names that have no place for one, such as a table's column or an event
 */
public record SiteText(
    Translations notes,
    List<TopicNote> topicNotes,
    String report,
    @Nullable List<Scalar> sheets,
    Map<String, Translations> titles) {
  public static final SiteText NONE =
      new SiteText(Translations.NONE, List.of(), "", null, Map.of());

  private static final List<String> KEYS =
      List.of("notes", "topic_notes", "report", "sheets", "titles");
  private static final List<String> BLANKS = List.of("{rule}", "{inputs}", "{link}", "{details}");
  private static final Pattern BLANK = Pattern.compile("\\{[^{}]*}?|}");

  /** No blank comes before the path, so a player's figures cannot choose the recipient. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)https?://[\\p{L}\\d\\[][^/?#{}\\\\]*([/?#].*)?|mailto:[^?#{}@]+@[^?#{}]+(\\?[^#]*)?");

  /** The topic is its title in any one language. */
  public record TopicNote(String topic, SourcePosition position, Translations text) {
    public boolean isOn(Translations title) {
      return title.byLanguage().values().stream()
          .anyMatch(each -> NameMatching.folded(each).equals(NameMatching.folded(topic)));
    }
  }

  static SiteText read(Entry site, Problems problems) {
    YamlFields fields = new YamlFields(site.value(), site.position(), "'site'", KEYS, problems);
    Map<String, Translations> titles = new LinkedHashMap<>();
    fields
        .children("titles")
        .forEach(title -> titles.put(title.name(), YamlFields.text(title.value(), problems)));
    titles.values().removeIf(Translations::isEmpty);
    return new SiteText(
        fields.text("notes"),
        fields.children("topic_notes").stream()
            .map(
                note ->
                    new TopicNote(
                        note.name(), note.position(), YamlFields.text(note.value(), problems)))
            .filter(note -> !note.text().isEmpty())
            .toList(),
        fields.scalar("report").map(link -> address(link, problems)).orElse(""),
        fields.has("sheets") ? fields.scalars("sheets") : null,
        titles);
  }

  /** Only the sheets and the titles pass on, as what they name does. */
  public SiteText over(SiteText parent) {
    Map<String, Translations> all = new LinkedHashMap<>(parent.titles);
    titles.forEach((name, title) -> all.merge(name, title, (first, last) -> last.over(first)));
    return new SiteText(notes, topicNotes, report, sheets == null ? parent.sheets : sheets, all);
  }

  public List<String> sheetNames() {
    return sheets == null ? List.of() : sheets.stream().map(Scalar::text).toList();
  }

  /** Only a warning, as for a topic. */
  public void checkSheets(Collection<String> rules, Problems problems) {
    for (Scalar sheet : sheets == null ? List.<Scalar>of() : sheets) {
      if (!rules.contains(sheet.text())) {
        problems.warning(
            sheet.position(),
            "there is no rule '" + sheet.text() + "' to put first on the site",
            NameMatching.suggest(sheet.text(), rules, "rules"));
      }
    }
  }

  private static String address(Scalar link, Problems problems) {
    String text = link.text().strip();
    if (!ADDRESS.matcher(text).matches() || text.matches("(?s).*[\\p{Z}\\p{C}].*")) {
      problems.error(
          link.position(),
          "'report' must be an http, https or mailto link",
          "write it in full, as in https://forum.example/new or mailto:admin@example.org,"
              + " with %20 for a space");
      return "";
    }
    BLANK
        .matcher(text)
        .results()
        .filter(blank -> !BLANKS.contains(blank.group()))
        .forEach(
            blank ->
                problems.error(
                    link.position(),
                    "the site cannot fill in '" + blank.group() + "'",
                    NameMatching.suggest(blank.group(), BLANKS, "blanks")));
    return text;
  }

  /** Only a warning: a parent that renames a topic must not stop a game server. */
  public void checkTopics(Collection<RuleText> rules, Problems problems) {
    List<Translations> topics =
        rules.stream().map(rule -> rule.prose().topic()).distinct().toList();
    List<String> titles =
        topics.stream().flatMap(topic -> topic.byLanguage().values().stream()).distinct().toList();
    for (TopicNote note : topicNotes) {
      if (topics.stream().noneMatch(note::isOn)) {
        problems.warning(
            note.position(),
            "no rule has the topic '" + note.topic() + "', so this note is not shown",
            titles.isEmpty()
                ? "write 'topic: " + note.topic() + "' at the top of a file of rules"
                : NameMatching.suggest(note.topic(), titles, "topics"));
      }
    }
  }
}

package dev.houserules.tools.site;

import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.resources.Templates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The pages of a site in one language. A page that events change holds one edition for each thing
 * that it can say, and its script shows the one in force: so its address outlasts every event.
 */
final class SitePages {
  /**
   * What every page's frame reads.
   *
   * @param root the way from the page to the site's root, which all other paths start from
   * @param translation the same page in the other language
   * @param usual the markup of its content while no event is on
   */
  private record PageFrame(
      String language,
      Map<String, String> say,
      String title,
      String summary,
      String setTitle,
      String setLabel,
      String root,
      String home,
      String translation,
      String stylesheet,
      List<String> scripts,
      boolean hasEvents,
      String usual,
      List<Edition> editions) {}

  /** The keys of the combinations of events that it stands for, with commas between them. */
  private record Edition(String keys, String markup) {}

  /** What the template of a page's content reads. */
  private record PageContent(
      Object page,
      Map<String, String> say,
      String root,
      String home,
      String setTitle,
      String summary,
      String notes,
      boolean hasEvents,
      List<ListedEvent> events) {}

  /** The rules in force under one combination of events. */
  private record InForce(SetAncestry ancestry, SiteContents contents, RuleLinks links) {
    boolean has(String rule) {
      return ancestry.set().rules().containsKey(rule);
    }

    @Nullable String meaning(String rule) {
      return has(rule) ? SetAncestry.meaning(ancestry.set(), rule) : null;
    }
  }

  private static final String UP = "../";

  private final Templates templates;
  private final SiteWording words;
  private final ScriptCalendar times;
  private final List<ListedEvent> events;
  private final Map<String, InForce> byKey = new LinkedHashMap<>();
  private final Map<String, SiteContents.RuleEntry> entries = new LinkedHashMap<>();
  private final InForce usual;
  private final String usualLabel;

  /** As it is written: a config's params leave a set no title. */
  private final LoadedSet own;

  SitePages(SiteCalendar calendar, SiteWording words, Templates templates) {
    this.templates = templates;
    this.words = words;
    times = calendar.times();
    events = ListedEvent.of(calendar, words);
    own = calendar.usual().written();
    calendar
        .byEvents()
        .forEach(
            (on, ancestry) -> {
              SiteContents contents = new SiteContents(ancestry, own.text().site(), words);
              byKey.put(times.key(on), new InForce(ancestry, contents, new RuleLinks(ancestry)));
              ancestry
                  .set()
                  .rules()
                  .keySet()
                  .forEach(rule -> entries.putIfAbsent(rule, contents.entry(rule)));
            });
    usual = Objects.requireNonNull(byKey.get(""));
    usualLabel = label(usual);
  }

  /** Of every rule that is ever in force. */
  Iterable<SiteContents.RuleEntry> entries() {
    return entries.values();
  }

  String homePath() {
    return words.language() + ".html";
  }

  /** What the pages' scripts know of the site. */
  String script() {
    JsonObject said = new JsonObject();
    words.wording().section("script.").forEach(said::with);
    JsonObject site =
        new JsonObject()
            .with("words", said)
            .with("topics", usual.contents().json())
            .with("report", own.text().site().report())
            .with("calendar", events.isEmpty() ? null : calendar());
    return "Object.assign(site, " + site.script() + ");\n";
  }

  /** Most combinations of events share their contents, so each is written once. */
  private JsonObject calendar() {
    Function<InForce, String> topics =
        each -> new JsonObject().with("", each.contents().json()).script();
    Map<String, Integer> positions = new HashMap<>(Map.of(topics.apply(usual), 0));
    List<List<JsonObject>> others = new ArrayList<>();
    JsonObject sets = new JsonObject();
    byKey.forEach(
        (key, each) -> {
          int position = positions.computeIfAbsent(topics.apply(each), text -> others.size() + 1);
          if (position > others.size()) {
            others.add(each.contents().json());
          }
          sets.with(key, new JsonObject().with("label", label(each)).with("topics", position));
        });
    return new JsonObject()
        .with("zone", times.zone())
        .with("events", times.spans())
        .with("titles", events.stream().map(ListedEvent::title).toList())
        .with("sets", sets)
        .with("otherTopics", others);
  }

  String home(String stylesheet, List<String> scripts) {
    String summary = words.text(own.text().description());
    String notes = words.text(own.text().site().notes());
    return framed(
        words.title(own),
        summary,
        "",
        ".html",
        stylesheet,
        scripts,
        each -> content("contents", each.contents(), "", summary, notes));
  }

  String rule(SiteContents.RuleEntry entry, String stylesheet, List<String> scripts) {
    String name = entry.name();
    Map<List<String>, String> made = new HashMap<>();
    return framed(
        entry.title() + " · " + words.title(own),
        entry.description(),
        UP,
        "/" + SiteContents.fileName(name),
        stylesheet,
        scripts,
        each -> {
          if (!each.has(name)) {
            return content("absent", entry, UP, "", "");
          }
          InForce shown = Objects.equals(each.meaning(name), usual.meaning(name)) ? usual : each;
          SiteContents contents = shown.contents();
          return made.computeIfAbsent(
              List.of(
                  shown.ancestry().set().name(),
                  SetAncestry.meaning(shown.ancestry().set(), name),
                  contents.entry(name).why()),
              key ->
                  content(
                      "rule",
                      new RulePage(shown.ancestry(), contents, shown.links(), name, words),
                      UP,
                      "",
                      contents.notesOn(contents.topicOf(name))));
        });
  }

  private String content(String template, Object page, String root, String summary, String notes) {
    return templates.fill(
        template,
        new PageContent(
            page,
            words.wording().section("page."),
            root,
            homePath(),
            words.title(own),
            summary,
            notes,
            !events.isEmpty(),
            events));
  }

  /** The path is the page's own, after its language. */
  private String framed(
      String title,
      String summary,
      String root,
      String path,
      String stylesheet,
      List<String> scripts,
      Function<InForce, String> content) {
    Map<String, List<String>> keys = new LinkedHashMap<>();
    byKey.forEach(
        (key, each) ->
            keys.computeIfAbsent(content.apply(each), markup -> new ArrayList<>()).add(key));
    List<Edition> editions =
        keys.entrySet().stream()
            .map(each -> new Edition(String.join(",", each.getValue()), each.getKey()))
            .toList();
    return templates.fill(
        "frame",
        new PageFrame(
            words.language(),
            words.wording().section("page."),
            title,
            summary,
            words.title(own),
            usualLabel,
            root,
            homePath(),
            words.say("page.other_code") + path,
            stylesheet,
            scripts,
            !events.isEmpty(),
            editions.get(0).markup(),
            editions.subList(1, editions.size())));
  }

  private static String label(InForce each) {
    LoadedSet set = each.ancestry().set();
    return set.name() + " · " + set.fingerprint();
  }
}

package dev.houserules.tools.site;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SiteText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.config.ServerEvent;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A set's rules by topic, in one language. */
final class SiteContents {
  /** Safe in a URL, and distinct from every other on a file system that ignores case. */
  private static final Pattern PLAIN_NAME =
      Pattern.compile("(?!(?:con|prn|aux|nul|com\\d|lpt\\d)$)[a-z][a-z0-9_]{0,79}");

  /**
   * One rule.
   *
   * @param path of its page, from the site's root
   * @param inputs their titles
   * @param badge empty for an official rule
   */
  record RuleEntry(
      String name,
      String path,
      String title,
      String description,
      String inputs,
      String why,
      String badge,
      String tone,
      boolean dice) {}

  record Topic(String title, String notes, List<RuleEntry> rules) {}

  private final SetAncestry ancestry;
  private final SiteWording words;
  private final Map<String, RuleEntry> entries = new LinkedHashMap<>();
  private final Map<String, List<RuleEntry>> callers = new HashMap<>();
  private final Map<String, List<String>> causes;
  private final List<Topic> topics;
  private final List<RuleEntry> sheets;

  SiteContents(SetAncestry ancestry, SiteText site, SiteWording words) {
    this.ancestry = ancestry;
    this.words = words;
    causes = ancestry.causes();
    Map<String, List<RuleEntry>> byTopic = new LinkedHashMap<>();
    for (CallableRule rule : ancestry.set().rules().values()) {
      RuleEntry entry = describe(rule);
      entries.put(entry.name(), entry);
      byTopic.computeIfAbsent(topicOf(entry.name()), topic -> new ArrayList<>()).add(entry);
      ancestry
          .callees(entry.name())
          .forEach(callee -> callers.computeIfAbsent(callee, name -> new ArrayList<>()).add(entry));
    }
    sheets =
        site.sheetNames().stream()
            .distinct()
            .filter(entries::containsKey)
            .map(this::entry)
            .toList();
    topics =
        byTopic.entrySet().stream()
            .map(each -> new Topic(each.getKey(), notes(site, each.getValue()), each.getValue()))
            .toList();
  }

  private String notes(SiteText site, List<RuleEntry> rules) {
    return site.topicNotes().stream()
        .filter(
            note ->
                rules.stream()
                    .anyMatch(
                        entry ->
                            note.isOn(
                                ancestry
                                    .set()
                                    .rule(entry.name())
                                    .definition()
                                    .text()
                                    .prose()
                                    .topic())))
        .map(note -> words.text(note.text()))
        .collect(Collectors.joining("\n\n"));
  }

  String notesOn(String topic) {
    return topics.stream()
        .filter(each -> each.title().equals(topic))
        .map(Topic::notes)
        .collect(Collectors.joining());
  }

  static String fileName(String rule) {
    String letters = NameMatching.folded(rule).replaceAll("[^a-z0-9]", "");
    return PLAIN_NAME.matcher(rule).matches()
        ? rule + ".html"
        : letters.substring(0, Math.min(letters.length(), 60))
            + "-"
            + Sha256.hex(rule).substring(0, 12)
            + ".html";
  }

  /** Those that the set puts first. */
  List<RuleEntry> sheets() {
    return sheets;
  }

  boolean hasSheets() {
    return !sheets.isEmpty();
  }

  List<Topic> topics() {
    return topics;
  }

  RuleEntry entry(String rule) {
    return Objects.requireNonNull(entries.get(rule));
  }

  List<RuleEntry> callersOf(String rule) {
    return callers.getOrDefault(rule, List.of());
  }

  List<String> causesOf(String rule) {
    return Objects.requireNonNull(causes.get(rule));
  }

  List<RuleEntry> changes() {
    return entries.values().stream().filter(entry -> entry.tone().equals("house")).toList();
  }

  boolean hasChanges() {
    return !changes().isEmpty();
  }

  /** With no {@code topic}, the name of the file that added the rule. */
  String topicOf(String rule) {
    RuleText text = ancestry.set().rule(rule).definition().text();
    String file = text.layers().get(0).position().file().name().replaceFirst(".*[/\\\\]", "");
    String name = file.replaceFirst("(?i)\\.ya?ml$", "").replace('-', ' ');
    if (text.prose().topic().isEmpty() && name.matches("(?i)set|\\d*")) {
      return words.say("other_rules");
    }
    return words.title(
        text.prose().topic(),
        name.isEmpty() ? name : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1));
  }

  /** What the search box and the list beside a page are built from. */
  List<JsonObject> json() {
    return topics.stream()
        .map(
            topic ->
                new JsonObject()
                    .with("title", topic.title())
                    .with("rules", topic.rules().stream().map(this::json).toList()))
        .toList();
  }

  private JsonObject json(RuleEntry entry) {
    SearchText text = SearchText.of(ancestry.set(), entry.name(), words);
    return new JsonObject()
        .with("name", entry.name())
        .with("path", entry.path())
        .with("title", entry.title())
        .with("badge", entry.badge())
        .with("tone", entry.tone())
        .with("terms", text.terms())
        .with("prose", text.prose());
  }

  private RuleEntry describe(CallableRule rule) {
    RuleText text = rule.definition().text();
    SetAncestry.Standing standing = ancestry.standing(text.name(), causesOf(text.name()));
    List<RuleInput> inputs = rule.checked().inputs();
    String tone = standing.name().toLowerCase(Locale.ROOT);
    return new RuleEntry(
        text.name(),
        words.language() + "/" + fileName(text.name()),
        words.title(text),
        words.text(text.prose().description()),
        IntStream.range(0, inputs.size())
            .filter(
                i ->
                    i == 0
                        || !inputs.get(i).declaredName().equals(inputs.get(i - 1).declaredName()))
            .mapToObj(i -> words.declaredInput(ancestry.set(), rule.definition(), i))
            .collect(Collectors.joining(" · ")),
        standing == SetAncestry.Standing.HOUSE ? why(text.name()) : "",
        standing == SetAncestry.Standing.OFFICIAL ? "" : words.say("badge." + tone),
        tone,
        rule.definition().whole().rollsDice());
  }

  private String why(String rule) {
    Map<Optional<String>, List<RulePart.ParamText>> byEvent =
        ancestry.configured(rule).stream()
            .collect(
                Collectors.groupingBy(
                    param -> ServerEvent.nameIn(param.origin().set()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<String> sentences = new ArrayList<>(List.of(words.text(ancestry.why(rule))));
    byEvent.forEach(
        (event, params) -> {
          String values = words.values(ancestry.set(), params);
          sentences.add(
              event
                  .map(
                      name -> words.say("event.sets", words.title(Translations.NONE, name), values))
                  .orElseGet(() -> words.say("configured", values)));
        });
    return String.join(" ", sentences).strip();
  }
}

package dev.houserules.tools.site;

import dev.houserules.internal.analysis.notation.BuiltinNotation;
import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Medium;
import dev.houserules.internal.analysis.notation.Notation.Role;
import dev.houserules.internal.analysis.notation.Notation.Token;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the template of a rule's page reads: each method fills the blank of its name. */
final class RulePage {
  /** {@code before} gives the parent's value, where that differs. */
  record ParamRow(String title, String name, String value, String before) {}

  /** A sign that not every player knows, and what it does. */
  record Legend(String math, String meaning) {}

  record Fact(String label, List<String> lines) {}

  record Related(String label, List<SiteContents.RuleEntry> entries) {}

  private final SetAncestry ancestry;
  private final SiteContents contents;
  private final RuleLinks links;
  private final SiteWording words;
  private final LoadedSet set;
  private final CallableRule rule;
  private final RuleText text;
  private final Optional<SampleCall> sample;

  RulePage(
      SetAncestry ancestry,
      SiteContents contents,
      RuleLinks links,
      String name,
      SiteWording words) {
    this.ancestry = ancestry;
    this.contents = contents;
    this.links = links;
    this.words = words;
    set = ancestry.set();
    rule = set.rule(name).whole();
    text = rule.definition().text();
    sample = SampleCall.of(set.rule(name));
  }

  SiteContents.RuleEntry entry() {
    return contents.entry(text.name());
  }

  String topic() {
    return contents.topicOf(text.name());
  }

  int topicNumber() {
    return contents.topics().stream().map(SiteContents.Topic::title).toList().indexOf(topic()) + 1;
  }

  List<SiteContents.RuleEntry> causes() {
    return contents.causesOf(text.name()).stream().map(contents::entry).toList();
  }

  boolean hasCauses() {
    return !causes().isEmpty();
  }

  CalculatorForm calculator() {
    return CalculatorForm.of(
        ancestry,
        text.name(),
        sample.map(SampleCall::given).orElseGet(() -> SampleCall.typical(rule.definition())),
        links,
        words);
  }

  PlayerWarnings warnings() {
    return PlayerWarnings.of(set, text.name(), links, words);
  }

  OnwardLinks onward() {
    return OnwardLinks.of(set, text.name(), links, words);
  }

  List<FormulaSheet> sheets() {
    return FormulaSheet.of(ancestry, text.name(), words);
  }

  List<Legend> legend() {
    Map<String, String> meanings = words.wording().section("legend.");
    return typeset(Term.Apply.class)
        .map(Term.Apply::builtin)
        .distinct()
        .flatMap(
            builtin ->
                Stream.ofNullable(meanings.get(builtin.method()))
                    .map(meaning -> new Legend(onLetters(builtin), meaning)))
        .toList();
  }

  private String onLetters(Builtin builtin) {
    Stream<String> letters =
        builtin.arity() == 1 ? Stream.of("x") : Stream.of("a", "b", "c").limit(builtin.arity());
    return new BuiltinNotation(Medium.TYPESET)
        .of(builtin, letters.<Notation>map(letter -> new Token(Role.LETTER, letter)).toList())
        .print(new Typesetter(set, words, Set.of()))
        .math();
  }

  /** Whether some branch has several tests, whose order then matters. */
  boolean hasCases() {
    return typeset(Term.If.class)
        .anyMatch(
            branch ->
                !branch.form().isLogical()
                    && NotationBuilder.bare(branch.otherwise()).is(Term.If.class));
  }

  @Nullable WorkedExample example() {
    return sample.map(call -> WorkedExample.of(set, rule, call, words)).orElse(null);
  }

  List<InputRow> inputs() {
    return InputRow.of(ancestry, text.name(), words);
  }

  List<ResultRow> results() {
    return ResultRow.of(List.of(set), text.name(), links, words).stream()
        .filter(row -> !row.name().isEmpty())
        .toList();
  }

  boolean hasResults() {
    return !text.results().isEmpty();
  }

  boolean hasInputs() {
    return !rule.definition().inputs().isEmpty();
  }

  List<ParamRow> params() {
    return text.all(RulePart.ParamText.class).stream()
        .filter(param -> rule.checked().reaches(param.name()))
        .map(
            param ->
                new ParamRow(
                    words.title(param), param.name(), words.value(set, param), before(param)))
        .toList();
  }

  boolean hasParams() {
    return !params().isEmpty();
  }

  List<TableView> tables() {
    return TableView.of(ancestry, text.name(), words);
  }

  List<Fact> facts() {
    List<String> versions = new ArrayList<>();
    ancestry
        .written()
        .rule(text.name())
        .definition()
        .text()
        .origins()
        .forEach(
            origin -> versions.add(0, words.say("version_of", origin.set(), origin.version())));
    return Stream.of(
            new Fact(
                words.say("assumptions"),
                text.prose().assumes().stream().map(words::text).toList()),
            new Fact(
                words.say("sources"), text.prose().source().stream().map(words::text).toList()),
            new Fact(words.say("version"), versions),
            new Fact(words.say("name"), List.of(text.name())))
        .filter(fact -> !fact.lines().isEmpty())
        .toList();
  }

  List<Related> related() {
    return Stream.of(
            new Related(
                words.say("calls"),
                ancestry.callees(text.name()).stream().map(contents::entry).toList()),
            new Related(words.say("called_by"), contents.callersOf(text.name())))
        .filter(related -> !related.entries().isEmpty())
        .toList();
  }

  private <T extends Term> Stream<T> typeset(Class<T> kind) {
    return Stream.concat(Stream.of(set), ancestry.overridden(text.name()).stream())
        .flatMap(side -> TermSearch.in(side.rule(text.name()).definition().whole(), kind).stream());
  }

  private String before(RulePart.ParamText param) {
    LoadedSet parent = ancestry.overridden(text.name()).orElse(null);
    return parent != null
            && parent.rule(text.name()).definition().text().parts().get(param.name())
                instanceof RulePart.ParamText earlier
            && !earlier.value().equals(param.value())
        ? words.say("labelled", ancestry.label(parent, words), words.value(set, earlier))
        : "";
  }
}

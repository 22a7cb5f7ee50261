package dev.houserules.internal.analysis.explain;

import static dev.houserules.internal.analysis.explain.Explainer.indented;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Watches one call of a rule, then tells it: what was given, each step, and what was assumed. */
final class RuleStory implements CallObserver {
  /** What a step came to; the index is its position in the rule. */
  record StepValue(int index, Value value) {}

  private final Explainer explanation;
  private final ExplanationWording wording;
  private final CheckedRule rule;
  private final RuleDefinition definition;
  private final RuleText text;
  private final Value[] inputs;
  private final int depth;
  private final boolean isFirst;
  private final StepWorkings workings;
  private final List<StepValue> steps = new ArrayList<>();
  private final List<List<String>> told = new ArrayList<>();

  RuleStory(Explainer explanation, CheckedRule rule, Value[] inputs, int depth) {
    this.explanation = explanation;
    this.rule = rule;
    this.inputs = inputs;
    this.depth = depth;
    wording = explanation.wording();
    definition = explanation.definition(rule.name());
    text = definition.text();
    isFirst = explanation.introduce(rule.name());
    workings = new StepWorkings(explanation, definition);
  }

  @Override
  public void saw(Term term, Value value) {
    workings.saw(term, value);
  }

  @Override
  public void finishedStep(int index, Value value) {
    String name = rule.steps().get(index).name();
    RulePart.StepText step = text.step(name);
    if (workings.loops().finishedRoundStep(index, wording.titled(step.title(), step.name()))) {
      return;
    }
    steps.add(new StepValue(index, value));
    // What has a value for each unit of an army is mostly zeros.
    if (step.traits().per() == null
        || !value.equals(Num.ZERO)
        || rule.name().endsWith("." + name)) {
      addStep(wording.titled(step.title(), name), step, rule.steps().get(index).body());
    }
  }

  @Override
  public void finishedRound(Term.Repeat repeat, Value value) {
    workings.loops().finishedRound(repeat);
  }

  @Override
  public void finishedItem(Term.Fold fold, Num item) {
    workings.loops().finishedItem(fold, item);
  }

  @Override
  public CallObserver entering(Term.Call call, Value[] given) {
    if (depth >= Explainer.DEEPEST || !explanation.hasRoom()) {
      workings.called(call, null);
      return CallObserver.NONE;
    }
    RuleStory story = new RuleStory(explanation, call.callee(), given, depth + 1);
    workings.called(call, story);
    return story;
  }

  /** The rule's own steps, in the order that they were finished. One never read is absent. */
  List<StepValue> steps() {
    return List.copyOf(steps);
  }

  /** The given names are those of the inputs that were not left at their defaults. */
  List<String> lines(Value result, Set<String> given) {
    RuleProse prose = text.prose();
    Term formula =
        rule.type().is(Type.Kind.GROUP) && rule.type().memberNames().contains("")
            ? rule.formula().operands().get(0)
            : rule.formula();
    // Each result has been told as a step.
    if (!formula.type().is(Type.Kind.GROUP)) {
      addStep(wording.say("result"), text.formula(), formula);
    }
    List<List<String>> blocks = new ArrayList<>();
    String title = prose.title().isEmpty() ? rule.name() : wording.text(prose.title());
    List<String> head = new ArrayList<>();
    head.add(wording.say("labelled", title, wording.value(result, rule.type(), prose.unit())));
    head.add(wording.say("rule_from", rule.name(), origins()));
    if (isFirst && !prose.why().isEmpty()) {
      head.add(wording.say("why", wording.text(prose.why())));
    }
    blocks.add(head);
    blocks.add(depth == 0 ? givenInFull(given) : givenInBrief());
    blocks.add(settings());
    blocks.addAll(told);
    if (isFirst) {
      blocks.add(
          prose.assumes().stream()
              .map(each -> wording.say("assumed", wording.text(each)))
              .toList());
    }
    List<String> lines = new ArrayList<>();
    for (List<String> block : blocks) {
      if (depth == 0 && !lines.isEmpty() && !block.isEmpty()) {
        lines.add("");
      }
      lines.addAll(block);
    }
    return lines;
  }

  private void addStep(String title, RulePart.StepText step, Term body) {
    List<String> lines = new ArrayList<>();
    lines.add((told.size() + 1) + ". " + title + from(step));
    lines.addAll(indented(workings.of(body)));
    told.add(lines);
  }

  private List<String> givenInFull(Set<String> given) {
    List<String> lines = new ArrayList<>();
    List<String> defaults = new ArrayList<>();
    List<Integer> inputsRead = inputsRead();
    for (int i = 0; i < inputs.length; i++) {
      InputText input = definition.inputs().get(i);
      Type type = rule.inputs().get(i).type();
      if (given.contains(input.name())) {
        String value = wording.value(inputs[i], type, input.unit());
        lines.add(wording.say("labelled", wording.titled(input.title(), input.name()), value));
      } else if (inputsRead.contains(i)) {
        defaults.add(assignment(i));
      }
    }
    if (!defaults.isEmpty()) {
      lines.add(wording.say("defaults", wording.list(defaults)));
    }
    return headed("given", lines);
  }

  private List<String> givenInBrief() {
    List<String> read = inputsRead().stream().map(this::assignment).toList();
    return read.isEmpty() ? read : List.of(wording.say("given") + " " + wording.list(read));
  }

  private List<Integer> inputsRead() {
    return workings
        .seen(Term.InputRef.class)
        .map(Term.InputRef::index)
        .filter(i -> rule.inputs().get(i).per() == null || !inputs[i].equals(Num.ZERO))
        .distinct()
        .sorted()
        .toList();
  }

  private String assignment(int input) {
    return rule.inputs().get(input).name()
        + " = "
        + wording.value(inputs[input], rule.inputs().get(input).type());
  }

  private List<String> settings() {
    List<String> lines = new ArrayList<>();
    List<String> paramsRead = workings.seen(Term.ParamRef.class).map(Term.ParamRef::name).toList();
    for (RulePart.ParamText param : text.all(RulePart.ParamText.class)) {
      if (isFirst && paramsRead.contains(param.name())) {
        String value = wording.value(param.value(), param.isBool() ? Type.BOOL : Type.FRACTION);
        lines.add(
            wording.say("labelled", wording.titled(param.title(), param.name()), value)
                + from(param));
      }
    }
    return headed("settings", lines);
  }

  private List<String> headed(String heading, List<String> lines) {
    List<String> block = new ArrayList<>(indented(lines));
    if (!lines.isEmpty()) {
      block.add(0, wording.say(heading));
    }
    return block;
  }

  /** A part's origin only needs saying where several sets wrote the rule. */
  private String from(RulePart part) {
    return text.origins().size() == 1 ? "" : " [" + wording.origin(part.origin()) + "]";
  }

  private String origins() {
    String chain = "";
    for (RuleOrigin origin : text.origins()) {
      chain =
          chain.isEmpty()
              ? wording.origin(origin)
              : wording.say("over", wording.origin(origin), chain);
    }
    return chain;
  }
}

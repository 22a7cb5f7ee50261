package dev.houserules.internal.tree;

import dev.houserules.internal.base.io.Sha256;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A rule's whole meaning, the rules that it calls included. Compare two by their fingerprints. */
public final class CheckedRule {
  /** A step that the rule's formula can reach. It only uses steps that come before it. */
  public record CheckedStep(String name, Term body) {}

  private final String name;
  private final List<RuleInput> inputs;
  private final List<CheckedStep> steps;
  private final Set<String> namesUsed;
  private final Term formula;
  private final Type type;
  private final List<ValueRange> ranges;
  private final String fingerprint;
  private final BitSet inputsRead = new BitSet();
  private final BitSet stepsWithDice = new BitSet();
  private final Map<String, CheckedRule> callees = new LinkedHashMap<>();
  private final int depth;
  private final boolean rollsDice;
  private int locals;
  private boolean loops;

  /**
   * The type is what callers see: it may be wider than the formula's. There is one range, or one
   * for each member of a group.
   */
  public CheckedRule(
      String name,
      List<RuleInput> inputs,
      List<CheckedStep> steps,
      Set<String> namesUsed,
      Term formula,
      Type type,
      List<ValueRange> ranges) {
    this.name = name;
    this.inputs = List.copyOf(inputs);
    this.steps = List.copyOf(steps);
    this.namesUsed = Set.copyOf(namesUsed);
    this.formula = formula;
    this.type = type;
    this.ranges = List.copyOf(ranges);
    List<Integer> stepDepths = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      stepDepths.add(survey(steps.get(i).body(), stepDepths));
      stepsWithDice.set(i, rollsDice(steps.get(i).body()));
    }
    depth = survey(formula, stepDepths);
    rollsDice = rollsDice(formula);
    fingerprint = Fingerprint.of(name, inputs, steps, formula, type);
  }

  /** One result of a rule that gives them all, on the same inputs and steps. */
  CheckedRule(CheckedRule all, String result, Term formula, Type type, ValueRange range) {
    name = all.name + "." + result;
    inputs = all.inputs;
    steps = all.steps;
    namesUsed = all.namesUsed;
    this.formula = formula;
    this.type = type;
    ranges = List.of(range);
    inputsRead.or(all.inputsRead);
    stepsWithDice.or(all.stepsWithDice);
    callees.putAll(all.callees);
    locals = all.locals;
    loops = all.loops;
    depth = all.depth + 2;
    rollsDice = rollsDice(formula);
    fingerprint = Sha256.hex(all.fingerprint + "." + result);
  }

  /** The same rule, giving only some members of its group. */
  CheckedRule giving(List<Integer> members) {
    Type group = Type.group(members.stream().map(type.members()::get).toList());
    return new CheckedRule(
        name,
        inputs,
        steps,
        namesUsed,
        new Term.Group(members.stream().map(formula.operands()::get).toList(), group),
        group,
        members.stream().map(ranges::get).toList());
  }

  /** Notes what a term uses, and returns its depth. */
  private int survey(Term term, List<Integer> stepDepths) {
    TermEffects effects = TermEffects.of(term);
    locals = Math.max(locals, effects.locals());
    loops |= effects.loops();
    term.as(Term.InputRef.class).ifPresent(input -> inputsRead.set(input.index()));
    int below = term.as(Term.StepRef.class).map(step -> stepDepths.get(step.index())).orElse(0);
    CheckedRule callee = effects.callee();
    if (callee != null) {
      callees.putIfAbsent(callee.fingerprint, callee);
      below = callee.depth;
    }
    for (Term operand : term.operands()) {
      below = Math.max(below, survey(operand, stepDepths));
    }
    return below + 1;
  }

  /** Whether evaluating one of this rule's terms can draw, itself or through a step or a call. */
  public boolean rollsDice(Term term) {
    if (TermEffects.of(term).draws()
        || term.as(Term.StepRef.class)
            .filter(step -> stepsWithDice.get(step.index()))
            .isPresent()) {
      return true;
    }
    for (Term operand : term.operands()) {
      if (rollsDice(operand)) {
        return true;
      }
    }
    return false;
  }

  public boolean rollsDice() {
    return rollsDice;
  }

  public String name() {
    return name;
  }

  public List<RuleInput> inputs() {
    return inputs;
  }

  public List<String> inputNames() {
    return inputs.stream().map(RuleInput::name).toList();
  }

  /** The position of the input of that name, or -1. */
  public int indexOf(String input) {
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).name().equals(input)) {
        return i;
      }
    }
    return -1;
  }

  public boolean reads(int input) {
    return inputsRead.get(input);
  }

  /** Whether its formula can reach the param, table or step of that name. */
  public boolean reaches(String part) {
    return namesUsed.contains(part);
  }

  public List<CheckedStep> steps() {
    return steps;
  }

  public Term formula() {
    return formula;
  }

  public Type type() {
    return type;
  }

  public ValueRange range() {
    return type.is(Type.Kind.GROUP) ? ValueRange.ANY : ranges.get(0);
  }

  public List<ValueRange> memberRanges() {
    return ranges;
  }

  /** The rules that it calls directly. */
  public List<CheckedRule> callees() {
    return List.copyOf(callees.values());
  }

  public int locals() {
    return locals;
  }

  /** Whether it, or a rule that it calls, has a repeat or goes through a list. */
  public boolean loops() {
    return loops;
  }

  public int depth() {
    return depth;
  }

  public String fingerprint() {
    return fingerprint;
  }
}

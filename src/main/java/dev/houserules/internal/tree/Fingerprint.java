package dev.houserules.internal.tree;

import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a rule's meaning. Users store fingerprints, so what is hashed here must stay the same from
 * one release to the next: it is spelt as in rule files, never with the names of Java's classes.
 */
final class Fingerprint implements TermVisitor<Fingerprint> {
  private final StringBuilder text = new StringBuilder();

  /** Where present, a step is known by its name, since its position depends on the others. */
  private @Nullable List<CheckedStep> named;

  private Fingerprint() {}

  static String of(
      String name, List<RuleInput> inputs, List<CheckedStep> steps, Term formula, Type type) {
    return of(new Fingerprint(), name, inputs, steps, formula, type);
  }

  static String withNamedSteps(CheckedRule rule, List<CheckedStep> reached) {
    Fingerprint hash = new Fingerprint();
    hash.named = rule.steps();
    return of(hash, rule.name(), rule.inputs(), reached, rule.formula(), rule.type());
  }

  private static String of(
      Fingerprint hash,
      String name,
      List<RuleInput> inputs,
      List<CheckedStep> steps,
      Term formula,
      Type type) {
    hash.word(name).type(type);
    for (RuleInput input : inputs) {
      hash.word("input").word(input.name()).type(input.type());
      hash.value(input.min()).value(input.above()).value(input.max()).word(input.minItems());
      hash.value(input.fallback());
    }
    for (CheckedStep step : steps) {
      hash.word("step").word(step.name()).term(step.body());
    }
    hash.word("formula").term(formula);
    return Sha256.hex(hash.text.toString());
  }

  private void term(Term term) {
    text.append('(');
    term.accept(this);
    for (Term operand : term.operands()) {
      term(operand);
    }
    text.append(')');
  }

  @Override
  public Fingerprint constant(Term.Constant constant) {
    return word("constant").value(constant.value());
  }

  @Override
  public Fingerprint param(Term.ParamRef param) {
    return word("constant").value(param.value());
  }

  @Override
  public Fingerprint input(Term.InputRef input) {
    return word("input").word(input.index());
  }

  @Override
  public Fingerprint step(Term.StepRef step) {
    return word("step").word(named == null ? step.index() : named.get(step.index()).name());
  }

  @Override
  public Fingerprint local(Term.LocalRef local) {
    return word("local").word(local.index());
  }

  @Override
  public Fingerprint apply(Term.Apply apply) {
    return word("apply").word(apply.builtin().spelling());
  }

  @Override
  public Fingerprint branch(Term.If branch) {
    return word("if");
  }

  @Override
  public Fingerprint call(Term.Call call) {
    return word("call").word(call.callee().fingerprint()).word(call.targets());
  }

  @Override
  public Fingerprint lookup(Term.Lookup lookup) {
    return word("table").word(lookup.table().fingerprint());
  }

  @Override
  public Fingerprint fold(Term.Fold fold) {
    return word("each").word(fold.folding().spelling()).word(fold.item().index());
  }

  @Override
  public Fingerprint repeat(Term.Repeat repeat) {
    Term.RoundControl control = repeat.control();
    word("repeat").word(repeat.soFar().index());
    return control == null ? this : word(control.index().index()).word(control.steps());
  }

  @Override
  public Fingerprint pick(Term.Pick pick) {
    return word("pick");
  }

  @Override
  public Fingerprint group(Term.Group group) {
    return word("group");
  }

  @Override
  public Fingerprint field(Term.MemberRef field) {
    return word("field").word(field.index());
  }

  @Override
  public Fingerprint clause(Term.Clause clause) {
    return word("formula").word(clause.site().formula());
  }

  static String of(Table table) {
    Fingerprint hash = new Fingerprint();
    hash.word(table.name()).value(table.otherwise());
    table.keyTypes().forEach(hash::type);
    if (!table.column().isEmpty()) {
      hash.word("column").word(table.column());
    }
    if (table.bands().stream().anyMatch(side -> !side.starts().isEmpty())) {
      table.bands().forEach(side -> hash.word("spans").word(side.starts()));
    }
    table.cells().entrySet().stream()
        .map(cell -> cell.getKey() + "=" + cell.getValue().typedText())
        .sorted()
        .forEach(hash::word);
    return Sha256.hex(hash.text.toString());
  }

  private void type(Type type) {
    word(type.is(Type.Kind.APPROXIMATE) ? "approx" : type.declared());
    if (type.is(Type.Kind.CHOICE)) {
      type.values().values().forEach(this::word);
    }
    type.members().forEach(member -> word(member.name()).type(member.type()));
  }

  private Fingerprint value(@Nullable Value value) {
    return word(value == null ? "" : Type.FRACTION.typed(value));
  }

  /** Each word carries its length, so that no two sequences of words give one text. */
  private Fingerprint word(Object word) {
    String spelt = word.toString();
    text.append(spelt.length()).append(':').append(spelt);
    return this;
  }
}

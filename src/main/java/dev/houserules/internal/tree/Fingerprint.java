package dev.houserules.internal.tree;

import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a rule's meaning. Users store fingerprints, so what is hashed here must stay the same from
 * one release to the next: it is spelt as in rule files, never with the names of Java's classes.
 */
final class Fingerprint {
  private final StringBuilder text = new StringBuilder();
  private final IdentityHashMap<Table, String> tables = new IdentityHashMap<>();

  private Fingerprint() {}

  static String of(
      String name, List<RuleInput> inputs, List<CheckedStep> steps, Term formula, Type type) {
    Fingerprint hash = new Fingerprint();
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
    if (term instanceof Term.Constant constant) {
      word("constant").value(constant.value());
    } else if (term instanceof Term.ParamRef param) {
      word("constant").value(param.value());
    } else if (term instanceof Term.InputRef input) {
      word("input").word(input.index());
    } else if (term instanceof Term.StepRef step) {
      word("step").word(step.index());
    } else if (term instanceof Term.LocalRef local) {
      word("local").word(local.index());
    } else if (term instanceof Term.Apply apply) {
      word("apply").word(apply.builtin().spelling());
    } else if (term instanceof Term.If) {
      word("if");
    } else if (term instanceof Term.Call call) {
      word("call").word(call.callee().fingerprint()).word(call.targets());
    } else if (term instanceof Term.Lookup lookup) {
      word("table").word(tables.computeIfAbsent(lookup.table(), Fingerprint::table));
    } else if (term instanceof Term.Fold fold) {
      word("each").word(fold.folding().spelling()).word(fold.item().index());
    } else if (term instanceof Term.Repeat repeat) {
      word("repeat").word(repeat.soFar().index());
    } else if (term instanceof Term.Clause clause) {
      word("formula").word(clause.site().formula());
    }
    for (Term operand : term.operands()) {
      term(operand);
    }
    text.append(')');
  }

  private static String table(Table table) {
    Fingerprint hash = new Fingerprint();
    hash.word(table.name()).value(table.otherwise());
    table.keyTypes().forEach(hash::type);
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

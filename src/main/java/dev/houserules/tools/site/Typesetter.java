package dev.houserules.tools.site;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.resources.Templates;
import dev.houserules.tools.site.MathRow.Tightness;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Sets a rule's terms in MathML, with titles for names and numbers for params. Terms that have a
 * value in the given map are filled in, and a branch becomes the side that was taken.
 */
final class Typesetter {
  /** A browser flattens markup that nests too deep, which would show another formula. */
  private static final int LONGEST_FORMULA = 1_000;

  private final LoadedSet set;
  private final RuleDefinition rule;
  private final SiteWording words;
  private final MathNotation notation;
  private final Map<Term, Value> values;
  private final Set<String> linked;

  /** A call links to its rule's page where that rule is among the linked ones. */
  Typesetter(
      LoadedSet set,
      RuleDefinition rule,
      SiteWording words,
      Map<Term, Value> values,
      Set<String> linked) {
    this.set = set;
    this.rule = rule;
    this.words = words;
    this.values = values;
    this.linked = linked;
    notation = new MathNotation(words);
  }

  MathRow title(RulePart.StepText step) {
    return step.name().equals(RulePart.StepText.RESULT)
        ? MathRow.name("result", words.title(rule.text()))
        : MathRow.name("step", words.title(step));
  }

  /** A formula too long to typeset is shown as it was written. */
  MathRow body(RulePart.StepText step, Term body) {
    return step.body().formulas().stream().anyMatch(each -> each.text().length() > LONGEST_FORMULA)
        ? MathRow.token("mtext", "", step.body().text())
        : row(body);
  }

  /** As {@link #body}; but a step that is one call, cell or draw shows what went into it. */
  MathRow working(RulePart.StepText step, Term body) {
    Term term = bare(body);
    if (term instanceof Term.Apply draw && draw.builtin().rollsDice()) {
      return notation.apply(draw.builtin(), rows(draw.operands()));
    }
    return term instanceof Term.Call || term instanceof Term.Lookup
        ? named(term)
        : body(step, body);
  }

  MathRow value(Value value, Type type) {
    return literal(words.printed(set, value, type), type, "");
  }

  /** The test of the case that was taken; nothing for an "otherwise", or a step with no cases. */
  Optional<Term> reason(Term body) {
    Term rest = body;
    while (bare(rest) instanceof Term.If branch && !branch.form().isLogical()) {
      if (values.get(branch.test()) instanceof Num holds && holds.isTrue()) {
        return Optional.of(branch.test());
      }
      rest = branch.otherwise();
    }
    return Optional.empty();
  }

  /** The term under any wrappers that a reader does not see. */
  static Term bare(Term term) {
    boolean wrapped =
        term instanceof Term.Clause
            || (term instanceof Term.Apply apply && apply.builtin() == Builtin.WIDEN);
    return wrapped ? bare(term.operands().get(0)) : term;
  }

  private MathRow row(Term wrapped) {
    Term term = bare(wrapped);
    Value value = values.get(term);
    if (term instanceof Term.Constant constant) {
      return literal(words.typed(set, constant.value(), term.type()), term.type(), "");
    }
    if (term instanceof Term.ParamRef param) {
      return literal(words.typed(set, param.value(), term.type()), term.type(), "class=\"param\"");
    }
    if (term instanceof Term.If branch) {
      return branch(branch);
    }
    if (term instanceof Term.Apply apply && (value == null || !apply.builtin().rollsDice())) {
      return notation.apply(apply.builtin(), rows(apply.written()));
    }
    if (value == null) {
      return named(term);
    }
    // 0.333333333333 × 3 is not 1, and a reader may check.
    return literal(
        words.printed(set, value, term.type())
            + (ExplanationWording.printsInFull(value) ? "" : "…"),
        term.type(),
        "");
  }

  private List<MathRow> rows(List<Term> terms) {
    return terms.stream().map(this::row).toList();
  }

  private static MathRow literal(String text, Type type, String attributes) {
    MathRow token = MathRow.token(type.isNumber() ? "mn" : "mi", attributes, text);
    return type.isNumber() && (text.startsWith("−") || text.contains("/"))
        ? token.with(Tightness.SUM)
        : token;
  }

  private MathRow named(Term term) {
    if (term instanceof Term.InputRef input) {
      return MathRow.name("input", words.title(rule.inputs().get(input.index())));
    }
    if (term instanceof Term.StepRef step) {
      return title(rule.text().step(rule.checked().steps().get(step.index()).name()));
    }
    if (term instanceof Term.LocalRef local) {
      boolean isSoFar = rule.text().parts().get(local.name()) instanceof RulePart.StepText;
      return MathRow.name(
          "step",
          isSoFar ? words.say("math.so_far") : words.title(Translations.NONE, local.name()));
    }
    if (term instanceof Term.Call call) {
      return call(call);
    }
    if (term instanceof Term.Lookup lookup) {
      RulePart table = Objects.requireNonNull(rule.text().parts().get(lookup.table().name()));
      return notation.titled(MathRow.name("param", words.title(table)), rows(lookup.operands()));
    }
    return term instanceof Term.Fold fold ? fold(fold) : repeat((Term.Repeat) term);
  }

  private MathRow call(Term.Call call) {
    RuleDefinition callee = set.rule(call.callee().name()).definition();
    List<MathRow> arguments = new ArrayList<>();
    for (int i = 0; i < call.written(); i++) {
      int target = call.targets().get(i);
      MathRow argument = row(call.operands().get(i));
      arguments.add(
          target == i
              ? argument
              : MathRow.name("input", words.title(callee.inputs().get(target)))
                  .then(MathRow.infix("←"), argument.atLeast(Tightness.SUM)));
    }
    if (call.given() > call.written()) {
      arguments.add(MathRow.token("mtext", "", "…"));
    }
    String title = Templates.escaped(words.title(callee.text()));
    String link = "<a href=\"" + SiteContents.fileName(callee.name()) + "\">" + title + "</a>";
    return notation.titled(
        MathRow.of(
            "<mi mathvariant=\"normal\">"
                + (linked.contains(callee.name()) ? link : title)
                + "</mi>"),
        arguments);
  }

  private MathRow fold(Term.Fold fold) {
    MathRow items = row(fold.list());
    if (!fold.filter().equals(Term.Constant.TRUE)) {
      items =
          row(fold.item())
              .then(word("in"), items)
              .then(word("if"), row(fold.filter()).atLeast(Tightness.OR));
    }
    return notation.function(fold.folding().spelling(), List.of(items));
  }

  private MathRow repeat(Term.Repeat repeat) {
    return lines(
        List.of(
            word("math.start").gluedTo(row(repeat.start())),
            word("math.then")
                .gluedTo(row(repeat.count()).atLeast(Tightness.SUM))
                .then(word("math.times"))
                .then(row(repeat.next()))));
  }

  private MathRow branch(Term.If branch) {
    Num test = (Num) values.get(branch.test());
    if (branch.form().isLogical()) {
      boolean and = branch.form() == Term.If.Form.AND;
      Tightness level = and ? Tightness.AND : Tightness.OR;
      return joined(branch.test(), level)
          .then(word(and ? "and" : "or"), joined(and ? branch.then() : branch.otherwise(), level))
          .with(level);
    }
    if (test != null) {
      return row(test.isTrue() ? branch.then() : branch.otherwise());
    }
    List<MathRow> cases = new ArrayList<>();
    Term rest = branch;
    while (bare(rest) instanceof Term.If each && !each.form().isLogical()) {
      MathRow condition = row(each.test()).atLeast(Tightness.OR);
      cases.add(row(each.then()).atLeast(Tightness.OR).then(word("if").gluedTo(condition).whole()));
      rest = each.otherwise();
    }
    cases.add(row(rest).atLeast(Tightness.OR).then(word("math.otherwise")));
    return lines(cases);
  }

  /** With "and" beside "or", brackets spare the reader a rule of precedence. */
  private MathRow joined(Term side, Tightness level) {
    MathRow row = row(side);
    return row.tightness() == level ? row : row.atLeast(Tightness.COMPARISON);
  }

  private static MathRow lines(List<MathRow> lines) {
    MathRow[] rows =
        lines.stream()
            .map(line -> MathRow.element("mtr", MathRow.element("mtd", line)))
            .toArray(MathRow[]::new);
    return MathRow.element("mtable", rows).fenced("cases", "{", "}");
  }

  private MathRow word(String key) {
    return MathRow.word(words.say(key));
  }
}

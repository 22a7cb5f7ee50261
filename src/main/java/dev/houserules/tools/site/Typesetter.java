package dev.houserules.tools.site;

import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.explain.Wording;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.Part;
import dev.houserules.internal.read.Text;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.resources.Templates;
import dev.houserules.tools.site.Row.Tightness;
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
  private final Words words;
  private final Notation notation;
  private final Map<Term, Value> values;
  private final Set<String> linked;

  /** A call links to its rule's page where that rule is among the linked ones. */
  Typesetter(
      LoadedSet set,
      RuleDefinition rule,
      Words words,
      Map<Term, Value> values,
      Set<String> linked) {
    this.set = set;
    this.rule = rule;
    this.words = words;
    this.values = values;
    this.linked = linked;
    notation = new Notation(words);
  }

  Row title(Part.Step step) {
    return step.name().equals(Part.Step.RESULT)
        ? Row.name("result", words.title(rule.text()))
        : Row.name("step", words.title(step));
  }

  /** A formula too long to typeset is shown as it was written. */
  Row body(Part.Step step, Term body) {
    return step.body().formulas().stream().anyMatch(each -> each.text().length() > LONGEST_FORMULA)
        ? Row.token("mtext", "", step.body().text())
        : row(body);
  }

  /** As {@link #body}; but a step that is one call, cell or draw shows what went into it. */
  Row working(Part.Step step, Term body) {
    Term term = bare(body);
    if (term instanceof Term.Apply draw && draw.builtin().rollsDice()) {
      return notation.apply(draw.builtin(), rows(draw.operands()));
    }
    return term instanceof Term.Call || term instanceof Term.Lookup
        ? named(term)
        : body(step, body);
  }

  Row value(Value value, Type type) {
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

  private Row row(Term wrapped) {
    Term term = bare(wrapped);
    Value value = values.get(term);
    if (term instanceof Term.Constant constant) {
      return literal(words.typed(set, constant.value(), term.type()), term.type(), "");
    }
    if (term instanceof Term.Param param) {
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
        words.printed(set, value, term.type()) + (Wording.printsInFull(value) ? "" : "…"),
        term.type(),
        "");
  }

  private List<Row> rows(List<Term> terms) {
    return terms.stream().map(this::row).toList();
  }

  private static Row literal(String text, Type type, String attributes) {
    Row token = Row.token(type.isNumber() ? "mn" : "mi", attributes, text);
    return type.isNumber() && (text.startsWith("−") || text.contains("/"))
        ? token.with(Tightness.SUM)
        : token;
  }

  private Row named(Term term) {
    if (term instanceof Term.Input input) {
      return Row.name("input", words.title(rule.inputs().get(input.index())));
    }
    if (term instanceof Term.Step step) {
      return title(rule.text().step(rule.checked().steps().get(step.index()).name()));
    }
    if (term instanceof Term.Local local) {
      boolean isSoFar = rule.text().parts().get(local.name()) instanceof Part.Step;
      return Row.name(
          "step", isSoFar ? words.say("math.so_far") : words.title(Text.NONE, local.name()));
    }
    if (term instanceof Term.Call call) {
      return call(call);
    }
    if (term instanceof Term.Lookup lookup) {
      Part table = Objects.requireNonNull(rule.text().parts().get(lookup.table().name()));
      return notation.titled(Row.name("param", words.title(table)), rows(lookup.operands()));
    }
    return term instanceof Term.Fold fold ? fold(fold) : repeat((Term.Repeat) term);
  }

  private Row call(Term.Call call) {
    RuleDefinition callee = set.rule(call.callee().name()).definition();
    List<Row> arguments = new ArrayList<>();
    for (int i = 0; i < call.written(); i++) {
      int target = call.targets().get(i);
      Row argument = row(call.operands().get(i));
      arguments.add(
          target == i
              ? argument
              : Row.name("input", words.title(callee.inputs().get(target)))
                  .then(Row.infix("←"), argument.atLeast(Tightness.SUM)));
    }
    if (call.given() > call.written()) {
      arguments.add(Row.token("mtext", "", "…"));
    }
    String title = Templates.escaped(words.title(callee.text()));
    String link = "<a href=\"" + Contents.fileName(callee.name()) + "\">" + title + "</a>";
    return notation.titled(
        Row.of(
            "<mi mathvariant=\"normal\">"
                + (linked.contains(callee.name()) ? link : title)
                + "</mi>"),
        arguments);
  }

  private Row fold(Term.Fold fold) {
    Row items = row(fold.list());
    if (!fold.filter().equals(Term.Constant.TRUE)) {
      items =
          row(fold.item())
              .then(word("in"), items)
              .then(word("if"), row(fold.filter()).atLeast(Tightness.OR));
    }
    return notation.function(fold.folding().spelling(), List.of(items));
  }

  private Row repeat(Term.Repeat repeat) {
    return lines(
        List.of(
            word("math.start").gluedTo(row(repeat.start())),
            word("math.then")
                .gluedTo(row(repeat.count()).atLeast(Tightness.SUM))
                .then(word("math.times"))
                .then(row(repeat.next()))));
  }

  private Row branch(Term.If branch) {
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
    List<Row> cases = new ArrayList<>();
    Term rest = branch;
    while (bare(rest) instanceof Term.If each && !each.form().isLogical()) {
      Row condition = row(each.test()).atLeast(Tightness.OR);
      cases.add(row(each.then()).atLeast(Tightness.OR).then(word("if").gluedTo(condition).whole()));
      rest = each.otherwise();
    }
    cases.add(row(rest).atLeast(Tightness.OR).then(word("math.otherwise")));
    return lines(cases);
  }

  /** With "and" beside "or", brackets spare the reader a rule of precedence. */
  private Row joined(Term side, Tightness level) {
    Row row = row(side);
    return row.tightness() == level ? row : row.atLeast(Tightness.COMPARISON);
  }

  private static Row lines(List<Row> lines) {
    Row[] rows =
        lines.stream()
            .map(line -> Row.element("mtr", Row.element("mtd", line)))
            .toArray(Row[]::new);
    return Row.element("mtable", rows).fenced("cases", "{", "}");
  }

  private Row word(String key) {
    return Row.word(words.say(key));
  }
}

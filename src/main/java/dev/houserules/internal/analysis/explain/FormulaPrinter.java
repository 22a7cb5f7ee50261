package dev.houserules.internal.analysis.explain;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Prints a term for a reader. Terms that have a value in the given map are filled in: names, calls,
 * cells and draws become their numbers, and a branch becomes the side that was taken.
 */
final class FormulaPrinter {
  private static final int OR = 1;
  private static final int AND = 2;
  private static final int COMPARISON = 3;
  private static final int SUM = 4;
  private static final int PRODUCT = 5;
  private static final int SIGN = 6;
  private static final int POWER = 7;
  private static final int ATOM = 8;

  private record Printed(String text, int tightness) {
    String atLeast(int needed) {
      return tightness >= needed ? text : "(" + text + ")";
    }
  }

  private final CheckedRule rule;
  private final ExplanationWording wording;
  private final Map<Term, Value> values;

  FormulaPrinter(CheckedRule rule, ExplanationWording wording, Map<Term, Value> values) {
    this.rule = rule;
    this.wording = wording;
    this.values = values;
  }

  String text(Term term) {
    return print(term).text();
  }

  /** An evaluated comparison, turned so that it is true: 3 ≠ 1 where 3 = 1 was asked. */
  String truth(Term test) {
    if (!(test instanceof Term.Apply apply)
        || apply.operands().size() != 2
        || !(values.get(test) instanceof Num holds)) {
      return "";
    }
    Builtin turned =
        switch (apply.builtin()) {
          case LESS -> Builtin.AT_LEAST;
          case AT_MOST -> Builtin.GREATER;
          case GREATER -> Builtin.AT_MOST;
          case AT_LEAST -> Builtin.LESS;
          case SAME -> Builtin.DIFFERENT;
          default -> Builtin.SAME;
        };
    return text(holds.isTrue() ? test : new Term.Apply(turned, apply.operands(), Type.BOOL));
  }

  private Printed print(Term term) {
    Value value = term instanceof Term.Constant constant ? constant.value() : values.get(term);
    if (term instanceof Term.Clause
        || (term instanceof Term.Apply apply && apply.builtin() == Builtin.WIDEN)) {
      return print(term.operands().get(0));
    }
    if (term instanceof Term.If branch) {
      return branch(branch);
    }
    if (term instanceof Term.Apply apply && (value == null || !apply.builtin().rollsDice())) {
      return apply(apply);
    }
    if (value != null) {
      boolean negative = value instanceof Num number && number.signum() < 0;
      return new Printed(wording.value(value, term.type()), negative ? SUM : ATOM);
    }
    return new Printed(name(term), ATOM);
  }

  private String name(Term term) {
    if (term instanceof Term.ParamRef param) {
      return param.name();
    }
    if (term instanceof Term.InputRef input) {
      return rule.inputs().get(input.index()).name();
    }
    if (term instanceof Term.StepRef step) {
      return rule.steps().get(step.index()).name();
    }
    if (term instanceof Term.Call call) {
      return call(call);
    }
    if (term instanceof Term.Lookup lookup) {
      StringBuilder text = new StringBuilder(lookup.table().name());
      lookup.operands().forEach(key -> text.append('[').append(text(key)).append(']'));
      return text.toString();
    }
    if (term instanceof Term.Fold fold) {
      String items = text(fold.list());
      if (!fold.filter().equals(Term.Constant.TRUE)) {
        items =
            String.join(
                " ",
                fold.item().name(),
                wording.say("in"),
                items,
                wording.say("if"),
                text(fold.filter()));
      }
      return wording.function(fold.folding().spelling()) + "(" + items + ")";
    }
    return (term instanceof Term.Repeat repeat ? repeat.soFar() : (Term.LocalRef) term).name();
  }

  private String call(Term.Call call) {
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < call.written(); i++) {
      int target = call.targets().get(i);
      String name = target == i ? "" : call.callee().inputs().get(target).name() + " = ";
      arguments.add(name + text(call.operands().get(i)));
    }
    if (call.given() > call.written()) {
      arguments.add("...");
    }
    return call.callee().name() + "(" + wording.list(arguments) + ")";
  }

  private Printed branch(Term.If branch) {
    Num test = (Num) values.get(branch.test());
    if (branch.form().isLogical()) {
      boolean and = branch.form() == Term.If.Form.AND;
      if (test != null && test.isTrue() != and) {
        return print(branch.test());
      }
      int level = and ? AND : OR;
      Printed second = print(and ? branch.then() : branch.otherwise());
      return new Printed(
          print(branch.test()).atLeast(level)
              + " "
              + wording.say(and ? "and" : "or")
              + " "
              + second.atLeast(level),
          level);
    }
    if (test != null) {
      return print(test.isTrue() ? branch.then() : branch.otherwise());
    }
    return function(wording.say("if"), branch.operands());
  }

  private Printed apply(Term.Apply apply) {
    Builtin builtin = apply.builtin();
    List<Term> operands = apply.operands();
    if (builtin.isFunction()) {
      return function(wording.function(builtin.spelling()), apply.written());
    }
    Printed left = print(operands.get(0));
    if (operands.size() == 1) {
      return new Printed(
          (apply.type().is(Type.Kind.BOOL) ? wording.say("not") + " " : "-") + left.atLeast(POWER),
          builtin == Builtin.NOT ? SIGN : SUM);
    }
    int level =
        switch (builtin) {
          case PLUS, MINUS -> SUM;
          case TIMES, OVER, MODULO -> PRODUCT;
          case POWER -> POWER;
          default -> COMPARISON;
        };
    String symbol =
        switch (builtin) {
          case TIMES -> "×";
          case MODULO -> "mod";
          case SAME -> "=";
          case DIFFERENT -> "≠";
          case AT_MOST -> "≤";
          case AT_LEAST -> "≥";
          default -> builtin.spelling();
        };
    int leftNeeds = level == SUM || level == PRODUCT ? level : level + 1;
    return new Printed(
        left.atLeast(leftNeeds) + " " + symbol + " " + print(operands.get(1)).atLeast(level + 1),
        level);
  }

  private Printed function(String name, List<Term> operands) {
    return new Printed(
        name + "(" + wording.list(operands.stream().map(this::text).toList()) + ")", ATOM);
  }
}

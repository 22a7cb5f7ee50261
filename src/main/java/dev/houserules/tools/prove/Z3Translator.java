package dev.houserules.tools.prove;

import com.microsoft.z3.BoolExpr;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.KeySpan;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One rule's typed tree as Z3's terms, in the order in which the interpreter walks it. */
final class Z3Translator implements TermVisitor<Symbolic> {
  /** A step with dice, which rolls at its first use: that differs from one input to another. */
  private record RolledStep(Symbolic value, BoolExpr done) {}

  private final CheckedRule rule;
  private final List<Symbolic> inputs;
  private final SymbolicCall call;
  private final Z3Terms terms;
  private final Z3Builtins builtins;
  private final Map<Integer, SymbolicCall.Apart> steps = new HashMap<>();
  private final Map<Integer, RolledStep> rolled = new HashMap<>();
  private final Symbolic[] locals;

  private Z3Translator(CheckedRule rule, List<Symbolic> inputs, SymbolicCall call) {
    this.rule = rule;
    this.inputs = inputs;
    this.call = call;
    terms = call.terms;
    builtins = new Z3Builtins(call);
    locals = new Symbolic[rule.locals()];
  }

  /** The rule's result. The call fails where an input is out of range. */
  static Symbolic result(CheckedRule rule, List<Symbolic> inputs, SymbolicCall call) {
    for (int i = 0; i < inputs.size(); i++) {
      RuleInput input = rule.inputs().get(i);
      BoolExpr inRange = call.terms.inRange(input, inputs.get(i));
      call.failsIf(call.terms.not(inRange));
      if (input.type().is(Type.Kind.APPROXIMATE) && !inRange.equals(call.terms.yes)) {
        call.isApproximate();
      }
      // The items that are not written out may be out of range.
      if (input.type().is(Type.Kind.LIST) && !input.range().equals(ValueRange.ANY)) {
        call.tooLongIf(
            call.terms.less(
                call.terms.number(inputs.get(i).items().size()), call.terms.number(inputs.get(i))));
      }
    }
    return new Z3Translator(rule, inputs, call).of(rule.formula());
  }

  private Symbolic of(Term term) {
    call.spend(1);
    Symbolic value = term.accept(this);
    if (term.type().is(Type.Kind.APPROXIMATE) && value.known() == null) {
      call.isApproximate();
    }
    return value;
  }

  private List<Symbolic> all(List<Term> operands) {
    List<Symbolic> values = new ArrayList<>();
    operands.forEach(operand -> values.add(of(operand)));
    return values;
  }

  private Symbolic where(BoolExpr test, Term term) {
    return call.where(test, () -> of(term));
  }

  private BoolExpr compared(Builtin relation, Symbolic value, Num other) {
    return terms.test(builtins.apply(relation, List.of(value, terms.constant(other))));
  }

  @Override
  public Symbolic constant(Term.Constant constant) {
    return terms.constant(constant.value());
  }

  @Override
  public Symbolic param(Term.ParamRef param) {
    return terms.constant(param.value());
  }

  @Override
  public Symbolic input(Term.InputRef input) {
    return inputs.get(input.index());
  }

  @Override
  public Symbolic local(Term.LocalRef local) {
    return locals[local.index()];
  }

  @Override
  public Symbolic step(Term.StepRef step) {
    Term body = rule.steps().get(step.index()).body();
    if (rule.rollsDice(step)) {
      return rolledStep(step.index(), body);
    }
    SymbolicCall.Apart known = steps.get(step.index());
    if (known == null) {
      known = call.apart(() -> of(body));
      steps.put(step.index(), known);
    }
    call.add(known.doubts());
    return known.value();
  }

  private Symbolic rolledStep(int index, Term body) {
    RolledStep before = rolled.get(index);
    if (before == null) {
      Symbolic value = of(body);
      rolled.put(index, new RolledStep(value, call.reached()));
      return value;
    }
    if (call.isOnlyReachedIf(before.done())) {
      return before.value();
    }
    Symbolic value =
        terms.either(before.done(), before.value(), where(terms.not(before.done()), body));
    rolled.put(index, new RolledStep(value, terms.or(before.done(), call.reached())));
    return value;
  }

  @Override
  public Symbolic apply(Term.Apply apply) {
    Symbolic value = builtins.apply(apply.builtin(), all(apply.operands()));
    if (value.known() == null
        && apply.operands().stream()
            .anyMatch(operand -> operand.type().is(Type.Kind.APPROXIMATE))) {
      call.isApproximate();
    }
    return value;
  }

  @Override
  public Symbolic branch(Term.If branch) {
    BoolExpr test = terms.test(of(branch.test()));
    if (test.equals(terms.yes) || test.equals(terms.no)) {
      return of(test.equals(terms.yes) ? branch.then() : branch.otherwise());
    }
    return terms.either(
        test, where(test, branch.then()), where(terms.not(test), branch.otherwise()));
  }

  @Override
  public Symbolic call(Term.Call called) {
    List<Symbolic> operands = all(called.operands());
    List<Symbolic> given = new ArrayList<>(operands);
    for (int i = 0; i < operands.size(); i++) {
      given.set(called.targets().get(i), operands.get(i));
    }
    return result(called.callee(), given, call);
  }

  @Override
  public Symbolic lookup(Term.Lookup lookup) {
    List<Symbolic> keys = all(lookup.operands());
    Table table = lookup.table();
    Symbolic value = terms.constant(Objects.requireNonNullElse(table.otherwise(), Num.ONE));
    BoolExpr found = table.otherwise() == null ? terms.no : terms.yes;
    for (Map.Entry<List<Num>, Num> cell : table.cells().entrySet()) {
      BoolExpr matches = terms.yes;
      for (int i = 0; i < keys.size(); i++) {
        matches =
            terms.and(
                matches, holds(table.bands().get(i).keysOf(cell.getKey().get(i)), keys.get(i)));
      }
      call.spend(matches.equals(terms.no) ? 0 : 1);
      value = terms.either(matches, terms.constant(cell.getValue()), value);
      found = terms.or(found, matches);
    }
    call.failsIf(terms.not(found));
    return value;
  }

  private BoolExpr holds(KeySpan span, Symbolic key) {
    return span.isOneKey()
        ? compared(Builtin.SAME, key, span.any())
        : terms.and(
            span.low() == null ? terms.yes : compared(Builtin.AT_LEAST, key, span.low()),
            span.high() == null ? terms.yes : compared(Builtin.AT_MOST, key, span.high()));
  }

  @Override
  public Symbolic fold(Term.Fold fold) {
    List<Symbolic> source = all(fold.source());
    Symbolic first = source.get(0);
    boolean isList = source.size() == 1;
    Symbolic last =
        isList
            ? builtins.apply(Builtin.MINUS, List.of(first, terms.constant(Num.ONE)))
            : builtins.apply(Builtin.MINUS, List.of(source.get(1), first));
    ListFolding folding = fold.folding();
    Symbolic total =
        terms.constant(
            fold.type().is(Type.Kind.APPROXIMATE) ? folding.empty().widened() : folding.empty());
    BoolExpr any = terms.no;
    for (int i = 0; ; i++) {
      BoolExpr exists = compared(Builtin.AT_LEAST, last, Num.of(i));
      if (exists.equals(terms.no)
          || (isList ? i == first.items().size() : last.known() == null && i == call.depth())) {
        call.tooLongIf(exists);
        break;
      }
      locals[fold.item().index()] =
          isList
              ? first.items().get(i)
              : builtins.apply(Builtin.PLUS, List.of(first, terms.constant(Num.of(i))));
      BoolExpr kept = terms.and(exists, terms.test(where(exists, fold.filter())));
      if (!kept.equals(terms.no)) {
        Symbolic value = where(kept, fold.value());
        Symbolic item = folding == ListFolding.COUNT ? terms.constant(Num.ONE) : value;
        List<Symbolic> both = List.of(total, item);
        Symbolic joined = call.where(kept, () -> builtins.apply(folding.joining(), both));
        total =
            terms.either(
                kept, folding.needsAnItem() ? terms.either(any, joined, item) : joined, total);
        any = terms.or(any, kept);
      }
    }
    call.failsIf(folding.needsAnItem() ? terms.not(any) : terms.no);
    return total;
  }

  @Override
  public Symbolic repeat(Term.Repeat repeat) {
    Symbolic count = of(repeat.count());
    Symbolic value = of(repeat.start());
    call.failsIf(compared(Builtin.LESS, count, Num.ZERO));
    Term.RoundControl control = repeat.control();
    Symbolic rounds = terms.constant(Num.ZERO);
    BoolExpr goesOn = terms.yes;
    int unsure = 0;
    for (int round = 1; ; round++) {
      BoolExpr due = compared(Builtin.AT_LEAST, count, Num.of(round));
      goesOn = control == null ? due : terms.and(goesOn, due);
      locals[repeat.soFar().index()] = value;
      if (control != null && !goesOn.equals(terms.no)) {
        locals[control.index().index()] = terms.constant(Num.of(round));
        control.steps().forEach(steps::remove);
        control.steps().forEach(rolled::remove);
        goesOn = terms.and(goesOn, terms.not(terms.test(where(goesOn, control.until()))));
      }
      unsure += goesOn.equals(terms.yes) ? 0 : 1;
      if (goesOn.equals(terms.no) || unsure > call.depth()) {
        call.tooLongIf(goesOn);
        break;
      }
      value = terms.either(goesOn, where(goesOn, repeat.next()), value);
      rounds = terms.either(goesOn, terms.constant(Num.of(round)), rounds);
    }
    return control == null
        ? value
        : terms.group(Stream.concat(value.items().stream(), Stream.of(rounds)).toList());
  }

  @Override
  public Symbolic pick(Term.Pick pick) {
    Symbolic key = of(pick.key());
    Symbolic value = null;
    for (int i = 0; i < pick.choices().size(); i++) {
      BoolExpr chosen = compared(Builtin.SAME, key, Num.of(i));
      if (!chosen.equals(terms.no)) {
        Symbolic choice = where(chosen, pick.choices().get(i));
        value = value == null ? choice : terms.either(chosen, choice, value);
      }
    }
    return value == null ? key : value;
  }

  @Override
  public Symbolic group(Term.Group group) {
    return terms.group(all(group.operands()));
  }

  @Override
  public Symbolic field(Term.MemberRef field) {
    return of(field.group()).items().get(field.index());
  }

  @Override
  public Symbolic clause(Term.Clause clause) {
    return of(clause.body());
  }
}

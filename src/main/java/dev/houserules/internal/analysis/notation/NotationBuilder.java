package dev.houserules.internal.analysis.notation;

import static dev.houserules.internal.analysis.notation.BuiltinNotation.infix;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.prefixed;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.sign;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.word;

import dev.houserules.internal.analysis.notation.Notation.Compound;
import dev.houserules.internal.analysis.notation.Notation.Figure;
import dev.houserules.internal.analysis.notation.Notation.Medium;
import dev.houserules.internal.analysis.notation.Notation.Role;
import dev.houserules.internal.analysis.notation.Notation.Shape;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.Notation.Token;
import dev.houserules.internal.analysis.notation.Notation.ValueSource;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Turns a rule's terms into notation. Terms that have a value in the given map are filled in:
 * names, calls, cells and draws become their numbers, and a branch becomes the side that was taken.
 */
public final class NotationBuilder implements TermVisitor<Notation> {
  private final RuleDefinition rule;
  private final Function<String, RuleDefinition> callees;
  private final Map<Term, Value> values;
  private final boolean typeset;
  private final BuiltinNotation builtins;
  private final TitledNames titled;

  public NotationBuilder(
      RuleDefinition rule,
      Function<String, RuleDefinition> callees,
      Map<Term, Value> values,
      Medium medium) {
    this.rule = rule;
    this.callees = callees;
    this.values = values;
    typeset = medium == Medium.TYPESET;
    builtins = new BuiltinNotation(medium);
    titled = new TitledNames(rule, callees);
  }

  /** The term under any wrappers that a reader does not see. */
  public static Term bare(Term term) {
    boolean wrapped = term.is(Term.Clause.class) || applies(term, Builtin.WIDEN::equals);
    return wrapped ? bare(term.operands().get(0)) : term;
  }

  /** A branch that picks a value, as "and" and "or" do not. */
  public static Optional<Term.If> choice(Term term) {
    return bare(term).as(Term.If.class).filter(branch -> !branch.form().isLogical());
  }

  public Notation of(Term term) {
    return hidesOperands(term) ? filled(term, () -> term.accept(this)) : term.accept(this);
  }

  /** A call, a cell or a draw with what went into it, in place of its value. */
  public Optional<Notation> opened(Term term) {
    return Optional.of(bare(term)).filter(NotationBuilder::hidesOperands).map(t -> t.accept(this));
  }

  /** A rounding, around the number that it changed. */
  public Optional<Notation> rounding(Term term) {
    Term.Apply apply = bare(term).as(Term.Apply.class).orElse(null);
    if (apply == null
        || apply.builtin().typing() != Builtin.Typing.ROUNDING
        || !(values.get(apply.operands().get(0)) instanceof Num before)
        || before.onItsEdge().isWhole()) {
      return Optional.empty();
    }
    List<Notation> operands =
        new ArrayList<>(all(apply.operands().subList(1, apply.operands().size())));
    operands.add(0, figure(before.onItsEdge(), Type.FRACTION, ValueSource.ABOUT_TO_BE_ROUNDED));
    return Optional.of(builtins.of(apply.builtin(), operands));
  }

  private static boolean hidesOperands(Term term) {
    return term.is(Term.Call.class)
        || term.is(Term.Lookup.class)
        || applies(term, Builtin::rollsDice);
  }

  private static boolean applies(Term term, Predicate<Builtin> which) {
    return term.as(Term.Apply.class).map(Term.Apply::builtin).filter(which).isPresent();
  }

  @Override
  public Notation constant(Term.Constant constant) {
    return figure(constant.value(), constant.type(), ValueSource.WRITTEN);
  }

  @Override
  public Notation param(Term.ParamRef param) {
    return typeset
        ? figure(param.value(), param.type(), ValueSource.PARAM)
        : filled(param, () -> part(Role.SETTING, param.name()));
  }

  @Override
  public Notation input(Term.InputRef input) {
    return filled(input, () -> inputName(rule, input.index()));
  }

  @Override
  public Notation step(Term.StepRef step) {
    return filled(step, () -> stepName(rule.checked().steps().get(step.index()).name()));
  }

  @Override
  public Notation local(Term.LocalRef local) {
    boolean isSoFar =
        typeset
            && rule.text().parts().get(local.name()) instanceof RulePart.StepText
            && TermSearch.in(rule.checked(), Term.Repeat.class).stream()
                .anyMatch(repeat -> repeat.soFar().index() == local.index());
    return filled(local, () -> new Token(isSoFar ? Role.SO_FAR : Role.STEP, local.name()));
  }

  @Override
  public Notation apply(Term.Apply apply) {
    return builtins.of(apply.builtin(), all(apply.written()));
  }

  @Override
  public Notation branch(Term.If branch) {
    Num test = (Num) values.get(branch.test());
    if (branch.form().isLogical()) {
      boolean and = branch.form() == Term.If.Form.AND;
      if (!typeset && test != null && test.isTrue() != and) {
        return of(branch.test());
      }
      Tightness level = and ? Tightness.AND : Tightness.OR;
      Notation second = joined(and ? branch.then() : branch.otherwise(), level);
      return infix(joined(branch.test(), level), word(and ? "and" : "or"), second, level);
    }
    if (test != null) {
      return of(test.isTrue() ? branch.then() : branch.otherwise());
    }
    return typeset
        ? cases(branch)
        : builtins.applied(Shape.APPLIED, word("if"), all(branch.operands()));
  }

  /** With "and" beside "or", brackets spare a page's reader a rule of precedence. */
  private Notation joined(Term term, Tightness level) {
    Notation side = of(term);
    return side.atLeast(typeset && side.tightness() != level ? Tightness.COMPARISON : level);
  }

  private Notation cases(Term.If first) {
    List<Notation> lines = new ArrayList<>();
    Term rest = first;
    for (Optional<Term.If> next = choice(rest); next.isPresent(); next = choice(rest)) {
      Notation test = prefixed(word("if"), of(next.get().test()).atLeast(Tightness.OR));
      Notation value = of(next.get().then()).atLeast(Tightness.OR);
      lines.add(phrase(value, unbroken(test)));
      rest = next.get().otherwise();
    }
    lines.add(phrase(of(rest).atLeast(Tightness.OR), word("math.otherwise")));
    return new Compound(Shape.STACKED, Tightness.ATOM, lines);
  }

  @Override
  public Notation call(Term.Call call) {
    String[] path = call.callee().name().split("\\.", 2);
    RuleDefinition callee = callees.apply(typeset ? path[0] : call.callee().name());
    List<Notation> arguments = new ArrayList<>();
    for (int i = 0;
        i < call.written();
        i += call.callee().inputs().get(call.targets().get(i)).width()) {
      int target = call.targets().get(i);
      RuleInput input = call.callee().inputs().get(target);
      Notation argument = of(call.operands().get(i));
      Notation label = inputName(callee, target);
      if (input.per() != null) {
        argument = byChoice(owner(call.operands().get(i), input));
        label = TitledNames.declared(callee.text(), input.declaredName());
      }
      arguments.add(
          target == i
              ? argument
              : infix(
                  label,
                  sign(typeset ? "←" : "="),
                  typeset ? argument.atLeast(Tightness.SUM) : argument,
                  Tightness.ATOM));
    }
    if (call.given() > call.written()) {
      arguments.add(new Token(Role.VERBATIM, typeset ? "…" : "..."));
    }
    Notation name = new Token(Role.RULE, callee.text().name(), callee.text().prose().title());
    Notation called = builtins.applied(Shape.CALLED, name, arguments);
    return typeset && path.length > 1
        ? TitledNames.partOf(TitledNames.step(callee.text(), path[1]), called)
        : called;
  }

  @Override
  public Notation lookup(Term.Lookup lookup) {
    Notation row =
        builtins.applied(
            Shape.INDEXED, part(Role.SETTING, lookup.table().name()), all(lookup.operands()));
    String column = lookup.table().column();
    return column.isEmpty()
        ? row
        : new Compound(Shape.COLUMN, row.tightness(), row, new Token(Role.SETTING, column));
  }

  @Override
  public Notation fold(Term.Fold fold) {
    return filled(fold, () -> builtins.function(fold.folding().spelling(), List.of(items(fold))));
  }

  private Notation items(Term.Fold fold) {
    boolean filtered = !fold.filter().equals(Term.Constant.TRUE);
    if (fold.isOfItems() && !filtered) {
      return of(fold.source().get(0));
    }
    Term.Pick each = fold.value().as(Term.Pick.class).orElse(null);
    Choice choice = fold.item().type().choice();
    // In sum(army), the item has no name but its choice's.
    boolean isUnnamed = choice != null && choice.name().equals(fold.item().name());
    if ((typeset || isUnnamed) && !filtered && each != null && each.key().equals(fold.item())) {
      return byChoice(each.name());
    }
    List<Notation> ends = all(fold.source());
    Notation source =
        choice != null
            ? new Token(Role.STEP, choice.name())
            : ends.size() == 1
                ? ends.get(0)
                : infix(
                    ends.get(0).atLeast(Tightness.SUM),
                    sign(".."),
                    ends.get(1).atLeast(Tightness.SUM),
                    Tightness.PHRASE);
    List<Notation> parts =
        new ArrayList<>(
            fold.value().equals(fold.item())
                ? List.of(of(fold.item()))
                : List.of(
                    of(fold.value()).atLeast(Tightness.OR),
                    prefixed(word("for"), of(fold.item()))));
    parts.add(prefixed(word("in"), source));
    if (filtered) {
      parts.add(prefixed(word("if"), of(fold.filter()).atLeast(Tightness.OR)));
    }
    return phrase(parts.toArray(Notation[]::new));
  }

  /** A step of a repeat's rounds goes by its own name; one by choice, by NAME.VALUE. */
  public Notation stepName(String name) {
    RulePart.StepText text = rule.text().step(name);
    return typeset
        ? TitledNames.step(rule.text(), name)
        : new Token(Role.STEP, text.traits().per() == null ? text.name() : name);
  }

  private Notation byChoice(String name) {
    return typeset ? titled.byChoice(name) : new Token(Role.STEP, name);
  }

  /** The values that a repeat or a call gave, by name. A result by choice leaves out its zeros. */
  public Notation members(Term group, NumList held) {
    List<Notation> members = new ArrayList<>();
    for (int i = 0; i < held.items().size(); i++) {
      Type.Member member = group.type().members().get(i);
      Num value = held.items().get(i);
      Notation figure = figure(value, member.type(), ValueSource.COMPUTED);
      if (i == 0 && member.name().isEmpty()) {
        members.add(figure);
      } else if (!member.name().isEmpty() && (member.per() == null || value.signum() != 0)) {
        members.add(unbroken(infix(titled.member(group, i), sign("="), figure, Tightness.PHRASE)));
      }
    }
    return members.isEmpty()
        ? word("math.none")
        : new Compound(Shape.LISTED, Tightness.PHRASE, members);
  }

  @Override
  public Notation repeat(Term.Repeat repeat) {
    return filled(
        repeat,
        () ->
            typeset
                ? new RepeatNotation(this, titled).rounds(repeat)
                : repeat.control() == null ? of(repeat.soFar()) : of(repeat.next()));
  }

  @Override
  public Notation pick(Term.Pick pick) {
    return filled(
        pick,
        () -> builtins.applied(Shape.INDEXED, byChoice(pick.name()), List.of(of(pick.key()))));
  }

  @Override
  public Notation group(Term.Group group) {
    List<Notation> members = new ArrayList<>();
    for (int i = 0; i < group.operands().size(); i++) {
      Term member = group.operands().get(i);
      Notation name = new Token(Role.STEP, group.type().memberNames().get(i));
      members.add(
          member.is(Term.StepRef.class)
                  && values.isEmpty()
                  && of(member) instanceof Token same
                  && same.text().equals(group.type().memberNames().get(i))
              ? same
              : infix(name, sign(typeset ? "←" : "="), of(member), Tightness.PHRASE));
    }
    return new Compound(typeset ? Shape.STACKED : Shape.LISTED, Tightness.ATOM, members);
  }

  @Override
  public Notation field(Term.MemberRef field) {
    Term group = field.group();
    if (group.is(Term.Group.class)) {
      return of(group.operands().get(field.index()));
    }
    if (typeset) {
      return filled(field, () -> titledMember(field));
    }
    String owner =
        group
            .as(Term.StepRef.class)
            .map(step -> ((Token) stepName(rule.checked().steps().get(step.index()).name())).text())
            .orElse("");
    return filled(
        field,
        () ->
            new Token(
                Role.STEP,
                owner + (owner.isEmpty() || field.name().isEmpty() ? "" : ".") + field.name()));
  }

  private Notation titledMember(Term.MemberRef field) {
    Notation member = titled.member(field.group(), field.index());
    if (field.group().is(Term.LocalRef.class)) {
      return member;
    }
    return field.name().isEmpty()
        ? of(field.group())
        : TitledNames.partOf(member, of(field.group()));
  }

  @Override
  public Notation clause(Term.Clause clause) {
    return of(clause.body());
  }

  private List<Notation> all(List<Term> terms) {
    return terms.stream().map(this::of).toList();
  }

  private Notation filled(Term term, Supplier<Notation> otherwise) {
    Value value = values.get(term);
    return value == null ? otherwise.get() : figure(value, term.type(), ValueSource.COMPUTED);
  }

  /** A number that shows a minus or a stroke, as 1/3 does on a page, is bracketed as a sum is. */
  private Notation figure(Value value, Type type, ValueSource source) {
    boolean inFull = typeset && source != ValueSource.COMPUTED;
    boolean loose =
        value instanceof Num number
            && (number.signum() < 0 || (inFull && number.typedText().contains("/")));
    return new Figure(value, type, source, loose ? Tightness.SUM : Tightness.ATOM);
  }

  private Notation part(Role role, String name) {
    return new Token(role, name, Objects.requireNonNull(rule.text().parts().get(name)).title());
  }

  private Notation inputName(RuleDefinition owner, int index) {
    return typeset
        ? TitledNames.input(owner, index)
        : new Token(Role.INPUT, owner.inputs().get(index).name());
  }

  static Notation unbroken(Notation part) {
    return new Compound(Shape.UNBROKEN, Tightness.PHRASE, part);
  }

  static Notation phrase(Notation... parts) {
    return new Compound(Shape.SEQUENCE, Tightness.PHRASE, parts);
  }

  /** The name of what has one value for each value of a choice, from its first. */
  private String owner(Term first, RuleInput input) {
    String name =
        new NotationBuilder(rule, callees, Map.of(), Medium.ONE_LINE).of(first)
                instanceof Token token
            ? token.text()
            : "";
    int value = input.name().length() - input.declaredName().length();
    return name.substring(0, Math.max(name.length() - value, 0));
  }
}

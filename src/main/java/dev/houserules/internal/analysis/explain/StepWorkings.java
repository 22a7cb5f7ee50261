package dev.houserules.internal.analysis.explain;

import static dev.houserules.internal.analysis.explain.Explainer.indented;

import dev.houserules.internal.analysis.notation.Notation.Medium;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.check.TableResolver;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lines under one step: its formula; the tests, calls and draws that it took; the formula with
 * its numbers; each rounding; the value.
 */
final class StepWorkings implements TermVisitor<List<StepWorkings.Note>> {
  /** A line on what the filled formula hides, or one on what follows from it. */
  record Note(String line, boolean follows) {}

  private static final Map<Builtin, Builtin> OPPOSITES =
      Map.of(
          Builtin.LESS, Builtin.AT_LEAST,
          Builtin.AT_MOST, Builtin.GREATER,
          Builtin.GREATER, Builtin.AT_MOST,
          Builtin.AT_LEAST, Builtin.LESS,
          Builtin.SAME, Builtin.DIFFERENT,
          Builtin.DIFFERENT, Builtin.SAME);

  private final ExplanationWording wording;
  private final CheckedRule rule;
  private final RuleText text;
  private final IdentityHashMap<Term, Value> values = new IdentityHashMap<>();
  private final IdentityHashMap<Term, @Nullable RuleStory> calls = new IdentityHashMap<>();
  private final LoopWorkings loops;
  private final NotationBuilder names;
  private final NotationBuilder numbers;

  StepWorkings(Explainer explanation, RuleDefinition definition) {

    rule = definition.checked();
    text = definition.text();
    wording = explanation.wording();
    loops = new LoopWorkings(this, explanation, rule);
    names = new NotationBuilder(definition, explanation::definition, Map.of(), Medium.ONE_LINE);
    numbers = new NotationBuilder(definition, explanation::definition, values, Medium.ONE_LINE);
  }

  LoopWorkings loops() {
    return loops;
  }

  void saw(Term term, Value value) {
    values.put(term, value);
  }

  /** The terms of that kind that have been evaluated, in no order. */
  <T extends Term> Stream<T> seen(Class<T> kind) {
    return values.keySet().stream().flatMap(term -> term.as(kind).stream());
  }

  /** The story is absent where there is no room left to tell it. */
  void called(Term.Call call, @Nullable RuleStory story) {
    calls.put(call, story);
  }

  List<String> of(Term body) {
    Term bare = body.as(Term.Clause.class).map(Term.Clause::body).orElse(body);
    return bare.as(Term.Repeat.class).map(loops::repeated).orElseGet(() -> cases(bare));
  }

  /** The tests of a step's cases, if it has any, then the formula that was taken. */
  List<String> cases(Term body) {
    List<String> lines = new ArrayList<>();
    Term taken = body;
    for (Optional<Term.If> next = caseAt(taken); next.isPresent(); next = caseAt(taken)) {
      lines.addAll(tests(next.get().test()));
      taken = side(next.get());
    }
    lines.add(named(taken));
    lines.addAll(working(taken, named(taken)));
    return lines;
  }

  private static Optional<Term.If> caseAt(Term term) {
    return term.as(Term.If.class).filter(branch -> branch.form() == Term.If.Form.CASE);
  }

  /** What follows a formula. A line that would only repeat the one before is left out. */
  List<String> working(Term term, String formula) {
    List<String> lines = new ArrayList<>();
    List<String> roundings = new ArrayList<>();
    term.accept(this).forEach(note -> (note.follows() ? roundings : lines).add(note.line()));
    String filled = filled(term);
    if (!filled.equals(formula) && !filled.equals(shown(term))) {
      lines.add("= " + filled);
    }
    lines.addAll(roundings);
    if (!shown(term).equals(formula)) {
      lines.add(outcome(term));
    }
    return lines;
  }

  String outcome(Term term) {
    return (ExplanationWording.printsInFull(Objects.requireNonNull(values.get(term))) ? "= " : "≈ ")
        + shown(term);
  }

  @Override
  public List<Note> constant(Term.Constant constant) {
    return List.of();
  }

  @Override
  public List<Note> param(Term.ParamRef param) {
    return List.of();
  }

  @Override
  public List<Note> input(Term.InputRef input) {
    return List.of();
  }

  @Override
  public List<Note> step(Term.StepRef step) {
    return List.of();
  }

  @Override
  public List<Note> local(Term.LocalRef local) {
    return List.of();
  }

  @Override
  public List<Note> apply(Term.Apply apply) {
    if (apply.builtin().rollsDice()) {
      return hidden(apply, List.of(draw(apply)));
    }
    List<Note> notes = under(apply);
    rounding(apply).ifPresent(line -> notes.add(new Note(line, true)));
    return notes;
  }

  @Override
  public List<Note> branch(Term.If branch) {
    List<Note> notes =
        new ArrayList<>(
            branch.form().isLogical() ? branch.test().accept(this) : ahead(tests(branch.test())));
    notes.addAll(side(branch).accept(this));
    return notes;
  }

  @Override
  public List<Note> call(Term.Call call) {
    return hidden(call, story(call));
  }

  @Override
  public List<Note> lookup(Term.Lookup lookup) {
    List<Num> keys = lookup.operands().stream().map(this::number).toList();
    String cell = lookup.table().name() + lookup.table().print(keys);
    return hidden(
        lookup, List.of(wording.say("lookup", cell, shown(lookup)) + originOf(lookup, keys)));
  }

  @Override
  public List<Note> fold(Term.Fold fold) {
    return ahead(loops.folded(fold));
  }

  @Override
  public List<Note> repeat(Term.Repeat repeat) {
    return under(repeat);
  }

  @Override
  public List<Note> pick(Term.Pick pick) {
    return pick.key().accept(this);
  }

  @Override
  public List<Note> group(Term.Group group) {
    return under(group);
  }

  @Override
  public List<Note> field(Term.MemberRef field) {
    return under(field);
  }

  @Override
  public List<Note> clause(Term.Clause clause) {
    return under(clause);
  }

  private List<Note> under(Term term) {
    List<Note> notes = new ArrayList<>();
    term.operands().forEach(operand -> notes.addAll(operand.accept(this)));
    return notes;
  }

  /** The filled formula shows only this term's value, so all that led to it comes first. */
  private List<Note> hidden(Term term, List<String> own) {
    return ahead(Stream.concat(under(term).stream().map(Note::line), own.stream()).toList());
  }

  private static List<Note> ahead(List<String> lines) {
    return lines.stream().map(line -> new Note(line, false)).toList();
  }

  List<String> notes(Term term) {
    return new ArrayList<>(term.accept(this).stream().map(Note::line).toList());
  }

  /** One line for each comparison that was made, with its answer. */
  List<String> tests(Term wrapped) {
    Term test = NotationBuilder.bare(wrapped);
    Term.If logic = test.as(Term.If.class).filter(each -> each.form().isLogical()).orElse(null);
    if (logic != null) {
      List<String> lines = tests(logic.test());
      if (!side(logic).is(Term.Constant.class)) {
        lines.addAll(tests(side(logic)));
      }
      return lines;
    }
    List<String> lines = notes(test);
    Optional<Term.Apply> apply = test.as(Term.Apply.class);
    if (apply.filter(each -> each.builtin().rollsDice()).isEmpty()) {
      String reason = apply.flatMap(this::truth).map(truth -> " (" + truth + ")").orElse("");
      lines.add(wording.say("question", named(test), shown(test)) + reason);
    }
    return lines;
  }

  /** A comparison with its numbers, turned so that it is true: 3 ≠ 1 where 3 = 1 was asked. */
  private Optional<String> truth(Term.Apply test) {
    return Optional.ofNullable(OPPOSITES.get(test.builtin()))
        .map(opposite -> number(test).isTrue() ? test.builtin() : opposite)
        .map(holds -> filled(new Term.Apply(holds, test.operands(), Type.BOOL)));
  }

  private Optional<String> rounding(Term.Apply apply) {
    if (apply.builtin().typing() == Builtin.Typing.ROUNDING) {
      Num operand = number(apply.operands().get(0)).onItsEdge();
      String key = operand.isWhole() ? "already_whole" : apply.builtin().spelling();
      return Optional.of(wording.say(key, wording.beforeRounding(operand), shown(apply)));
    }
    return apply.builtin() == Builtin.CLAMP
            && number(apply.operands().get(0)).order(number(apply)) != 0
        ? Optional.of(wording.say("capped", shown(apply.operands().get(0)), shown(apply)))
        : Optional.empty();
  }

  private String draw(Term.Apply draw) {
    String first = shown(draw.operands().get(0));
    return draw.builtin() == Builtin.RANDOM
        ? wording.say("random", first, shown(draw.operands().get(1)), shown(draw))
        : wording.say(number(draw).isTrue() ? "happened" : "missed", first);
  }

  private List<String> story(Term.Call call) {
    RuleStory story = calls.get(call);
    if (story == null) {
      return List.of(named(call) + " = " + shown(call));
    }
    List<String> told = story.lines(Objects.requireNonNull(values.get(call)), Set.of());
    List<String> lines = new ArrayList<>(List.of("> " + told.get(0)));
    lines.addAll(indented(told.subList(1, told.size())));
    return lines;
  }

  private String originOf(Term.Lookup lookup, List<Num> keys) {
    if (text.origins().size() == 1
        || !(text.parts().get(lookup.table().name()) instanceof RulePart.TableText table)) {
      return "";
    }
    RuleOrigin origin =
        TableResolver.cellAt(table, lookup.table(), keys)
            .map(RulePart.CellText::origin)
            .orElse(table.origin());
    return " [" + wording.origin(origin) + "]";
  }

  private Term side(Term.If branch) {
    return number(branch.test()).isTrue() ? branch.then() : branch.otherwise();
  }

  Num number(Term term) {
    return (Num) Objects.requireNonNull(values.get(term));
  }

  String named(Term term) {
    return names.of(term).print(new FormulaPrinter(wording));
  }

  private String filled(Term term) {
    return numbers.of(term).print(new FormulaPrinter(wording));
  }

  String shown(Term term) {
    return wording.value(Objects.requireNonNull(values.get(term)), term.type());
  }
}

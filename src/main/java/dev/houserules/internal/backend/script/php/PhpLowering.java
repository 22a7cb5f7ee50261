package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Writes one call of a rule, with the rules that it calls written in place. */
final class PhpLowering implements TermVisitor<PhpValue> {
  /** A longer expression goes into a variable, so that none nests deeply. */
  private static final int LONGEST = 160;

  /**
   * Where a step's value starts anew: a call, or a round.
   *
   * @param start the line that forgets what the steps kept
   * @param kept the variables of the steps that keep their value at run time
   */
  private record StepHome(StringBuilder start, int loops, Map<Integer, PhpValue> kept) {}

  private final CheckedRule rule;
  private final List<PhpValue> inputs;
  private final PhpStatements code;
  private final PhpBuiltins builtins;
  private final PhpLoops loops;
  private final StepHome call;
  private final Map<Integer, StepHome> rounds = new HashMap<>();
  private final Map<List<PhpWord>, PhpWord> arrays = new HashMap<>();
  private final Map<Integer, PhpValue> locals = new HashMap<>();

  /** The steps that have been worked out on every way to the statement being written. */
  private Map<Integer, PhpValue> known = new HashMap<>();

  /** The inputs are held, and not yet known to be in range. */
  PhpLowering(
      CheckedRule rule,
      List<PhpValue> given,
      PhpStatements code,
      PhpBuiltins builtins,
      PhpLoops loops) {
    this.rule = rule;
    this.code = code;
    this.builtins = builtins;
    this.loops = loops;
    inputs =
        IntStream.range(0, given.size())
            .mapToObj(i -> inRange(rule.inputs().get(i), given.get(i)))
            .toList();
    call = home();
  }

  private PhpValue inRange(RuleInput input, PhpValue value) {
    if (!input.type().is(Type.Kind.LIST)) {
      return builtins.inRange(input, value);
    }
    if (input.minItems() > 0) {
      code.leaveIf("\\count(%s) < %s", value.top(), input.minItems());
    }
    PhpWord item = code.variable();
    code.block(
        "foreach (%s as %s)".formatted(value.top(), item),
        () -> {
          code.leaveIf("!\\is_int(%s)", item);
          builtins.inRange(input, new PhpValue(item));
        });
    return value;
  }

  PhpValue value(Term term) {
    code.spend(1);
    PhpValue value = term.accept(this);
    return value.words().stream().anyMatch(word -> word.code().length() > LONGEST)
        ? code.held(value)
        : value;
  }

  void set(Term.LocalRef local, PhpValue value) {
    locals.put(local.index(), value);
  }

  /** Starts a round, in which these steps are worked out afresh. */
  void startRound(List<Integer> steps) {
    StepHome round = home();
    steps.forEach(step -> rounds.put(step, round));
  }

  /** For statements that may not run: what they work out is not known after them. */
  <T> T apart(Supplier<T> writing) {
    Map<Integer, PhpValue> before = new HashMap<>(known);
    T written = writing.get();
    known = before;
    return written;
  }

  private StepHome home() {
    return new StepHome(code.openLine(), loops.depth(), new HashMap<>());
  }

  @Override
  public PhpValue constant(Term.Constant constant) {
    return literal(constant.value(), constant.type());
  }

  @Override
  public PhpValue param(Term.ParamRef param) {
    return literal(param.value(), param.type());
  }

  private PhpValue literal(Value value, Type type) {
    if (!(value instanceof NumList list)) {
      return code.constant((Num) value, type);
    }
    return new PhpValue(
        PhpWord.sure(
            list.items().stream()
                .map(item -> code.constant(item, Type.WHOLE).top())
                .toList()
                .toString()));
  }

  @Override
  public PhpValue input(Term.InputRef input) {
    return inputs.get(input.index());
  }

  /** One with no dice may be worked out again where that is simpler, but not in every round. */
  @Override
  public PhpValue step(Term.StepRef step) {
    PhpValue value = known.get(step.index());
    if (value != null) {
      return value;
    }
    Term body = rule.steps().get(step.index()).body();
    StepHome home = rounds.getOrDefault(step.index(), call);
    if (home.loops() == loops.depth() && !rule.rollsDice(body)) {
      value = code.held(value(body));
    } else {
      PhpValue kept = home.kept().computeIfAbsent(step.index(), key -> kept(home, body.type()));
      code.block(
          "if (" + kept.top() + " === null)", () -> loops.assign(kept, apart(() -> value(body))));
      value = kept;
    }
    known.put(step.index(), value);
    return value;
  }

  private PhpValue kept(StepHome home, Type type) {
    PhpValue variables = loops.variables(type);
    home.start().append(variables.top()).append(" = null;");
    return variables;
  }

  @Override
  public PhpValue local(Term.LocalRef local) {
    return Objects.requireNonNull(locals.get(local.index()));
  }

  @Override
  public PhpValue apply(Term.Apply apply) {
    List<Term> operands = apply.operands();
    return builtins.apply(
        apply.builtin(),
        (operands.isEmpty() ? apply : operands.get(0)).type(),
        apply.type(),
        operands.stream().map(this::value).toList());
  }

  @Override
  public PhpValue branch(Term.If branch) {
    PhpValue test = value(branch.test());
    return test.constant() != null
        ? value(test.constant().isTrue() ? branch.then() : branch.otherwise())
        : code.merged(List.of(test.top()), arms(List.of(branch.then(), branch.otherwise())));
  }

  @Override
  public PhpValue pick(Term.Pick pick) {
    PhpValue key = code.held(value(pick.key()));
    if (key.constant() != null) {
      return value(pick.chosen(key.constant()));
    }
    if (pick.type().is(Type.Kind.WHOLE)
        && pick.choices().stream().allMatch(each -> each.is(Term.InputRef.class))) {
      List<PhpWord> all = pick.choices().stream().map(each -> value(each).top()).toList();
      PhpWord array = arrays.computeIfAbsent(all, this::built);
      return new PhpValue(
          code.stored("%s[%s]", array, key.top()).natural(all.stream().allMatch(PhpWord::natural)));
    }
    return code.merged(
        IntStream.range(0, pick.choices().size() - 1)
            .mapToObj(position -> PhpWord.sure(key.top() + " === " + position))
            .toList(),
        arms(pick.choices()));
  }

  /** Once a call, and not in each round of a fold. */
  private PhpWord built(List<PhpWord> inputsByChoice) {
    PhpWord array = code.variable();
    call.start().append(array).append(" = ").append(inputsByChoice).append(';');
    return array;
  }

  private List<PhpStatements.PhpArm> arms(List<Term> terms) {
    return terms.stream().map(term -> apart(() -> code.arm(() -> value(term)))).toList();
  }

  @Override
  public PhpValue call(Term.Call call) {
    PhpValue[] given = new PhpValue[call.targets().size()];
    for (int i = 0; i < given.length; i++) {
      given[call.targets().get(i)] = code.held(value(call.operands().get(i)));
    }
    loops.countCall();
    return new PhpLowering(call.callee(), List.of(given), code, builtins, loops)
        .value(call.callee().formula());
  }

  @Override
  public PhpValue lookup(Term.Lookup lookup) {
    return PhpTables.cell(
        lookup.table(),
        lookup.operands().stream().map(key -> code.held(value(key).top())).toList(),
        code);
  }

  @Override
  public PhpValue fold(Term.Fold fold) {
    return loops.fold(fold, this);
  }

  @Override
  public PhpValue repeat(Term.Repeat repeat) {
    return loops.repeat(repeat, this);
  }

  @Override
  public PhpValue group(Term.Group group) {
    List<PhpWord> words = new ArrayList<>();
    group.operands().forEach(member -> words.addAll(code.held(value(member)).words()));
    return new PhpValue(words, null);
  }

  @Override
  public PhpValue field(Term.MemberRef field) {
    return value(field.group()).member(field.index());
  }

  @Override
  public PhpValue clause(Term.Clause clause) {
    return value(clause.body());
  }
}

package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Items;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Lowers one call of a rule to instructions, with the rules that it calls inlined.
 *
 * <p>Any error hands the whole call to MVEL, which reports the right one. So a step with no dice
 * may run earlier than written, or twice, as long as the call would have needed it. Draws keep
 * their order, and a step with dice runs once, behind a flag.
 */
public final class TermLowering implements TermVisitor<LoweredValue> {
  /** What all the inlined calls of one method share. */
  public record SharedState(MethodBuilder code, DiceLowering draws, StepCounter steps) {}

  private record DrawnStep(Word done, LoweredValue value) {}

  private final SharedState method;
  private final MethodBuilder code;
  private final BranchMerging merges;
  private final BuiltinLowering operations;
  private final RatioArithmetic ratios;
  private final CheckedRule rule;
  private final List<LoweredValue> inputs;
  private final NeededSteps needed;
  private final Map<Integer, DrawnStep> drawn = new HashMap<>();
  private final LoweredValue[] locals;
  private Map<Integer, LoweredValue> inScope = new HashMap<>();

  /** The inputs have been checked against their ranges. */
  public TermLowering(SharedState method, CheckedRule rule, List<LoweredValue> inputs) {
    this.method = method;
    this.rule = rule;
    this.inputs = inputs;
    code = method.code();
    merges = new BranchMerging(code);
    operations = new BuiltinLowering(code, method.draws());
    ratios = new RatioArithmetic(code);
    needed = new NeededSteps(rule);
    locals = new LoweredValue[rule.locals()];
  }

  public LoweredValue result() {
    for (int i = 0; i < rule.steps().size(); i++) {
      code.countTerm();
      Term body = rule.steps().get(i).body();
      if (rule.rollsDice(body)) {
        drawn.put(i, new DrawnStep(code.variable(Word.ZERO, 0, 1), merges.variable(body.type())));
      }
    }
    return block(rule.formula());
  }

  static LoweredValue literal(MethodBuilder code, Value value, Type type) {
    if (!(value instanceof Num number)) {
      return new Items(code.constant(() -> value, Object.class), Long.MIN_VALUE, Long.MAX_VALUE);
    }
    return type.is(Type.Kind.BOOL)
        ? Condition.isSet(Word.of(number.signum()))
        : new ExactLowering(code).constant(number, type);
  }

  /** Lowers a term that may not run, so the steps that it computes are forgotten after it. */
  LoweredValue block(Term term) {
    return scoped(
        () -> {
          prepare(term);
          return lower(term);
        });
  }

  <T> T scoped(Supplier<T> work) {
    Map<Integer, LoweredValue> outer = inScope;
    inScope = new HashMap<>(outer);
    T value = work.get();
    inScope = outer;
    return value;
  }

  /** Computes first the steps that the term is sure to need, so that its branches share them. */
  void prepare(Term term) {
    prepare(term, List.of());
  }

  void prepare(Term term, List<Integer> except) {
    needed.by(term).stream()
        .filter(step -> !drawn.containsKey(step) && !except.contains(step))
        .forEach(this::stepValue);
  }

  void bind(Term.LocalRef local, LoweredValue value) {
    locals[local.index()] = value;
  }

  /** Has these steps, where they roll dice, roll again when they are next needed. */
  void forget(List<Integer> steps) {
    for (int step : steps) {
      DrawnStep once = drawn.get(step);
      if (once != null) {
        code.move(once.done().slot(), Word.ZERO);
      }
    }
  }

  private LoopLowering loops() {
    return new LoopLowering(this, method);
  }

  LoweredValue lower(Term term) {
    return ExactLowering.settled(unsettled(term));
  }

  private LoweredValue unsettled(Term term) {
    code.countTerm();
    return term.accept(this);
  }

  private List<LoweredValue> operands(Term term) {
    List<LoweredValue> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      operands.add(lower(operand));
    }
    return operands;
  }

  @Override
  public LoweredValue constant(Term.Constant constant) {
    return literal(code, constant.value(), constant.type());
  }

  @Override
  public LoweredValue param(Term.ParamRef param) {
    return literal(code, param.value(), param.type());
  }

  @Override
  public LoweredValue input(Term.InputRef input) {
    return inputs.get(input.index());
  }

  @Override
  public LoweredValue step(Term.StepRef step) {
    return stepValue(step.index());
  }

  @Override
  public LoweredValue local(Term.LocalRef local) {
    return locals[local.index()];
  }

  @Override
  public LoweredValue apply(Term.Apply apply) {
    return operations.apply(
        apply.builtin(), apply.operands().stream().map(this::unsettled).toList(), apply.type());
  }

  @Override
  public LoweredValue branch(Term.If branch) {
    Term search = CaseLadder.searched(branch, rule).orElse(null);
    if (search != null) {
      return lower(search);
    }
    Condition test = (Condition) lower(branch.test());
    return merges.select(test, () -> block(branch.then()), () -> block(branch.otherwise()));
  }

  @Override
  public LoweredValue pick(Term.Pick pick) {
    return picked(pick, ratios.whole(lower(pick.key())), 0, pick.choices().size() - 1);
  }

  @Override
  public LoweredValue group(Term.Group group) {
    return new LoweredValue.Members(operands(group));
  }

  @Override
  public LoweredValue field(Term.MemberRef field) {
    return ((LoweredValue.Members) lower(field.group())).values().get(field.index());
  }

  @Override
  public LoweredValue clause(Term.Clause clause) {
    return unsettled(clause.body());
  }

  private LoweredValue stepValue(int index) {
    LoweredValue value = inScope.get(index);
    if (value != null) {
      return value;
    }
    Term body = rule.steps().get(index).body();
    DrawnStep once = drawn.get(index);
    if (once == null) {
      value = unsettled(body);
    } else {
      code.when(
          Condition.isSet(once.done()).opposite(),
          () -> {
            merges.assign(once.value(), block(body));
            code.move(once.done().slot(), Word.ONE);
          });
      value = once.value();
    }
    inScope.put(index, value);
    return value;
  }

  @Override
  public LoweredValue call(Term.Call call) {
    List<LoweredValue> operands = operands(call);
    List<LoweredValue> given = new ArrayList<>(operands);
    for (int i = 0; i < operands.size(); i++) {
      int target = call.targets().get(i);
      given.set(
          target,
          new InputRangeChecks(code).require(call.callee().inputs().get(target), operands.get(i)));
    }
    method.steps().spend(Word.ONE);
    return new TermLowering(method, call.callee(), given).result();
  }

  @Override
  public LoweredValue lookup(Term.Lookup lookup) {
    List<LoweredValue> keys = operands(lookup);
    if (keys.stream().allMatch(key -> ((Ratio) key).isConstant())) {
      try {
        return literal(
            code,
            lookup.table().get(keys.stream().map(key -> ((Ratio) key).constant()).toList()),
            lookup.type());
      } catch (Fault noCell) {
        code.require(Condition.NEVER);
        return merges.variable(lookup.type());
      }
    }
    Word row = ratios.whole(keys.get(0));
    Word column = keys.size() == 1 ? Word.ZERO : ratios.whole(keys.get(1));
    return new TableLookups(code).at(code.grid(lookup.table()), row, column);
  }

  @Override
  public LoweredValue repeat(Term.Repeat repeat) {
    return loops().repeat(repeat);
  }

  @Override
  public LoweredValue fold(Term.Fold fold) {
    return loops().fold(fold);
  }

  /** Halves the choices until one is left. */
  private LoweredValue picked(Term.Pick pick, Word key, int first, int last) {
    if (first == last || key.isConstant()) {
      Term only =
          pick.choices()
              .get(first == last ? first : (int) Math.min(Math.max(key.low(), first), last));
      prepare(only);
      return lower(only);
    }
    int middle = (first + last) / 2;
    return merges.select(
        new Condition(key, Relation.AT_MOST, Word.of(middle)),
        () -> scoped(() -> picked(pick, key, first, middle)),
        () -> scoped(() -> picked(pick, key, middle + 1, last)));
  }
}

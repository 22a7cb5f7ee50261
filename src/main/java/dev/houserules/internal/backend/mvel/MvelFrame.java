package dev.houserules.internal.backend.mvel;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.LargeNumberBudget;
import dev.houserules.internal.tree.LocatedFault;
import dev.houserules.internal.tree.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mvel2.integration.VariableResolverFactory;
import org.mvel2.integration.impl.ImmutableDefaultFactory;

/**
 * One call of a rule, as its MVEL sees it: the public methods are all that the generated text can
 * name. None may be overloaded.
 */
public final class MvelFrame {
  /** A number has grown large in a call that does not count what such numbers cost. */
  static final class Outgrown extends RuntimeException {
    Outgrown() {
      super(null, null, false, false);
    }
  }

  static final List<Builtin> BUILTINS = List.of(Builtin.values());

  private static final long CHARACTER_COST = 5;

  private final MvelRule rule;
  private final @Nullable LargeNumberBudget weight;
  private final MvelProgram program;
  private final Value[] inputs;
  private final EvaluationState evaluation;
  private final Value[] steps;
  private final Value[] locals;
  private final VariableResolverFactory noVariables = new ImmutableDefaultFactory();

  MvelFrame(
      MvelRule rule,
      Value[] inputs,
      EvaluationState evaluation,
      @Nullable LargeNumberBudget weight) {
    this.rule = rule;
    this.weight = weight;
    this.inputs = inputs;
    this.evaluation = evaluation;
    program = rule.program();
    steps = new Value[program.steps().size()];
    locals = new Value[program.rule().locals()];
  }

  public Num number(int whole) {
    return Num.of(whole);
  }

  public Num constant(int index) {
    return sized((Num) program.constants().get(index));
  }

  public NumList listConstant(int index) {
    return (NumList) program.constants().get(index);
  }

  public Num input(int index) {
    return sized((Num) inputs[index]);
  }

  public NumList list(int index) {
    return (NumList) inputs[index];
  }

  public Num local(int index) {
    return sized((Num) locals[index]);
  }

  public NumList localGroup(int index) {
    return (NumList) locals[index];
  }

  public Num step(int index) {
    return sized((Num) stepValue(index));
  }

  public NumList stepGroup(int index) {
    return (NumList) stepValue(index);
  }

  private Value stepValue(int index) {
    if (steps[index] == null) {
      steps[index] = evaluate(program.steps().get(index));
    }
    return steps[index];
  }

  public NumList partGroup(int index) {
    return (NumList) evaluate(index);
  }

  public Num pick(int first, Num position) {
    return part(first + (int) position.numerator());
  }

  public NumList group(int first, int size) {
    List<Num> members = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      members.add(part(first + i));
    }
    return new NumList(members);
  }

  public Num field(NumList group, int index) {
    return group.items().get(index);
  }

  public Num part(int index) {
    return sized((Num) evaluate(index));
  }

  public Num row(int table, Num key) {
    return sized(program.tables().get(table).get(List.of(key)));
  }

  public Num cell(int table, Num row, Num column) {
    return sized(program.tables().get(table).get(List.of(row, column)));
  }

  public Num sized(Num number) {
    if (weight == null && LargeNumberBudget.isHeavy(number)) {
      throw new Outgrown();
    }
    return number;
  }

  public Num unary(int builtin, Num operand) {
    return weighed(builtin, operand);
  }

  public Num binary(int builtin, Num first, Num second) {
    return weighed(builtin, first, second);
  }

  public Num ternary(int builtin, Num first, Num second, Num third) {
    return weighed(builtin, first, second, third);
  }

  private Num weighed(int builtin, Num... operands) {
    return Objects.requireNonNull(weight).apply(BUILTINS.get(builtin), operands, dice());
  }

  public Dice dice() {
    return evaluation.dice();
  }

  public Num repeat(int index, Num count, Num start) {
    MvelProgram.MvelLoop loop = program.loops().get(index);
    int soFar = ((Term.Repeat) loop.term()).soFar().index();
    Num value = start;
    for (int round = evaluation.rounds(count); round > 0; round--) {
      locals[soFar] = value;
      value = part(loop.body());
    }
    return value;
  }

  public NumList rounds(int index, Num count, NumList start) {
    MvelProgram.MvelLoop loop = program.loops().get(index);
    Term.Repeat repeat = (Term.Repeat) loop.term();
    Term.RoundControl control = Objects.requireNonNull(repeat.control());
    NumList values = start;
    int done = 0;
    for (int most = EvaluationState.mostRounds(count); done < most; done++) {
      locals[repeat.soFar().index()] = values;
      locals[control.index().index()] = Num.of(done + 1L);
      control.steps().forEach(step -> steps[step] = null);
      if (part(loop.test()).isTrue()) {
        break;
      }
      evaluation.spend(1);
      values = partGroup(loop.body());
    }
    return values.with(Num.of(done));
  }

  public Num each(int index) {
    Term list = ((Term.Fold) program.loops().get(index).term()).source().get(0);
    return folded(index, list(((Term.InputRef) list).index()));
  }

  public Num between(int index, Num first, Num last) {
    return folded(index, first, last);
  }

  private Num folded(int index, Value... source) {
    MvelProgram.MvelLoop loop = program.loops().get(index);
    Term.Fold fold = (Term.Fold) loop.term();
    Num total = null;
    for (Num item : evaluation.items(source)) {
      locals[fold.item().index()] = item;
      if (part(loop.test()).isTrue()) {
        total =
            sized(fold.folding().add(total, fold.isOfItems() ? item : part(loop.body()), weight));
      }
    }
    return fold.folding().finish(total, fold.type());
  }

  public Arguments call(int index) {
    return new Arguments(index);
  }

  Value evaluate(int part) {
    MeteredThread.spend(CHARACTER_COST * program.parts().get(part).text().length());
    try {
      return (Value) rule.statement(part).getValue(this, this, noVariables);
    } catch (RuntimeException wrapped) {
      // MVEL wraps whatever a method throws, once for each level of the expression.
      for (Throwable cause = wrapped; cause != null; cause = cause.getCause()) {
        if (cause instanceof LocatedFault
            || cause instanceof Outgrown
            || cause instanceof MeteredThread.Stopped) {
          throw (RuntimeException) cause;
        }
        if (cause instanceof Fault fault) {
          throw new LocatedFault(fault, program.rule(), program.parts().get(part).site(), inputs);
        }
      }
      throw wrapped;
    }
  }

  /** A call to another rule, which takes its operands one by one. */
  public final class Arguments {
    private final int call;
    private final List<Integer> targets;
    private final Value[] values;
    private int passed;

    private Arguments(int call) {
      this.call = call;
      targets = program.calls().get(call).targets();
      values = new Value[targets.size()];
    }

    public Arguments pass(Value value) {
      values[targets.get(passed++)] = value;
      return this;
    }

    /** The same as pass(input(index)), in one call for MVEL where that takes two. */
    public Arguments passInput(int index) {
      return pass(input(index));
    }

    public Arguments passStep(int index) {
      return pass(step(index));
    }

    public Arguments passParts(int first) {
      for (int i = 0; i < values.length; i++) {
        pass(evaluate(first + i));
      }
      return this;
    }

    public Num result() {
      return sized((Num) run());
    }

    public NumList resultGroup() {
      return (NumList) run();
    }

    private Value run() {
      MvelRule callee = rule.callee(call);
      evaluation.enter(callee.program().rule(), values);
      return callee.run(values, evaluation, weight);
    }
  }
}

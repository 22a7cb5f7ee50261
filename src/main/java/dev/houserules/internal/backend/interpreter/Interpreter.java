package dev.houserules.internal.backend.interpreter;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.LargeNumberBudget;
import dev.houserules.internal.tree.LocatedFault;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import java.util.Arrays;
import java.util.List;

/** One call of a rule, evaluated node by node with the operations that MVEL calls. */
public final class Interpreter {
  private static final long NODE_COST = 100;

  private final CheckedRule rule;
  private final Value[] inputs;
  private final CallObserver observer;
  private final LargeNumberBudget weight;
  private final Value[] steps;
  private final Value[] locals;

  public Interpreter(CheckedRule rule, Value[] inputs, CallObserver observer) {
    this(rule, inputs, observer, new LargeNumberBudget());
  }

  public Interpreter(
      CheckedRule rule, Value[] inputs, CallObserver observer, LargeNumberBudget weight) {
    this.weight = weight;
    this.rule = rule;
    this.inputs = inputs;
    this.observer = observer;
    steps = new Value[rule.steps().size()];
    locals = new Value[rule.locals()];
  }

  /** A call's operands, in the order of the callee's inputs. */
  public static Value[] inputsOf(Term.Call call, Value[] operands) {
    Value[] inputs = new Value[operands.length];
    for (int i = 0; i < operands.length; i++) {
      inputs[call.targets().get(i)] = operands[i];
    }
    return inputs;
  }

  public static Num[] numbers(Value[] operands) {
    return Arrays.copyOf(operands, operands.length, Num[].class);
  }

  public void set(Term.LocalRef local, Value value) {
    locals[local.index()] = value;
  }

  /** Sets a repeat's value so far and its index, and forgets the steps of the round before. */
  public void startRound(Term.Repeat repeat, Value soFar, int round) {
    set(repeat.soFar(), soFar);
    Term.RoundControl control = repeat.control();
    if (control != null) {
      set(control.index(), Num.of(round));
      control.steps().forEach(step -> steps[step] = null);
    }
  }

  /** Evaluates a term of this rule. */
  public Value evaluate(Term term, EvaluationState evaluation) {
    MeteredThread.spend(NODE_COST);
    Value value = term.accept(new NodeEvaluator(evaluation));
    observer.saw(term, value);
    return value;
  }

  /** Finishes a call whose operands are known. */
  public Value invoke(Term.Call call, Value[] operands, EvaluationState evaluation) {
    Value[] given = inputsOf(call, operands);
    evaluation.enter(call.callee(), given);
    return new Interpreter(call.callee(), given, observer.entering(call, given), weight)
        .evaluate(call.callee().formula(), evaluation);
  }

  private final class NodeEvaluator implements TermVisitor<Value> {
    private final EvaluationState evaluation;

    NodeEvaluator(EvaluationState evaluation) {
      this.evaluation = evaluation;
    }

    @Override
    public Value constant(Term.Constant constant) {
      return constant.value();
    }

    @Override
    public Value param(Term.ParamRef param) {
      return param.value();
    }

    @Override
    public Value input(Term.InputRef input) {
      return inputs[input.index()];
    }

    @Override
    public Value step(Term.StepRef step) {
      int index = step.index();
      if (steps[index] == null) {
        steps[index] = evaluate(rule.steps().get(index).body(), evaluation);
        observer.finishedStep(index, steps[index]);
      }
      return steps[index];
    }

    @Override
    public Value local(Term.LocalRef local) {
      return locals[local.index()];
    }

    @Override
    public Value apply(Term.Apply apply) {
      return evaluation.kept(
          weight.apply(apply.builtin(), numbers(values(apply.operands())), evaluation.dice()));
    }

    @Override
    public Value branch(Term.If branch) {
      return evaluate(holds(branch.test()) ? branch.then() : branch.otherwise(), evaluation);
    }

    @Override
    public Value call(Term.Call call) {
      return invoke(call, values(call.operands()), evaluation);
    }

    @Override
    public Value lookup(Term.Lookup lookup) {
      return lookup.table().get(List.of(numbers(values(lookup.operands()))));
    }

    @Override
    public Value fold(Term.Fold fold) {
      Num total = null;
      for (Num item : evaluation.items(values(fold.source()))) {
        set(fold.item(), item);
        if (holds(fold.filter())) {
          total = fold.folding().add(total, (Num) evaluate(fold.value(), evaluation), weight);
        }
        observer.finishedItem(fold, item);
      }
      return evaluation.kept(fold.folding().finish(total, fold.type()));
    }

    @Override
    public Value repeat(Term.Repeat repeat) {
      Num count = (Num) evaluate(repeat.count(), evaluation);
      Value value = evaluate(repeat.start(), evaluation);
      Term.RoundControl control = repeat.control();
      int most = control == null ? evaluation.rounds(count) : EvaluationState.mostRounds(count);
      int done = 0;
      for (; done < most; done++) {
        startRound(repeat, value, done + 1);
        if (control != null) {
          if (holds(control.until())) {
            break;
          }
          evaluation.spend(1);
        }
        value = evaluate(repeat.next(), evaluation);
        observer.finishedRound(repeat, value);
      }
      return control == null ? value : ((NumList) value).with(Num.of(done));
    }

    @Override
    public Value pick(Term.Pick pick) {
      return evaluate(pick.chosen(evaluate(pick.key(), evaluation)), evaluation);
    }

    @Override
    public Value group(Term.Group group) {
      return new NumList(List.of(numbers(values(group.operands()))));
    }

    @Override
    public Value field(Term.MemberRef field) {
      return field.in(evaluate(field.group(), evaluation));
    }

    @Override
    public Value clause(Term.Clause clause) {
      try {
        return evaluate(clause.body(), evaluation);
      } catch (Fault fault) {
        throw new LocatedFault(fault, rule, clause.site(), inputs);
      }
    }

    private boolean holds(Term test) {
      return ((Num) evaluate(test, evaluation)).isTrue();
    }

    private Value[] values(List<Term> terms) {
      Value[] values = new Value[terms.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = evaluate(terms.get(i), evaluation);
      }
      return values;
    }
  }
}

package dev.houserules.internal.sets.load;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Warns of a rule that bytecode would often hand over to MVEL, on its typical values. */
final class FastPathCheck {
  private static final int POINTS = 40;

  /** One point in ten. */
  private static final int OFTEN = POINTS / 10;

  /** None has a factor in common with the count of points, so that each input is evenly covered. */
  private static final int[] STRIDES = {1, 11, 17, 23, 29, 7, 13};

  private final CallableRule rule;
  private final CheckedRule checked;

  private FastPathCheck(CallableRule rule) {
    this.rule = rule.whole();
    checked = this.rule.checked();
  }

  static Optional<Problem> of(CallableRule rule) {
    List<RuleInput> inputs = rule.checked().inputs();
    // A bool or a choice has typical values that no one wrote.
    boolean isTypified =
        IntStream.range(0, inputs.size())
            .anyMatch(
                i ->
                    !rule.definition().typical().get(i).isEmpty()
                        && ValueSeries.all(inputs.get(i).type()).isEmpty());
    return isTypified ? new FastPathCheck(rule).warning() : Optional.empty();
  }

  private Optional<Problem> warning() {
    List<Value[]> slow = points();
    // A call by name has its code already, and can only be slower.
    slow.removeIf(inputs -> rule.compiled().answersInBytecode(inputs));
    Optional<MethodHandle> bound = slow.size() < OFTEN ? Optional.empty() : boundMethod();
    bound.ifPresent(method -> slow.removeIf(inputs -> answers(method, inputs)));
    if (slow.size() < OFTEN) {
      return Optional.empty();
    }
    List<Cause> causes =
        slow.stream()
            .limit(2 * OFTEN)
            .flatMap(inputs -> cause(inputs).stream())
            .limit(OFTEN)
            .toList();
    return causes.size() < OFTEN
        ? Optional.empty()
        : Optional.of(worded(causes.get(0), bound.isPresent()));
  }

  /** The same each time. There are none where an input has no value to go by. */
  private List<Value[]> points() {
    List<Value[]> points = new ArrayList<>();

    for (int point = 0; point < POINTS; point++) {
      Value[] inputs = new Value[checked.inputs().size()];
      for (int i = 0; i < inputs.length; i++) {
        ValueSeries typical = rule.definition().typical().get(i);
        RuleInput input = checked.inputs().get(i);
        Value fallback =
            input.fallback() == null && !checked.reads(i) ? input.anyValue() : input.fallback();

        long share = (point + 7L * i) * STRIDES[i % STRIDES.length] % POINTS;
        Value value =
            typical.isEmpty()
                ? fallback
                : typical.get((int) ((2 * share + 1) * typical.size() / (2 * POINTS)));
        if (value == null) {
          return new ArrayList<>();
        }
        inputs[i] = value;
      }
      points.add(inputs);
    }
    return points;
  }

  /** It takes a seed and the inputs, and gives its results as doubles, as a bound method may. */
  private Optional<MethodHandle> boundMethod() {
    List<Integer> members =
        IntStream.range(0, Math.max(checked.type().members().size(), 1)).boxed().toList();
    CallShape shape =
        CallShape.ofValues(
            checked,
            JavaCarrier.MADE,
            List.of(new CallShape.Part(JavaCarrier.DOUBLE, members, true)));
    return rule.compiled()
        .kernel(shape)
        .map(
            method ->
                MethodHandles.insertArguments(
                    method,
                    method.type().parameterCount() - 1,
                    MethodHandles.identity(double[].class).asType(shape.makerType())));
  }

  private static boolean answers(MethodHandle method, Value[] inputs) {
    try {
      method.invokeWithArguments(0L, inputs);
      return true;
    } catch (Throwable handedOver) {
      return false;
    }
  }

  /** Nothing where the call has no answer, which is not a matter of speed. */
  private Optional<Cause> cause(Value[] inputs) {
    Cause cause = new Cause(inputs);
    try {
      rule.walking(
          inputs,
          () ->
              new Interpreter(checked, inputs, cause)
                  .evaluate(checked.formula(), new EvaluationState(0)));
      return Optional.of(cause);
    } catch (Refusal none) {
      return Optional.empty();
    }
  }

  private Problem worded(Cause cause, boolean compiles) {
    String reason;
    String fix;
    if (!compiles) {
      reason = "it is too large to compile, with the rules that it calls and their tables";
      fix = "call a large rule once, in a step or a sum, and keep each cell under 19 digits";
    } else if (cause.hasLongWhole) {
      reason = "a whole number passes 9.2e18";
      fix =
          "cap it with min(..., 9e18) before rounding, count in a larger unit, or leave it unrounded";
    } else {
      reason = "an exact fraction grows too long";
      fix = "round along the way with floor or round, or work on approx(x)";
    }
    return rule.errors()
        .warning(
            Objects.requireNonNull(cause.site),
            "on its typical values this rule will often be hundreds of times slower than usual: "
                + reason,
            fix,
            cause.inputs);
  }

  /** Finds the formula in which a whole number first outgrows a long, or else the last one. */
  private static final class Cause implements CallObserver {
    private final Value[] inputs;
    private boolean hasLongWhole;
    private boolean placed;
    private @Nullable FormulaId site;

    Cause(Value[] inputs) {
      this.inputs = inputs;
    }

    @Override
    public void saw(Term term, Value value) {
      note(term, value);
      if (!placed && term.is(Term.Clause.class)) {
        site = term.as(Term.Clause.class).orElseThrow().site();
        placed = hasLongWhole;
      }
    }

    @Override
    public CallObserver entering(Term.Call call, Value[] given) {
      return new CallObserver() {
        @Override
        public void saw(Term term, Value value) {
          note(term, value);
        }

        @Override
        public CallObserver entering(Term.Call inner, Value[] values) {
          return this;
        }
      };
    }

    private void note(Term term, Value value) {
      hasLongWhole |=
          term.type().is(Type.Kind.WHOLE) && value instanceof Num number && !number.isLong();
    }
  }
}

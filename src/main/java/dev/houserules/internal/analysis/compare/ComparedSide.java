package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.analysis.odds.DiceSampling;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One of the two rules, fed from points whose inputs are those of both. */
final class ComparedSide {
  private final CallableRule rule;
  private final RuleInput[] inputs;
  private final int[] columns;

  /** The type in which a point holds an input, where it is not this side's. */
  private final @Nullable Type[] foreign;

  /** Where this is one value of a result by choice, all of them: they then share compiled code. */
  private final CallableRule siblings;

  private final int position;

  ComparedSide(CallableRule rule, List<RuleInput> shared) {
    this.rule = rule;
    String name = rule.checked().name();
    String result = RulePair.withoutValue(name);
    siblings = result.equals(name) ? rule : rule.owner().result(result.split("\\.", 2)[1]);
    position = siblings.checked().type().memberNames().indexOf(RulePair.valueOf(name));
    inputs = rule.checked().inputs().toArray(RuleInput[]::new);
    columns = new int[inputs.length];
    foreign = new Type[inputs.length];
    List<String> names = shared.stream().map(RuleInput::name).toList();
    for (int i = 0; i < inputs.length; i++) {
      columns[i] = names.indexOf(inputs[i].name());
      Type held = shared.get(columns[i]).type();
      foreign[i] = held.equals(inputs[i].type()) ? null : held;
    }
  }

  SideAnswer at(@Nullable Value[] point, boolean asOdds, @Nullable DiceSampling sampling) {
    try {
      Value[] values = values(point);
      if (!asOdds) {
        return new SideAnswer(result(values), null, null);
      }
      Distribution odds =
          sampling == null ? Distribution.of(rule, values) : sampling.sharing(rule, values);
      return new SideAnswer(odds.mean(), odds, null);
    } catch (Fault fault) {
      return SideAnswer.failure(fault.reason());
    } catch (Refusal refusal) {
      return SideAnswer.failure(refusal.problems().get(0).brief());
    }
  }

  SideAnswer onMvel(@Nullable Value[] point, long seed) {
    try {
      return new SideAnswer(rule.call(values(point), seed, EngineChoice.MVEL), null, null);
    } catch (Fault fault) {
      return SideAnswer.failure(fault.reason());
    } catch (Refusal refusal) {
      return SideAnswer.failure(refusal.problems().get(0).brief());
    }
  }

  boolean takes(int column, @Nullable Value given) {
    try {
      return IntStream.range(0, columns.length)
          .filter(i -> columns[i] == column)
          .mapToObj(i -> value(i, given))
          .findFirst()
          .isPresent();
    } catch (Fault outOfRange) {
      return false;
    }
  }

  private Num result(Value[] values) {
    if (position >= 0) {
      try {
        return ((NumList) siblings.value(values, 0, EngineChoice.BYTECODE)).items().get(position);
      } catch (Refusal ofAnyValue) {
        // The failure may be another value's, so this one is asked alone.
      }
    }
    return rule.call(values, 0, EngineChoice.BYTECODE);
  }

  long effort(@Nullable Value[] point) {
    try {
      return Distribution.effort(rule, values(point));
    } catch (Fault outOfRange) {
      return 0;
    }
  }

  private Value[] values(@Nullable Value[] point) {
    Value[] values = new Value[inputs.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(i, point[columns[i]]);
    }
    return values;
  }

  private Value value(int index, @Nullable Value given) {
    RuleInput input = inputs[index];
    if (given == null) {
      Value fallback = input.fallback();
      if (fallback == null && !rule.checked().reads(index)) {
        return input.anyValue();
      }
      if (fallback == null) {
        throw new Fault(input.name() + " has no value and no default", "give it a value");
      }
      return fallback;
    }
    Type held = foreign[index];
    Value value = held == null ? given : InputValues.of(input.type(), held.typed(given));
    input.require(value);
    return value;
  }
}

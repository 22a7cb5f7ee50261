package dev.houserules.benchmarks;

import dev.houserules.Engine;
import dev.houserules.RuleSet;
import java.io.IOException;
import java.util.Map;
import java.util.random.RandomGenerator;

/** An engine with one formula compiled. */
interface Evaluator {
  /** A call's inputs in the form that the engine takes. This is not timed. */
  Object inputs(Call call);

  double evaluate(Object inputs);

  static Evaluator of(String way, Subject subject, RuleSet set) throws IOException {
    return switch (way) {
      case "byName" -> new ByName(set, subject.rule().intern());
      case "byNameOnMvel" -> new ByName(set.on(Engine.MVEL), subject.rule().intern());
      default -> Peers.compile(way, subject);
    };
  }

  /** {@link RuleSet#evaluate}. */
  record ByName(RuleSet set, String rule) implements Evaluator {
    private record Inputs(Map<String, Object> values, RandomGenerator dice) {}

    @Override
    public Object inputs(Call call) {
      return new Inputs(Variables.forHouserules(call), Variables.dice(call));
    }

    @Override
    public double evaluate(Object inputs) {
      Inputs given = (Inputs) inputs;
      return set.evaluate(rule, given.values(), given.dice()).asDouble();
    }
  }
}

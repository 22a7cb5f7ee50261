package dev.houserules.tools.editor;

import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.site.SampleCall;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a rule gives on the figures that an admin tries. Its methods throw a Refusal. */
final class RuleFigures {
  /**
   * One result.
   *
   * @param kind "exact"; or with dice "mean", or "estimate" for the mean of some rolls
   */
  record TriedFigure(String text, double number, String kind) {
    static TriedFigure exact(Num value, Type type) {
      double number = value.bits() > 1000 ? Double.NaN : value.toDouble();
      return new TriedFigure(type.print(value), drawn(number, type), "exact");
    }

    static TriedFigure mean(double mean, Type type, String kind) {
      boolean isChance = type.is(Type.Kind.BOOL);
      BigDecimal shown =
          BigDecimal.valueOf(drawn(mean, type))
              .setScale(kind.equals("mean") ? 3 : 1, RoundingMode.HALF_UP);
      return new TriedFigure(
          shown.stripTrailingZeros().toPlainString() + (isChance ? " %" : ""),
          drawn(mean, type),
          kind);
    }

    /** A yes or no goes by its chance, in percent. */
    private static double drawn(double number, Type type) {
      return type.is(Type.Kind.BOOL) ? number * 100 : number;
    }
  }

  private RuleFigures() {}

  /** A blank figure takes the default, and one for an input of another set is left out. */
  static Value[] inputs(CallableRule rule, Map<String, String> figures) {
    Map<String, String> given = new HashMap<>(figures);
    given.keySet().retainAll(rule.checked().inputNames());
    given.values().removeIf(String::isBlank);
    return rule.inputs(given);
  }

  /** By result; the formula's has no name. */
  static Map<String, TriedFigure> rolled(CallableRule whole, Value[] inputs, long seed) {
    Interpreter walk = new Interpreter(whole.checked(), inputs, CallObserver.NONE);
    List<Num> values =
        items(
            whole
                .walking(
                    inputs,
                    () -> walk.evaluate(whole.checked().formula(), new EvaluationState(seed)))
                .plain());
    Map<String, TriedFigure> figures = new LinkedHashMap<>();
    for (Type.Member member : members(whole)) {
      figures.put(member.name(), TriedFigure.exact(values.get(figures.size()), member.type()));
    }
    return figures;
  }

  /** With dice, the mean: exact where that is quick, and otherwise of so many rolls. */
  static Map<String, TriedFigure> of(CallableRule named, Value[] inputs, int rolls) {
    CallableRule whole = named.whole();
    if (!whole.checked().rollsDice()) {
      return rolled(whole, inputs, 0);
    }
    if (!whole.checked().loops()) {
      try {
        return exactMeans(named, inputs);
      } catch (Refusal refusal) {
        if (!Distribution.isOutOfReach(refusal.getMessage())) {
          throw refusal;
        }
      }
    }
    return estimates(whole, inputs, rolls);
  }

  private static Map<String, TriedFigure> exactMeans(CallableRule named, Value[] inputs) {
    Map<String, TriedFigure> figures = new LinkedHashMap<>();
    for (Type.Member member : members(named.whole())) {
      Distribution odds =
          Distribution.of(member.name().isEmpty() ? named : named.result(member.name()), inputs);
      figures.put(
          member.name(),
          odds.outcomes().size() == 1
              ? TriedFigure.exact(odds.outcomes().get(0).value(), member.type())
              : TriedFigure.mean(odds.mean().toDouble(), member.type(), "mean"));
    }
    return figures;
  }

  /** Every set gets the same seeds, so that a gap between two is no matter of luck. */
  private static Map<String, TriedFigure> estimates(CallableRule whole, Value[] inputs, int rolls) {
    List<Type.Member> members = members(whole);
    double[] sums = new double[members.size()];
    List<Num> values = List.of();
    for (int seed = 0; seed < rolls; seed++) {
      // Bytecode reports no work, and would never be stopped.
      MeteredThread.spend(1);
      values = items(whole.value(inputs, seed, EngineChoice.AUTOMATIC));
      for (int i = 0; i < sums.length; i++) {
        sums[i] += values.get(i).toDouble();
      }
    }
    Map<String, TriedFigure> figures = new LinkedHashMap<>();
    for (int i = 0; i < sums.length; i++) {
      Type.Member member = members.get(i);
      boolean hasDice =
          member.name().isEmpty() || whole.owner().result(member.name()).checked().rollsDice();
      figures.put(
          member.name(),
          hasDice
              ? TriedFigure.mean(sums[i] / rolls, member.type(), "estimate")
              : TriedFigure.exact(values.get(i), member.type()));
    }
    return figures;
  }

  static List<Type.Member> members(CallableRule whole) {
    Type type = whole.checked().type();
    return type.is(Type.Kind.GROUP) ? type.members() : List.of(new Type.Member("", type, null));
  }

  private static List<Num> items(Value value) {
    return value instanceof NumList list ? list.items() : List.of((Num) value);
  }

  /** What a form starts on: the rule's sample call, as one would type it. */
  static Map<String, String> sample(CallableRule rule) {
    return SampleCall.of(rule).map(call -> typed(rule.checked(), call.inputs())).orElse(Map.of());
  }

  /** Without those that are at their default. */
  static Map<String, String> typed(CheckedRule rule, Value[] inputs) {
    Map<String, String> figures = new LinkedHashMap<>();
    for (int i = 0; i < inputs.length; i++) {
      RuleInput input = rule.inputs().get(i);
      if (!inputs[i].equals(input.fallback())) {
        figures.put(input.name(), typed(input, inputs[i]));
      }
    }
    return figures;
  }

  static String typed(RuleInput input, Value value) {
    return value instanceof NumList list
        ? list.items().stream().map(Num::typedText).collect(Collectors.joining("; "))
        : input.type().typed(value);
  }
}

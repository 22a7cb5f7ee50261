package dev.houserules.tools.prove;

import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedGuarantee;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Whether some input breaks a guarantee. For a trend, a point ends with its input's higher value.
 */
final class GuaranteeQuestion {
  private static final int TYPICAL_POINTS = 1_000;

  private final CallableRule rule;
  private final CheckedGuarantee guarantee;
  private final List<RuleInput> inputs;

  GuaranteeQuestion(CallableRule rule, CheckedGuarantee guarantee) {
    this.rule = rule;
    this.guarantee = guarantee;
    inputs = new ArrayList<>(rule.checked().inputs());
    if (guarantee.isTrend()) {
      inputs.add(inputs.get(guarantee.input()));
    }
  }

  GuaranteeProof answer() {
    List<Value[]> likely =
        new GuaranteeTrial(rule, guarantee).run(TYPICAL_POINTS).stream().map(this::point).toList();
    ExampleSearch.Found<GuaranteeTrial.Breach> found =
        new ExampleSearch<>(
                inputs,
                guarantee.test().rollsDice() || rule.checked().rollsDice(),
                this::isBroken,
                this::replay)
            .run(likely);
    // A proof never stands against a call that the trial saw fail.
    OpenReason open =
        found.example() == null && found.open() == null && !likely.isEmpty()
            ? OpenReason.UNCONFIRMED
            : found.open();
    return new GuaranteeProof(rule, guarantee, found.example(), open);
  }

  private Value[] point(GuaranteeTrial.Breach breach) {
    Value[] point = Arrays.copyOf(breach.calls().get(0), inputs.size());
    if (guarantee.isTrend()) {
      point[point.length - 1] = breach.calls().get(1)[guarantee.input()];
    }
    return point;
  }

  private <T> List<List<T>> calls(List<T> point) {
    if (!guarantee.isTrend()) {
      return List.of(point);
    }
    List<T> lower = point.subList(0, point.size() - 1);
    List<T> higher = new ArrayList<>(lower);
    higher.set(guarantee.input(), point.get(lower.size()));
    return List.of(lower, higher);
  }

  private BoolExpr isBroken(Z3Question question) {
    Z3Terms terms = question.terms;
    List<Symbolic> point = new ArrayList<>();
    for (RuleInput input : inputs) {
      Symbolic value = question.unknown(input.type());
      question.assume(terms.inRange(input, value));
      point.add(value);
    }
    BoolExpr passes = terms.yes;
    BoolExpr fails = terms.no;
    for (List<Symbolic> given : calls(point)) {
      SymbolicCall call = question.call();
      BoolExpr holds =
          terms.test(call.where(passes, () -> Z3Translator.result(guarantee.test(), given, call)));
      passes = terms.and(passes, holds);
      fails = terms.or(fails, call.doubts().fails());
    }
    if (!guarantee.isTrend()) {
      return terms.or(fails, terms.not(passes));
    }
    question.assume(
        terms.less(
            terms.number(point.get(guarantee.input())), terms.number(point.get(point.size() - 1))));
    List<ArithExpr<?>> results = new ArrayList<>();
    for (List<Symbolic> given : calls(point)) {
      SymbolicCall call = question.call();
      results.add(
          terms.number(call.where(passes, () -> Z3Translator.result(rule.checked(), given, call))));
      fails = terms.or(fails, call.doubts().fails());
    }
    if (guarantee.neverRises()) {
      Collections.reverse(results);
    }
    return terms.or(fails, terms.and(passes, terms.less(results.get(1), results.get(0))));
  }

  private Optional<GuaranteeTrial.Breach> replay(Value[] point, LongStream seeds) {
    try {
      IntStream.range(0, point.length).forEach(i -> inputs.get(i).require(point[i]));
    } catch (Fault outOfRange) {
      return Optional.empty();
    }
    if (guarantee.isTrend()
        && ((Num) point[guarantee.input()]).compareTo((Num) point[point.length - 1]) >= 0) {
      return Optional.empty();
    }
    List<Value[]> calls =
        calls(List.of(point)).stream().map(call -> call.toArray(Value[]::new)).toList();
    return seeds
        .filter(
            seed -> guarantee.isBrokenBy(calls, (tree, given) -> rule.replay(tree, given, seed)))
        .mapToObj(seed -> new GuaranteeTrial.Breach(calls, seed))
        .findFirst();
  }
}

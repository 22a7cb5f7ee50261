package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.bind.SpareRules;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Answers the calls that a set refuses, from the config's fallback. A caller's own mistake is
 * refused there too, and so comes back as it was.
 *
 * @param sets to try in order
 */
public record Fallback(List<LoadedSet> sets, FallbackLog log) implements SpareRules {
  public static final Fallback NONE = new Fallback(List.of(), new FallbackLog(problem -> {}));

  /**
   * A call's answer, and the set that gave it.
   *
   * @param given the inputs that did not take their defaults
   */
  public record Answered(LoadedSet set, CallAnswer answer, Set<String> given) {}

  /**
   * A call by name, to the set and then to its fallback. Throws a Refusal where neither answers.
   *
   * @param withResults whether a failure of the results beside the formula counts too. Where the
   *     fallback does no better, the set's answer stands.
   */
  public Answered call(
      LoadedSet set,
      String rule,
      Map<String, ? extends @Nullable Object> given,
      long seed,
      EngineChoice mode,
      boolean withResults) {
    Answered own = null;
    try {
      own = attempt(set, rule, given, () -> seed, mode);
      return withResults && !sets.isEmpty() ? whole(own) : own;
    } catch (Refusal why) {
      if (own == null) {
        return answer(why, set, rule, given, () -> seed, mode);
      }
      try {
        return first(
            why,
            rule,
            spare ->
                whole(attempt(spare, rule, shared(set, spare, rule, given), () -> seed, mode)));
      } catch (Refusal noBetter) {
        return own;
      }
    }
  }

  private static Answered whole(Answered answered) {
    if (answered.answer().rule().definition().results() != null) {
      answered.answer().all();
    }
    return answered;
  }

  /**
   * Answers a call that a set has refused, or throws that Refusal again.
   *
   * @param dice asked for one seed at most
   */
  public Answered answer(
      Refusal why,
      LoadedSet refusing,
      String rule,
      Map<String, ? extends @Nullable Object> given,
      @Nullable RandomGenerator dice,
      EngineChoice mode) {
    List<Long> drawn = new ArrayList<>();
    RandomGenerator once =
        dice == null
            ? null
            : () -> {
              if (drawn.isEmpty()) {
                drawn.add(dice.nextLong());
              }
              return drawn.get(0);
            };
    return first(
        why,
        rule.split("\\.", 2)[0],
        spare -> attempt(spare, rule, shared(refusing, spare, rule, given), once, mode));
  }

  /** The same for one result beside a formula, which is worked out only when it is asked for. */
  public Answered result(Refusal why, LoadedSet refusing, CallAnswer call, String result) {
    List<RuleInput> inputs = call.rule().checked().inputs();
    Map<String, String> given = new LinkedHashMap<>();
    for (int i = 0; i < inputs.size(); i++) {
      given.put(inputs.get(i).name(), inputs.get(i).type().typed(call.inputs()[i]));
    }
    return answer(
        why,
        refusing,
        call.rule().checked().name() + "." + result,
        given,
        call.rule().definition().whole().rollsDice() ? call::seed : null,
        EngineChoice.AUTOMATIC);
  }

  @Override
  public Object rebound(
      Refusal why, String rule, BiFunction<String, Map<String, CallableRule>, Object> attempt) {
    return first(why, rule, spare -> attempt.apply(spare.name(), spare.rules()));
  }

  private <T> T first(Refusal why, String rule, Function<LoadedSet, T> attempt) {
    List<Problem> problems = why.problems();
    for (LoadedSet spare : sets) {
      try {
        T answer = attempt.apply(spare);
        log.answered(why.problems().get(0), rule, spare.name());
        return answer;
      } catch (Refusal too) {
        Problem reason = too.problems().get(0);
        problems = new ArrayList<>(why.problems());
        problems.add(
            Problem.warning(
                reason.position(),
                "the fallback, " + spare.name() + ", cannot answer either: " + reason.message(),
                reason.fix()));
      }
    }
    throw why.blame() == Refusal.Blame.RULES ? new Refusal(why.blame(), problems) : why;
  }

  private static Answered attempt(
      LoadedSet set,
      String name,
      Map<String, ? extends @Nullable Object> given,
      @Nullable RandomGenerator dice,
      EngineChoice mode) {
    CallableRule rule = set.rule(name);
    Value[] inputs = rule.inputs(given);
    boolean rolls = rule.definition().whole().rollsDice();
    if (rolls && dice == null) {
      throw Refusal.ofCall("its rule '" + name + "' rolls dice", "pass a RandomGenerator");
    }
    long seed = rolls && dice != null ? dice.nextLong() : 0;
    return new Answered(
        set,
        new CallAnswer(rule, inputs, rule.value(inputs, seed, mode), seed, mode),
        rule.spelt(given).keySet());
  }

  /**
   * Without the inputs that the refusing set has added. A value that it has added to a choice is
   * left out only where it has its default: an army must not lose its dragons in silence.
   */
  private static Map<String, ? extends @Nullable Object> shared(
      LoadedSet refusing,
      LoadedSet spare,
      String name,
      Map<String, ? extends @Nullable Object> given) {
    List<RuleInput> known = spare.rule(name).checked().inputs();
    try {
      CallableRule rule = refusing.rule(name);
      Value[] values = rule.inputs(given);
      Map<String, @Nullable Object> shared = rule.spelt(given);
      for (int i = 0; i < values.length; i++) {
        RuleInput input = rule.checked().inputs().get(i);
        if (known.stream().noneMatch(each -> each.name().equals(input.name()))
            && (values[i].equals(input.fallback())
                || known.stream()
                    .noneMatch(each -> each.declaredName().equals(input.declaredName())))) {
          shared.remove(input.name());
        }
      }
      return shared;
    } catch (Refusal notItsInputs) {
      return given;
    }
  }
}

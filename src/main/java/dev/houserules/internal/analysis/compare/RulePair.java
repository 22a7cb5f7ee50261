package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.analysis.odds.DiceSampling;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.ResultReach;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of one name in two sets. */
public final class RulePair {
  /** The steps that one call with a loop is taken to cost. */
  private static final int LOOP_EFFORT = 100;

  private final CallableRule a;
  private final CallableRule b;
  private final List<RuleInput> inputs;
  private final ComparedSide sideA;
  private final ComparedSide sideB;
  private final @Nullable DiceSampling sampling;

  public RulePair(CallableRule a, CallableRule b) {
    this(a, b, null);
  }

  private RulePair(CallableRule a, CallableRule b, @Nullable DiceSampling sampling) {
    this.sampling = sampling;
    this.a = a;
    this.b = b;
    Map<String, RuleInput> both = new LinkedHashMap<>();
    Stream.of(a, b)
        .flatMap(rule -> rule.checked().inputs().stream())
        .forEach(input -> both.merge(input.name(), input, RulePair::widest));
    inputs = List.copyOf(both.values());
    sideA = new ComparedSide(a, inputs);
    sideB = new ComparedSide(b, inputs);
  }

  /** An input whose type can hold what either side takes. Each side checks its own range. */
  private static RuleInput widest(RuleInput first, RuleInput second) {
    Type type = first.type();
    if (type.isNumber() && second.type().isNumber()) {
      type = type.wider(second.type());
    } else if (type.is(Type.Kind.CHOICE) && second.type().is(Type.Kind.CHOICE)) {
      Choice choice = type.values();
      List<String> values = new ArrayList<>(choice.values());
      second.type().values().values().stream()
          .filter(value -> choice.find(value) < 0)
          .forEach(values::add);
      type = Type.of(new Choice(choice.name(), values));
    }
    return new RuleInput(
        first.name(),
        type,
        null,
        null,
        null,
        0,
        second.fallback() == null ? null : first.fallback(),
        first.per());
  }

  /** The same rules, with their odds estimated if they roll dice. */
  public RulePair sampled(@Nullable DiceSampling how) {
    return how == null || !rollsDice() ? this : new RulePair(a, b, how);
  }

  /** The same rules, where an estimate takes no more calls than that. */
  public RulePair withCallsAtMost(int most) {
    return sampled(sampling == null ? null : sampling.atMost(most));
  }

  /** The calls behind each estimate; 0 where the figures are exact. */
  public int calls() {
    return sampling == null ? 0 : sampling.calls();
  }

  public String name() {
    return a.checked().name();
  }

  /** RULE.RESULT for one value of a result by choice; any other name as it is. */
  public static String withoutValue(String name) {
    return name.replaceFirst("^([^.]*\\.[^.]*)\\..*", "$1");
  }

  /** VALUE, of RULE.RESULT.VALUE. It may hold dots itself. */
  public static String valueOf(String name) {
    return name.replaceFirst("^[^.]*\\.[^.]*\\.", "");
  }

  /** The rule's name, without a result's. */
  public String ruleName() {
    return a.owner().checked().name();
  }

  public boolean isResult() {
    return !name().equals(ruleName());
  }

  /** How many values its result has: 1, unless that is by choice. */
  int width() {
    String result = withoutValue(name());
    return result.equals(name()) ? 1 : a.sibling(result).checked().type().members().size();
  }

  public CallableRule a() {
    return a;
  }

  public CallableRule b() {
    return b;
  }

  /** The inputs of either side. One has a default if every side that takes it has one. */
  public List<RuleInput> inputs() {
    return inputs;
  }

  /** B's description of an input, or A's where B lacks it. */
  public InputText described(int input) {
    String name = inputs.get(input).name();
    CallableRule side = b.checked().indexOf(name) >= 0 ? b : a;
    return side.definition().inputs().get(side.checked().indexOf(name));
  }

  /** An input's name as the rules spell it: capitals do not count in a choice's value. */
  String spelt(String typed) {
    return inputs.stream()
        .filter(input -> input.per() != null && typed.startsWith(input.declaredName() + "."))
        .map(RuleInput::name)
        .filter(name -> NameMatching.folded(name).equals(NameMatching.folded(typed)))
        .findFirst()
        .orElse(typed);
  }

  public RuleProse prose() {
    return b.definition().text().prose();
  }

  public boolean isSame() {
    return a.checked().fingerprint().equals(b.checked().fingerprint())
        || (isResult()
            && new ResultReach(a.checked()).hash().equals(new ResultReach(b.checked()).hash()));
  }

  public boolean rollsDice() {
    return a.checked().rollsDice() || b.checked().rollsDice();
  }

  /**
   * The type in which both sides' values print. A mean, and a bool beside a number, is a number.
   */
  public Type type() {
    return rollsDice() ? Type.FRACTION : outcomeType();
  }

  /** The type in which both sides' results print. */
  public Type outcomeType() {
    return a.checked().type().is(Type.Kind.BOOL) && b.checked().type().is(Type.Kind.BOOL)
        ? Type.BOOL
        : Type.FRACTION;
  }

  /** A side's value, or its error. */
  public String print(SideAnswer side) {
    return side.error() == null ? type().print(side.value()) : side.error();
  }

  /** The point keeps the array. */
  public ComparedPoint at(@Nullable Value[] point) {
    return new ComparedPoint(
        point, sideA.at(point, rollsDice(), sampling), sideB.at(point, rollsDice(), sampling));
  }

  /** Whether leaving that input out would give this value on both sides. */
  public boolean isDefault(int input, Value value) {
    RuleInput shared = inputs.get(input);
    return value.equals(shared.fallback()) && !defaultsDiffer(shared);
  }

  /** A call that leaves such an input out is a case of its own. */
  public boolean defaultsDiffer(RuleInput shared) {
    return Stream.of(a, b)
            .flatMap(side -> side.checked().inputs().stream())
            .filter(input -> input.name().equals(shared.name()))
            .flatMap(input -> Stream.ofNullable(input.fallback()).map(input.type()::typed))
            .distinct()
            .count()
        > 1;
  }

  /** One call of each side on MVEL, with the same seed. */
  public ComparedPoint onMvel(@Nullable Value[] point, long seed) {
    return new ComparedPoint(point, sideA.onMvel(point, seed), sideB.onMvel(point, seed));
  }

  /** Whether each value is one that a side takes. */
  public boolean takes(@Nullable Value[] point) {
    return IntStream.range(0, point.length)
        .allMatch(i -> sideA.takes(i, point[i]) || sideB.takes(i, point[i]));
  }

  /** The steps and states that both sides take at a point. */
  long effort(@Nullable Value[] point) {
    return sampling == null
        ? sideA.effort(point) + sideB.effort(point)
        : 2L * calls() * (b.checked().loops() ? LOOP_EFFORT : 1);
  }

  /** A point's inputs, as {@code houserules eval} takes them. */
  public String assignments(ComparedPoint point) {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Value value = point.inputs()[i];
      if (value != null) {
        words.add(inputs.get(i).assignment(value));
      }
    }
    return String.join(" ", words);
  }
}

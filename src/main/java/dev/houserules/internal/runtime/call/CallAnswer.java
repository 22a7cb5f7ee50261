package dev.houserules.internal.runtime.call;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call's result, as Java's types. Only a double may round it: the others refuse. */
public final class CallAnswer {
  private final CallableRule rule;
  private final Value[] inputs;
  private final Value value;
  private final long seed;
  private final EngineChoice mode;
  private volatile @Nullable NumList all;

  public CallAnswer(CallableRule rule, Value[] inputs, Value value) {
    this(rule, inputs, value, 0, EngineChoice.AUTOMATIC);
  }

  /** The seed and the engine are for the results beside the formula, if they are asked for. */
  public CallAnswer(CallableRule rule, Value[] inputs, Value value, long seed, EngineChoice mode) {
    this.seed = seed;
    this.mode = mode;
    this.rule = rule;
    this.inputs = inputs;
    this.value = value;
  }

  public CallableRule rule() {
    return rule;
  }

  public Value[] inputs() {
    return inputs;
  }

  public long seed() {
    return seed;
  }

  public Value value() {
    return value;
  }

  /** Those that are one value each: RESULT, or RESULT.VALUE. */
  public List<String> names() {
    return rule.definition().whole().type().memberNames().stream()
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** One result, from the same roll of the dice. */
  public CallAnswer get(String name) {
    String[] path = rule.checked().name().split("\\.", 2);
    boolean isByChoice = path.length == 2 && rule.checked().type().is(Type.Kind.GROUP);
    CallableRule one = isByChoice ? rule.owner().result(path[1] + "." + name) : rule.result(name);
    String member = one.checked().name().substring(rule.checked().name().length() + 1);
    List<String> members = rule.definition().whole().type().memberNames();
    List<Num> values = all().items();
    int index = members.indexOf(member);
    Value found =
        index >= 0
            ? values.get(index)
            : new NumList(
                one.checked().type().memberNames().stream()
                    .map(each -> values.get(members.indexOf(member + "." + each)))
                    .toList());
    return new CallAnswer(one, inputs, found);
  }

  /** The formula, if there is one, and every result. */
  public NumList all() {
    NumList known = value instanceof NumList group ? group : all;
    if (known == null) {
      known = (NumList) rule.whole().value(inputs, seed, mode);
      all = known;
    }
    return known;
  }

  public String text() {
    return rule.checked().type().print(value);
  }

  public String exact() {
    return rule.checked().type().exact(value);
  }

  public int asInt() {
    long whole = asLong();
    if (whole != (int) whole) {
      throw refuse(
          "is too large for an int", "take it as a long or a BigInteger, or cap it in the rule");
    }
    return (int) whole;
  }

  public long asLong() {
    Num whole = whole();
    if (!whole.isLong()) {
      throw refuse("is too large for a long", "take it as a BigInteger, or cap it in the rule");
    }
    return whole.numerator();
  }

  public BigInteger asBigInteger() {
    return whole().toBigInteger();
  }

  public double asDouble() {
    Num number = number();
    try {
      return number.toDouble();
    } catch (Fault tooLarge) {
      throw refuse("is too large for a double", "take it as a BigInteger or as text");
    }
  }

  public boolean asBoolean() {
    rule.requireOneResult();
    if (!rule.checked().type().is(Type.Kind.BOOL)) {
      throw refuse("is not true or false", "take it as a number");
    }
    return ((Num) value).isTrue();
  }

  private Num whole() {
    Num number = number();
    if (!number.isWhole()) {
      throw refuse("is not a whole number", "take it as a double, or round it in the rule");
    }
    return number.isLong() ? number : number.floor();
  }

  private Num number() {
    rule.requireOneResult();
    if (!rule.checked().type().isNumber()) {
      throw refuse("is not a number", "take it as a boolean");
    }
    return (Num) value;
  }

  private RuntimeException refuse(String reason, String fix) {
    return rule.errors().ofResult(value, reason, fix, inputs);
  }
}

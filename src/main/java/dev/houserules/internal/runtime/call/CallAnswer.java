package dev.houserules.internal.runtime.call;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Type;
import java.math.BigInteger;

/** A call's result, as Java's types. Only a double may round it: the others refuse. */
public final class CallAnswer {
  private final CallableRule rule;
  private final Value[] inputs;
  private final Num value;

  public CallAnswer(CallableRule rule, Value[] inputs, Num value) {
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

  public Num value() {
    return value;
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
    if (!rule.checked().type().is(Type.Kind.BOOL)) {
      throw refuse("is not true or false", "take it as a number");
    }
    return value.isTrue();
  }

  private Num whole() {
    if (!number().isWhole()) {
      throw refuse("is not a whole number", "take it as a double, or round it in the rule");
    }
    return value.isLong() ? value : value.floor();
  }

  private Num number() {
    if (!rule.checked().type().isNumber()) {
      throw refuse("is not a number", "take it as a boolean");
    }
    return value;
  }

  private RuntimeException refuse(String reason, String fix) {
    return rule.errors().ofResult(value, reason, fix, inputs);
  }
}

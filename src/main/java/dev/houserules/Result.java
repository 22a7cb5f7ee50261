package dev.houserules;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.load.LoadedSet;
import java.math.BigInteger;
import java.util.List;

/**
 * What a rule gave, and which version of it did. A conversion that cannot hold the value throws a
 * {@link RuleException}: nothing is cut or wrapped. Only {@link #asDouble} rounds.
 *
 * <pre>{@code
 * Result cost = set.evaluate("level_up_cost", Map.of("level", 12));
 * player.pay(cost.asLong());
 * log.info(cost.text() + " by " + cost.definedIn() + " version " + cost.version());
 * }</pre>
 */
public final class Result {
  private final LoadedSet set;
  private final Fallback fallback;
  private final CallAnswer answer;

  Result(Fallback.Answered answered) {
    this(answered.set(), Fallback.NONE, answered.answer());
  }

  Result(LoadedSet set, Fallback fallback, CallAnswer answer) {
    this.set = set;
    this.fallback = fallback;
    this.answer = answer;
  }

  /** The value, which must be whole and fit. */
  public int asInt() {
    try {
      return answer.asInt();
    } catch (Refusal refusal) {
      throw new RuleException(refusal);
    }
  }

  /** The value, which must be whole and fit. */
  public long asLong() {
    try {
      return answer.asLong();
    } catch (Refusal refusal) {
      throw new RuleException(refusal);
    }
  }

  /** The value, which must be whole. */
  public BigInteger asBigInteger() {
    return RuleException.guard(answer::asBigInteger);
  }

  /**
   * The double nearest to the value, which must be within a double's range. Past 2<sup>53</sup>
   * that rounds whole values too: {@link #asLong} and {@link #asBigInteger} keep every digit.
   */
  public double asDouble() {
    try {
      return answer.asDouble();
    } catch (Refusal refusal) {
      throw new RuleException(refusal);
    }
  }

  /** The value of a rule that returns a bool. */
  public boolean asBoolean() {
    try {
      return answer.asBoolean();
    } catch (Refusal refusal) {
      throw new RuleException(refusal);
    }
  }

  /**
   * One of the rule's results, from the same roll of the dice: {@code "lost_share"}, or {@code
   * "survivors.axeman"} for one by choice. {@code get("survivors").get("axeman")} is the same.
   *
   * @throws RuleException if there is no such result, or the rule has no answer for its results
   */
  public Result get(String result) {
    try {
      return new Result(set, fallback, answer.get(result));
    } catch (Refusal why) {
      return new Result(RuleException.guard(() -> fallback.result(why, set, answer, result)));
    }
  }

  /** What {@link #get} takes, one name for each value, in the rule's order. */
  public List<String> names() {
    return answer.names();
  }

  /** As the command line prints it: a whole value in full, any other to 12 significant digits. */
  public String text() {
    return answer.text();
  }

  /**
   * With no digit lost: {@code "0.125"} where the decimals end, and {@code "1/3"} where they do
   * not. An approximate value has the fewest digits that name its double.
   */
  public String exact() {
    return answer.exact();
  }

  /** The name of the set that was asked, or of the config's fallback where that answered. */
  public String set() {
    return set.name();
  }

  /** The rule's name. */
  public String rule() {
    return answer.rule().checked().name();
  }

  /** The set that added the rule or last overrode it: the one asked, or one that it extends. */
  public String definedIn() {
    return answer.rule().definition().text().origin().set();
  }

  /** The version that {@link #definedIn} gives the rule. */
  public int version() {
    return answer.rule().definition().text().origin().version();
  }

  /** A hash of the rule's meaning, that of the rules it calls included. */
  public String fingerprint() {
    return answer.rule().definition().whole().fingerprint();
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}

package dev.houserules;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the rule that a bound method calls, or one of its results, where the method's own name does
 * not. On a component of a record that such a method returns, it names the component's result.
 *
 * <pre>
 * &#64;Rule("level_up_cost") int cost(int level);
 * &#64;Rule("raid.lost_share") double risk(int[] army, int defence);
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Rule {
  /** The rule's name in its file. */
  String value();
}

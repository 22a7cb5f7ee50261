package dev.houserules;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the input that a parameter or an accessor supplies, where its own name does not or was not
 * compiled in. On a parameter that is an object, it gives the prefix of its inputs.
 *
 * <pre>
 * int cost(&#64;Input("level") int lvl);
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface Input {
  /** The input's name in its file. */
  String value();
}

package dev.houserules;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the keys under which an object or a Map holds inputs, where they are not the inputs' names.
 * On a parameter, it decides where those inputs come from. On an interface, it gives other names
 * for the keys of every parameter of the methods declared there.
 *
 * <pre>
 * int cost(&#64;Keys("level=RANK") Stats buyer);
 * int price(&#64;Keys(value = {"level=12", "luck=" + Ids.LUCK}, method = "total") Sheet buyer);
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.TYPE})
public @interface Keys {
  /** Each is {@code input=KEY}, where the key is an enum's constant, a whole number or a text. */
  String[] value() default {};

  /** The method that takes the key, where the object has several that could. */
  String method() default "";
}

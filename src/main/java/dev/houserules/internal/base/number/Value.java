package dev.houserules.internal.base.number;

/**
 * What an input or a result holds. A bool is the number 0 or 1, and a choice is its position in its
 * list.
 */
public sealed interface Value permits Num, NumList {
  /** As a call's result: see {@link Num#plain}. */
  Value plain();
}

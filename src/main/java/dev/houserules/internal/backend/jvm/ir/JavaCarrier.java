package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.base.number.Num;

/** The Java type in which a value enters or leaves generated code. */
public enum JavaCarrier {
  /** An input that is not passed: it takes its default, or is one that the rule never reads. */
  ABSENT(void.class),
  /** Also a choice's position, where it may be out of range. */
  INT(int.class),
  /** A choice's position that is known to be in range. */
  POSITION(int.class),
  LONG(long.class),
  DOUBLE(double.class),
  /** An input that was a float, widened. */
  FLOAT(double.class),
  BOOL(boolean.class),
  /** An {@code int[]}, a {@code long[]}, or a list of Integer or Long with quick access. */
  LIST(Object.class),
  /** A value of the input's type. */
  VALUE(Object.class),
  /** A result of any type. */
  NUM(Num.class),
  /** What a handle of the caller's makes of the rule's results, such as a record. */
  MADE(Object.class);

  private final Class<?> type;

  JavaCarrier(Class<?> type) {
    this.type = type;
  }

  public Class<?> type() {
    return type;
  }
}

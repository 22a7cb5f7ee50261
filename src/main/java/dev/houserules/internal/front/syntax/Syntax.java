package dev.houserules.internal.front.syntax;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A formula as written, before any name is resolved. */
public sealed interface Syntax {
  /** The offset in the formula's text that a message points at. */
  int at();

  /** A number. */
  record Literal(Num value, int at) implements Syntax {}

  /** A choice's value, in quotes. */
  record Quoted(String text, int at) implements Syntax {}

  /** An input, a param, a step, {@code true} or {@code false}. */
  record Name(String name, int at) implements Syntax {}

  /** One of {@code - + ! ⌊ ⌈ √} and its operand. */
  record Unary(String operator, Syntax operand, int at) implements Syntax {}

  /** An operator, in its plain spelling, between two operands. */
  record Binary(String operator, Syntax left, Syntax right, int at) implements Syntax {}

  /** {@code test ? then : otherwise}. */
  record Conditional(Syntax test, Syntax then, Syntax otherwise, int at) implements Syntax {}

  /**
   * A call to a rule or a built-in.
   *
   * @param passesOn whether it ends with {@code ...}
   * @param decimalComma two arguments that could be one number, such as 2.5 for {@code 2,5}
   */
  record Invocation(
      String name,
      List<Argument> arguments,
      boolean passesOn,
      @Nullable DecimalComma decimalComma,
      int at)
      implements Syntax {}

  /** {@code function(item in list if filter)}. */
  record Each(String function, Name item, Name list, @Nullable Syntax filter, int at)
      implements Syntax {}

  /** {@code table[key]} or {@code table[key][key]}. */
  record Index(String table, List<Syntax> keys, int at) implements Syntax {}

  /** A comma between digits, the number that they would make, and the argument before it. */
  record DecimalComma(int at, String number, int argument) {
    public Problem warning(SourcePosition position) {
      return Problem.warning(
          position,
          "this comma separates two arguments, but it looks like a decimal comma",
          "write " + number + " for one number, or put a space after the comma for two");
    }
  }

  /** An argument, with its name where it is given as {@code name = value}. */
  record Argument(@Nullable Name name, Syntax value) {}
}

package dev.houserules.internal.front.syntax;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A formula as written, before any name is resolved. */
public sealed interface Syntax {
  /** The offset in the formula's text that a message points at. */
  int at();

  /** Every name in it, the tables' too, as written. */
  default Stream<String> names() {
    List<String> names = new ArrayList<>();
    Deque<Syntax> left = new ArrayDeque<>(List.of(this));
    while (!left.isEmpty()) {
      Syntax next = left.pop();
      if (next instanceof Name name) {
        names.add(name.name());
      } else if (next instanceof Index index) {
        names.add(index.table());
      }
      left.addAll(next.parts());
    }
    return names.stream();
  }

  /** What stands directly in it. */
  default List<Syntax> parts() {
    return List.of();
  }

  /** A number. */
  record Literal(Num value, int at) implements Syntax {}

  /** A choice's value, in quotes. */
  record Quoted(String text, int at) implements Syntax {}

  /** An input, a param, a step, {@code true} or {@code false}; after a dot, a part of one. */
  record Name(String name, int at) implements Syntax {}

  /** One of {@code - + ! ⌊ ⌈ √} and its operand. */
  record Unary(String operator, Syntax operand, int at) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(operand);
    }
  }

  /** An operator, in its plain spelling, between two operands. */
  record Binary(String operator, Syntax left, Syntax right, int at) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(left, right);
    }
  }

  /** {@code test ? then : otherwise}. */
  record Conditional(Syntax test, Syntax then, Syntax otherwise, int at) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(test, then, otherwise);
    }
  }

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
      implements Syntax {
    @Override
    public List<Syntax> parts() {
      return arguments.stream().map(Argument::value).toList();
    }
  }

  /**
   * {@code function(value for item in source if filter)}.
   *
   * @param value absent where the items are taken as they are
   * @param source the name of a list or of a choice, or the two ends of a range
   */
  record Each(
      String function,
      @Nullable Syntax value,
      Name item,
      List<Syntax> source,
      @Nullable Syntax filter,
      int at)
      implements Syntax {
    @Override
    public List<Syntax> parts() {
      return Stream.of(source.stream(), Stream.ofNullable(filter), Stream.ofNullable(value))
          .flatMap(part -> part)
          .toList();
    }
  }

  /** {@code call(...).name} or {@code table[key].name}. */
  record Access(Syntax owner, String name, int at) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(owner);
    }
  }

  /** {@code table[key]} or {@code table[key][key]}. */
  record Index(String table, List<Syntax> keys, int at) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return keys;
    }
  }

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

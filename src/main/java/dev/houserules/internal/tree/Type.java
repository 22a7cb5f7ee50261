package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.ShortestDecimal;
import dev.houserules.internal.base.number.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The static type of a value. */
public record Type(Kind kind, @Nullable Choice choice, List<Member> members) {
  /**
   * One value of a group.
   *
   * @param name empty for a rule's formula; NAME.VALUE where there is one for each value of a
   *     choice
   */
  public record Member(String name, Type type, @Nullable Choice per) {}

  /** The three kinds of number come first, from the narrowest to the widest. */
  public enum Kind {
    WHOLE,
    FRACTION,
    APPROXIMATE,
    BOOL,
    CHOICE,
    LIST,
    /** Several named values, held as a list: the results of a rule, or the values of a repeat. */
    GROUP,
    /** Stands for what has a mistake, so that it causes no second one. Never compiled. */
    INVALID
  }

  public static final Type WHOLE = new Type(Kind.WHOLE, null);
  public static final Type FRACTION = new Type(Kind.FRACTION, null);
  public static final Type APPROXIMATE = new Type(Kind.APPROXIMATE, null);
  public static final Type BOOL = new Type(Kind.BOOL, null);
  public static final Type LIST = new Type(Kind.LIST, null);
  public static final Type INVALID = new Type(Kind.INVALID, null);

  private Type(Kind kind, @Nullable Choice choice) {
    this(kind, choice, List.of());
  }

  public static Type group(List<Member> members) {
    return new Type(Kind.GROUP, null, List.copyOf(members));
  }

  public static Type of(Choice choice) {
    return new Type(Kind.CHOICE, choice);
  }

  /** The type of a literal, a param or a table's cell. */
  public static Type ofExact(Num number) {
    return number.isWhole() ? WHOLE : FRACTION;
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  public boolean isNumber() {
    return kind.compareTo(Kind.APPROXIMATE) <= 0;
  }

  /** The wider of two types of number. */
  public Type wider(Type other) {
    return kind.compareTo(other.kind) >= 0 ? this : other;
  }

  public List<String> memberNames() {
    return members.stream().map(Member::name).toList();
  }

  /** The choice of a choice type. */
  public Choice values() {
    return Objects.requireNonNull(choice);
  }

  /** What {@code type:} and {@code returns:} call it. */
  public String declared() {
    return switch (kind) {
      case WHOLE -> "int";
      case FRACTION, APPROXIMATE, INVALID -> "decimal";
      case BOOL -> "bool";
      case CHOICE -> values().name();
      case LIST -> "list";
      case GROUP -> "results";
    };
  }

  /** What a message calls a value of this type. */
  public String described() {
    return switch (kind) {
      case WHOLE -> "a whole number";
      case FRACTION, APPROXIMATE, INVALID -> "a number that may have decimals";
      case BOOL -> "true or false";
      case CHOICE -> "a value of " + values().name();
      case LIST -> "a list";
      case GROUP -> "several values";
    };
  }

  /** A value of this type, as results and explanations print it. */
  public String print(Value value) {
    if (kind == Kind.GROUP) {
      return lines(value, Type::print);
    }
    if (value instanceof Num number && kind == Kind.BOOL) {
      return String.valueOf(number.isTrue());
    }
    return value instanceof Num number && kind == Kind.CHOICE
        ? values().values().get((int) number.numerator())
        : value.toString();
  }

  /** A value of this type, with every digit. */
  public String typed(Value value) {
    return value instanceof Num number && isNumber() ? number.typedText() : print(value);
  }

  /** As {@link #typed}, but an approximate value gets the digits that name its double. */
  public String exact(Value value) {
    if (kind == Kind.GROUP) {
      return lines(value, Type::exact);
    }
    return value instanceof Num number && number.isApproximate()
        ? ShortestDecimal.ofDouble(number.toDouble()).toPlainString()
        : typed(value);
  }

  /** A group, as one "name: value" a line. */
  public String lines(Value group, BiFunction<Type, Num, String> printer) {
    List<Num> items = ((NumList) group).items();
    return IntStream.range(0, members.size())
        .mapToObj(
            i -> members.get(i).name() + ": " + printer.apply(members.get(i).type(), items.get(i)))
        .collect(Collectors.joining("\n"));
  }
}

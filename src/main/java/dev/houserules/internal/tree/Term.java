package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of the typed tree. Where an operation has an approximate operand, the checker has made the
 * others approximate too.
 */
public sealed interface Term {
  Type type();

  <R> R accept(TermVisitor<R> visitor);

  /** Tests for one particular shape. To tell all the kinds apart, use {@link #accept}. */
  default boolean is(Class<? extends Term> kind) {
    return kind.isInstance(this);
  }

  /** This term, if it {@link #is} of that kind. */
  default <T extends Term> Optional<T> as(Class<T> kind) {
    return is(kind) ? Optional.of(kind.cast(this)) : Optional.empty();
  }

  /** The terms directly under this one, in the order of evaluation. */
  default List<Term> operands() {
    return List.of();
  }

  /** A literal, or an input's default. */
  record Constant(Value value, Type type) implements Term {
    public static final Constant TRUE = new Constant(Num.ONE, Type.BOOL);
    public static final Constant FALSE = new Constant(Num.ZERO, Type.BOOL);

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.constant(this);
    }
  }

  /** A named constant. */
  record ParamRef(String name, Num value, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.param(this);
    }
  }

  /** One of the rule's inputs, by position. */
  record InputRef(int index, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.input(this);
    }
  }

  /** One of the rule's steps, by position. */
  record StepRef(int index, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.step(this);
    }
  }

  /** A repeat's value so far, or the item that a filter looks at. */
  record LocalRef(int index, String name, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.local(this);
    }
  }

  /** An operator or a function. */
  record Apply(Builtin builtin, List<Term> operands, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.apply(this);
    }

    /**
     * Its operands as a formula shows them: the checker turns {@code max(a, b, c)} into two of two.
     */
    public List<Term> written() {
      Apply inner = builtin.isVariadic() ? operands.get(0).as(Apply.class).orElse(null) : null;
      if (inner == null || inner.builtin != builtin) {
        return operands;
      }
      List<Term> all = new ArrayList<>(inner.written());
      all.add(operands.get(1));
      return all;
    }
  }

  /** A branch, of which only one side is evaluated. */
  record If(Term test, Term then, Term otherwise, Form form, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.branch(this);
    }

    /** How it was written, which changes nothing of its meaning. */
    public enum Form {
      IF,
      CASE,
      AND,
      OR;

      public boolean isLogical() {
        return this == AND || this == OR;
      }
    }

    @Override
    public List<Term> operands() {
      return List.of(test, then, otherwise);
    }
  }

  /**
   * A call to a rule, with a value for each of its inputs.
   *
   * @param targets for each operand, the position of the input that takes it
   * @param written how many operands the formula shows; the others come from {@code ...}
   * @param given how many operands are not defaults
   */
  record Call(
      CheckedRule callee,
      List<Term> operands,
      List<Integer> targets,
      int written,
      int given,
      Type type)
      implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.call(this);
    }
  }

  /** A table's cell; the operands are its keys. */
  record Lookup(Table table, List<Term> operands, Type type) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.lookup(this);
    }
  }

  /**
   * One number from the items that pass a filter.
   *
   * @param source a list; or the first and the last item, which are positions where the item is a
   *     choice
   * @param value what each item contributes
   */
  record Fold(ListFolding folding, List<Term> source, LocalRef item, Term filter, Term value)
      implements Term {
    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.fold(this);
    }

    @Override
    public Type type() {
      return folding == ListFolding.COUNT ? Type.WHOLE : value.type();
    }

    /** Whether it takes the items of a list as they are. */
    public boolean isOfItems() {
      return source.size() == 1 && value.equals(item);
    }

    @Override
    public List<Term> operands() {
      List<Term> operands = new ArrayList<>(source);
      operands.add(filter);
      if (!isOfItems()) {
        operands.add(value);
      }
      return operands;
    }
  }

  /**
   * The value that {@code next} reaches from {@code start}, after {@code count} rounds.
   *
   * @param control where present, the value is a group, and the result has the number of rounds
   *     after it
   */
  record Repeat(LocalRef soFar, Term count, Term start, Term next, @Nullable RoundControl control)
      implements Term {
    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.repeat(this);
    }

    @Override
    public Type type() {
      return control == null ? soFar.type() : control.result();
    }

    @Override
    public List<Term> operands() {
      return control == null
          ? List.of(count, start, next)
          : List.of(count, start, control.until(), next);
    }

    /** The steps that are worked out afresh in each round. */
    public List<Integer> roundSteps() {
      return control == null ? List.of() : control.steps();
    }
  }

  /**
   * What a repeat may have besides its value.
   *
   * @param index the number of the round that is about to run, from 1
   * @param until ends the repeat before that round
   */
  record RoundControl(
      LocalRef index, boolean readsIndex, Term until, List<Integer> steps, Type result) {}

  /** What an input or a step holds for one value of a choice. Only that one is evaluated. */
  record Pick(String name, Term key, List<Term> choices, Type type) implements Term {
    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.pick(this);
    }

    public Term chosen(Value position) {
      return choices.get((int) ((Num) position).numerator());
    }

    @Override
    public List<Term> operands() {
      return Stream.concat(Stream.of(key), choices.stream()).toList();
    }
  }

  /** Several values, evaluated in order. */
  record Group(List<Term> operands, Type type) implements Term {
    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.group(this);
    }
  }

  /** One member of a group. */
  record MemberRef(Term group, int index) implements Term {
    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.field(this);
    }

    public String name() {
      return group.type().members().get(index).name();
    }

    public Num in(Value value) {
      return ((NumList) value).items().get(index);
    }

    @Override
    public Type type() {
      return group.type().members().get(index).type();
    }

    @Override
    public List<Term> operands() {
      return List.of(group);
    }
  }

  /** One formula of the file, so that a fault under it can be traced to its line. */
  record Clause(FormulaId site, Term body) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.clause(this);
    }

    @Override
    public Type type() {
      return body.type();
    }

    @Override
    public List<Term> operands() {
      return List.of(body);
    }
  }
}

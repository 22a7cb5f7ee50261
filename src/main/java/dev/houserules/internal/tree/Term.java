package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

  /** A count, sum, least or greatest of the items of a list that pass a filter. */
  record Fold(ListFolding folding, InputRef list, LocalRef item, Term filter) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.fold(this);
    }

    @Override
    public Type type() {
      return Type.WHOLE;
    }

    @Override
    public List<Term> operands() {
      return List.of(list, filter);
    }
  }

  /** The value that {@code next} reaches from {@code start}, after {@code count} rounds. */
  record Repeat(LocalRef soFar, Term count, Term start, Term next) implements Term {

    @Override
    public <R> R accept(TermVisitor<R> visitor) {
      return visitor.repeat(this);
    }

    @Override
    public Type type() {
      return soFar.type();
    }

    @Override
    public List<Term> operands() {
      return List.of(count, start, next);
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

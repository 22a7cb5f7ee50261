package dev.houserules.internal.analysis.notation;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.tree.Type;
import java.util.List;

/** A formula as a reader sees it, in no language yet. Every sign and bracket is in its place. */
public sealed interface Notation {
  /** One line of text has only operators and functions; typeset, a formula takes any shape. */
  enum Medium {
    ONE_LINE,
    TYPESET
  }

  /** How tightly the outermost operation binds. */
  enum Tightness {
    /** Holds words, as in "x, held between 0 and 90". */
    PHRASE,
    OR,
    AND,
    COMPARISON,
    SUM,
    PRODUCT,
    FRACTION,
    POWER,
    ATOM
  }

  /** Where a value comes from, which decides how many digits it shows. */
  enum ValueSource {
    WRITTEN,
    PARAM,
    COMPUTED,
    ABOUT_TO_BE_ROUNDED
  }

  /** What a token's text is. That of a word is its key in a language's file. */
  enum Role {
    SIGN,
    WORD,
    LETTER,
    VERBATIM,
    FUNCTION,
    INPUT,
    STEP,
    SO_FAR,
    /** CHOICE.VALUE, which only typeset notation has. */
    CHOICE_VALUE,
    SETTING,
    RULE
  }

  /** How a compound's parts stand together. */
  enum Shape {
    /** Side by side; a line may break between them. */
    SEQUENCE,
    /** A sign or a word, which stays with the part after it. */
    PREFIXED,
    /** One part, which breaks only once it has a line to itself. */
    UNBROKEN,
    NEGATED,
    BRACKETED,
    /** A function's name, then its arguments. */
    APPLIED,
    /** A rule's name, then its arguments. */
    CALLED,
    /** A table's name, then its keys. */
    INDEXED,
    /** A table's row, then the name of a column. */
    COLUMN,
    FRACTION,
    RAISED,
    ROOT,
    FLOOR,
    CEILING,
    ABSOLUTE,
    /** One after the other, with commas. */
    LISTED,
    /** One above the other, in braces. */
    STACKED
  }

  /** Words each piece in one language and one medium. It decides no sign and no bracket. */
  interface Printer<R> {
    R figure(Figure figure);

    R token(Token token);

    R compound(Shape shape, List<R> parts);
  }

  record Figure(Value value, Type type, ValueSource source, Tightness tightness)
      implements Notation {
    @Override
    public <R> R print(Printer<R> printer) {
      return printer.figure(this);
    }
  }

  /** A sign, a word or a name. Only a name from a rule file has a title. */
  record Token(Role role, String text, Translations title) implements Notation {
    public Token(Role role, String text) {
      this(role, text, Translations.NONE);
    }

    @Override
    public Tightness tightness() {
      return Tightness.ATOM;
    }

    @Override
    public <R> R print(Printer<R> printer) {
      return printer.token(this);
    }
  }

  record Compound(Shape shape, Tightness tightness, List<Notation> parts) implements Notation {
    Compound(Shape shape, Tightness tightness, Notation... parts) {
      this(shape, tightness, List.of(parts));
    }

    @Override
    public <R> R print(Printer<R> printer) {
      return printer.compound(shape, parts.stream().map(part -> part.print(printer)).toList());
    }
  }

  Tightness tightness();

  <R> R print(Printer<R> printer);

  /** In brackets, unless it binds tightly enough without. */
  default Notation atLeast(Tightness needed) {
    return tightness().compareTo(needed) >= 0
        ? this
        : new Compound(Shape.BRACKETED, Tightness.ATOM, this);
  }
}

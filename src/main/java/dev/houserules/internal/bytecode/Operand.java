package dev.houserules.internal.bytecode;

/** What an instruction reads: a local variable of the generated method, or a constant. */
sealed interface Operand {
  int NO_SLOT = -1;

  /** A long that is known to lie from low to high. Where they meet, it is a constant. */
  record Word(int slot, long low, long high) implements Operand {
    static final Word ZERO = of(0);
    static final Word ONE = of(1);

    static Word of(long value) {
      return new Word(NO_SLOT, value, value);
    }

    boolean isConstant() {
      return low == high;
    }

    boolean is(long value) {
      return low == value && high == value;
    }

    boolean isSameAs(Word other) {
      return isConstant() ? other.is(low) : slot == other.slot;
    }

    boolean fitsInt() {
      return low >= Integer.MIN_VALUE && high <= Integer.MAX_VALUE;
    }

    /** The same word, once a check has shown it to be within these bounds. */
    Word within(long least, long most) {
      long from = Math.max(low, least);
      long to = Math.min(high, most);
      // Bounds that leave nothing mean that the check always fails: what follows never runs.
      return from > to ? of(least) : new Word(slot, from, to);
    }
  }

  /** A finite double. */
  record Real(int slot, double constant) implements Operand, Lowered {
    static Real of(double value) {
      return new Real(NO_SLOT, value);
    }
  }

  /** An int or a reference, which only ever goes to a conversion. */
  record Raw(int slot, int loadOpcode) implements Operand {}

  /** An object that the generated class holds as a constant. */
  record Data(int index, Class<?> type) implements Operand {}
}

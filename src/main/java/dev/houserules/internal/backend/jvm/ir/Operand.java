package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.base.number.DoubleMath;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an instruction reads: a local variable of the generated method, or a constant. */
public sealed interface Operand {
  int NO_SLOT = -1;

  /** The slot that loading it reads, or {@link #NO_SLOT}. */
  int read();

  /** A long that is known to lie from low to high. Where they meet, it is a constant. */
  record Word(int slot, long low, long high) implements Operand {
    public static final Word ZERO = of(0);
    public static final Word ONE = of(1);

    public static Word of(long value) {
      return new Word(NO_SLOT, value, value);
    }

    @Override
    public int read() {
      return isConstant() ? NO_SLOT : slot;
    }

    public boolean isConstant() {
      return low == high;
    }

    public boolean is(long value) {
      return low == value && high == value;
    }

    public boolean isSameAs(Word other) {
      return isConstant() ? other.is(low) : slot == other.read();
    }

    public boolean fitsInt() {
      return low >= Integer.MIN_VALUE && high <= Integer.MAX_VALUE;
    }

    public boolean fitsDouble() {
      return DoubleMath.holds(low) && DoubleMath.holds(high);
    }

    /** The same word, once a check has shown it to be within these bounds. */
    public Word within(long least, long most) {
      long from = Math.max(low, least);
      long to = Math.min(high, most);
      // Bounds that leave nothing mean that the check always fails: what follows never runs.
      return from > to ? of(least) : new Word(slot, from, to);
    }
  }

  /**
   * A finite double that is known to lie from low to high.
   *
   * @param curve present where it is a function of one word
   * @param plain 1 where it is a plain double, and 0 where it minds edges, as in {@link Num}
   */
  record Real(int slot, double low, double high, @Nullable FunctionOfWord curve, Word plain)
      implements Operand, LoweredValue {
    public Real(int slot, double low, double high) {
      this(slot, low, high, null, Word.ZERO);
    }

    public static Real of(double value) {
      return new Real(NO_SLOT, value, value);
    }

    public static Real any(int slot) {
      return new Real(slot, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    @Override
    public int read() {
      return slot;
    }

    public boolean isConstant() {
      return slot == NO_SLOT;
    }

    public Real on(@Nullable FunctionOfWord other) {
      return new Real(slot, low, high, other, plain);
    }

    public Real plainIf(Word flag) {
      return new Real(slot, low, high, curve, flag);
    }
  }

  /** An int or a reference, which goes to a conversion or a guard. */
  record Raw(int slot) implements Operand {
    @Override
    public int read() {
      return slot;
    }
  }

  /** An object that the generated class holds as a constant, made only if the code is written. */
  record Data(Supplier<Object> object, Class<?> type) implements Operand {
    @Override
    public int read() {
      return NO_SLOT;
    }
  }
}

package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Items;
import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Raw;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Decimals;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Reads a method's parameters as a rule's inputs. */
final class Parameters {
  private final Code code;

  /** For each size of window, the distances of the inputs from their windows' starts, or-ed. */
  private final Map<Integer, Word> offsets = new TreeMap<>();

  /** The same for ints, which are tested before they are widened, to take fewer registers. */
  private final Map<Integer, Raw> intOffsets = new TreeMap<>();

  Parameters(Code code) {
    this.code = code;
  }

  /** The value holds only once {@link #requireWindows} has been called. */
  Lowered read(RuleInput input, Carrier carrier, int slot, @Nullable Window window) {
    return switch (carrier) {
      case ABSENT -> {
        Value fallback = input.fallback();
        yield Lowering.constant(code, fallback == null ? Num.ZERO : fallback, input.type());
      }
      case INT ->
          Ratio.whole(
              window == null
                  ? widened(slot, Integer.MIN_VALUE, Integer.MAX_VALUE)
                  : intWithin(slot, window));
      case POSITION -> Ratio.whole(widened(slot, 0, input.type().values().values().size() - 1));
      case BOOL -> Test.isSet(widened(slot, 0, 1));
      case LONG -> Ratio.whole(within(new Word(slot, Long.MIN_VALUE, Long.MAX_VALUE), window));
      case DOUBLE ->
          window == null ? decimal(Real.any(slot)) : shortDecimal(Real.any(slot), window);
      default -> object(input.type(), new Raw(slot, Opcodes.ALOAD));
    };
  }

  /** Reads an item of an array of values. */
  Lowered element(RuleInput input, Raw values, int index) {
    int slot = code.newSlot();
    Op element = Op.call(Support.class, "element").bounded(2);
    code.add(
        new Instruction.Compute(slot, Opcodes.ASTORE, element, List.of(values, Word.of(index))));
    return read(input, Carrier.VALUE, slot, null);
  }

  /** One test for all the windows of a size. */
  void requireWindows() {
    Op beyond = Op.call(Bits.class, "masked").plain(0);
    intOffsets.forEach((bits, all) -> requireZero(code.anyWord(beyond, all, Word.of(-1L << bits))));
    offsets.forEach(
        (bits, all) -> requireZero(code.anyWord(Op.of(Opcodes.LAND), all, Word.of(-1L << bits))));
  }

  private void requireZero(Word word) {
    code.require(Test.isSet(word).opposite());
  }

  private Word within(Word word, @Nullable Window window) {
    if (window == null) {
      return word;
    }
    // A difference that wraps is far outside the window too.
    Word offset =
        window.low() == 0 ? word : code.anyWord(Op.of(Opcodes.LSUB), word, Word.of(window.low()));
    offsets.merge(window.bits(), offset, (all, one) -> code.anyWord(Op.of(Opcodes.LOR), all, one));
    return word.within(window.low(), window.high());
  }

  private Word intWithin(int slot, Window window) {
    Raw value = new Raw(slot, Opcodes.ILOAD);
    Raw offset =
        window.low() == 0
            ? value
            : anInt(Op.call(Bits.class, "offset").plain(1), value, Word.of(window.low()));
    intOffsets.merge(window.bits(), offset, (all, one) -> anInt(Op.of(Opcodes.IOR), all, one));
    return widened(slot, window.low(), window.high());
  }

  private Raw anInt(Op op, Operand... operands) {
    int slot = code.newSlot();
    code.add(new Instruction.Compute(slot, Opcodes.ISTORE, op, List.of(operands)));
    return new Raw(slot, Opcodes.ILOAD);
  }

  private Word widened(int slot, long low, long high) {
    return code.word(Op.of(Opcodes.I2L).plain(0), low, high, new Raw(slot, Opcodes.ILOAD));
  }

  private Ratio decimal(Real value) {
    code.expectOverflow();
    Word packed = code.anyWord(Op.call(Decimals.class, "read").plain(40), value);
    code.require(new Test(packed, Relation.DIFFERENT, Word.of(Decimals.NONE)));
    Op numerator = Op.call(Decimals.class, "numerator").plain(1);
    Op denominator = Op.call(Decimals.class, "denominator").bounded(3);
    return Ratio.of(
        code.word(numerator, -Decimals.MOST_DIGITS, Decimals.MOST_DIGITS, packed),
        code.powerOfTen(code.word(denominator, 1, Decimals.MOST_DENOMINATOR, packed)),
        Num.ONE);
  }

  private Ratio shortDecimal(Real value, Window window) {
    // Neither test holds for NaN, nor the second for a size that is negative.
    Real size =
        window.low() < 0
            ? unchecked(Op.call(Math.class, "abs", double.class, 1).plain(1), value)
            : value;
    code.require(
        new Test(
            Real.of((double) window.high() / Decimals.SHORT_DENOMINATOR), Relation.AT_LEAST, size));
    Real tolerance = unchecked(Op.call(Decimals.class, "shortTolerance").plain(1), size);
    code.require(
        new Test(
            tolerance,
            Relation.AT_LEAST,
            unchecked(Op.call(Decimals.class, "gapToShort").plain(4), value)));
    Real whole =
        code.real(
            Op.call(Decimals.class, "shortNumerator").plain(0),
            (double) window.low(),
            (double) window.high(),
            value);
    Word count =
        code.made(
            code.word(Op.of(Opcodes.D2L).plain(3), window.low(), window.high(), whole),
            new Floating.Read(whole));
    return Ratio.of(count, Word.of(Decimals.SHORT_DENOMINATOR), Num.ONE);
  }

  private Real unchecked(Op op, Real value) {
    return code.real(op, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, value);
  }

  private Lowered object(Type type, Raw value) {
    if (type.is(Type.Kind.LIST)) {
      return new Items(value, Long.MIN_VALUE, Long.MAX_VALUE);
    }
    Word top = code.anyWord(Op.call(Support.class, "top"), value);
    if (type.is(Type.Kind.FRACTION)) {
      code.expectOverflow();
      return Ratio.of(
          top, code.word(Op.call(Support.class, "bottom"), 1, Long.MAX_VALUE, value), Num.ONE);
    }
    return type.is(Type.Kind.BOOL) ? Test.isSet(top) : Ratio.whole(top);
  }
}

package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Items;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Raw;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.ir.WordOrigin;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.DecimalReading;
import dev.houserules.internal.base.number.FloatReading;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Reads a method's parameters as a rule's inputs. */
public final class ParameterReader {
  private final MethodBuilder code;

  /** For each size of window, the distances of the inputs from their windows' starts, or-ed. */
  private final Map<Integer, Word> offsets = new TreeMap<>();

  /** The same for ints, which are tested before they are widened, to take fewer registers. */
  private final Map<Integer, Raw> intOffsets = new TreeMap<>();

  public ParameterReader(MethodBuilder code) {
    this.code = code;
  }

  /** The value holds only once {@link #requireWindows} has been called. */
  public LoweredValue read(
      RuleInput input, JavaCarrier carrier, int slot, @Nullable InputWindow window) {
    return switch (carrier) {
      case ABSENT -> {
        Value fallback = input.fallback();
        yield TermLowering.literal(code, fallback == null ? Num.ZERO : fallback, input.type());
      }
      case INT ->
          Ratio.whole(
              window == null
                  ? widened(slot, Integer.MIN_VALUE, Integer.MAX_VALUE)
                  : intWithin(slot, window));
      case POSITION -> Ratio.whole(widened(slot, 0, input.type().values().values().size() - 1));
      case BOOL -> Condition.isSet(widened(slot, 0, 1));
      case LONG -> Ratio.whole(within(new Word(slot, Long.MIN_VALUE, Long.MAX_VALUE), window));
      case FLOAT -> ofFloat(Real.any(slot));
      case DOUBLE ->
          window == null ? decimal(Real.any(slot)) : shortDecimal(Real.any(slot), window);
      default -> object(input.type(), new Raw(slot));
    };
  }

  /** Copies an item of the array in this slot to a slot of its own, and gives that. */
  public int item(JavaCarrier carrier, int array, int index) {
    Class<?> type = carrier.type();
    return code.raw(type, StackOperation.item(type, index), List.of(new Raw(array))).slot();
  }

  /** One test for all the windows of a size. */
  public void requireWindows() {
    StackOperation beyond = StackOperation.call(BranchlessMath.class, "masked").plain(0);
    intOffsets.forEach((bits, all) -> requireZero(code.anyWord(beyond, all, Word.of(-1L << bits))));
    offsets.forEach(
        (bits, all) ->
            requireZero(code.anyWord(StackOperation.of(Opcodes.LAND), all, Word.of(-1L << bits))));
  }

  private void requireZero(Word word) {
    code.require(Condition.isSet(word).opposite());
  }

  private Word within(Word word, @Nullable InputWindow window) {
    if (window == null) {
      return word;
    }
    // A difference that wraps is far outside the window too.
    Word offset =
        window.low() == 0
            ? word
            : code.anyWord(StackOperation.of(Opcodes.LSUB), word, Word.of(window.low()));
    offsets.merge(
        window.bits(),
        offset,
        (all, one) -> code.anyWord(StackOperation.of(Opcodes.LOR), all, one));
    return word.within(window.low(), window.high());
  }

  private Word intWithin(int slot, InputWindow window) {
    Raw value = new Raw(slot);
    Raw offset =
        window.low() == 0
            ? value
            : anInt(
                StackOperation.call(BranchlessMath.class, "offset").plain(1),
                value,
                Word.of(window.low()));
    intOffsets.merge(
        window.bits(), offset, (all, one) -> anInt(StackOperation.of(Opcodes.IOR), all, one));
    return widened(slot, window.low(), window.high());
  }

  private Raw anInt(StackOperation op, Operand... operands) {
    return code.raw(int.class, op, List.of(operands));
  }

  private Word widened(int slot, long low, long high) {
    return code.word(StackOperation.of(Opcodes.I2L).plain(0), low, high, new Raw(slot));
  }

  private LoweredValue ofFloat(Real value) {
    Real named =
        unchecked(StackOperation.call(FloatReading.class, "closeDouble").bounded(30), value);
    return code.estimatesLongValue()
        ? new EstimateArithmetic(code).ofHostFloat(value, named)
        : decimal(named);
  }

  private LoweredValue decimal(Real value) {
    if (code.estimatesLongValue()) {
      return new EstimateArithmetic(code).ofHost(value);
    }
    Word packed = code.anyWord(StackOperation.call(DecimalReading.class, "read").plain(40), value);
    code.require(new Condition(packed, Relation.DIFFERENT, Word.of(DecimalReading.NONE)));
    StackOperation numerator = StackOperation.call(DecimalReading.class, "numerator").plain(1);
    StackOperation denominator =
        StackOperation.call(DecimalReading.class, "denominator").bounded(3);
    return Ratio.of(
        code.word(numerator, -DecimalReading.MOST_DIGITS, DecimalReading.MOST_DIGITS, packed),
        code.word(denominator, 1, DecimalReading.MOST_DENOMINATOR, packed),
        Num.ONE);
  }

  private Ratio shortDecimal(Real value, InputWindow window) {
    // Neither test holds for NaN, nor the second for a size that is negative.
    Real size =
        window.low() < 0
            ? unchecked(StackOperation.call(Math.class, "abs", double.class, 1).plain(1), value)
            : value;
    code.require(
        new Condition(
            Real.of((double) window.high() / DecimalReading.SHORT_DENOMINATOR),
            Relation.AT_LEAST,
            size));
    Real tolerance =
        unchecked(StackOperation.call(DecimalReading.class, "shortTolerance").plain(1), size);
    code.require(
        new Condition(
            tolerance,
            Relation.AT_LEAST,
            unchecked(StackOperation.call(DecimalReading.class, "gapToShort").plain(4), value)));
    Real whole =
        code.real(
            StackOperation.call(DecimalReading.class, "shortNumerator").plain(0),
            (double) window.low(),
            (double) window.high(),
            value);
    Word count =
        code.made(
            code.word(StackOperation.of(Opcodes.D2L).plain(3), window.low(), window.high(), whole),
            new WordOrigin.Read(whole));
    return Ratio.of(count, Word.of(DecimalReading.SHORT_DENOMINATOR), Num.ONE);
  }

  private Real unchecked(StackOperation op, Real value) {
    return code.real(op, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, value);
  }

  private LoweredValue object(Type type, Raw value) {
    if (type.is(Type.Kind.LIST)) {
      return new Items(value, Long.MIN_VALUE, Long.MAX_VALUE);
    }
    Word top = code.anyWord(StackOperation.call(BytecodeIntrinsics.class, "top"), value);
    if (type.is(Type.Kind.FRACTION)) {

      return Ratio.of(
          top,
          code.word(
              StackOperation.call(BytecodeIntrinsics.class, "bottom"), 1, Long.MAX_VALUE, value),
          Num.ONE);
    }
    return type.is(Type.Kind.BOOL) ? Condition.isSet(top) : Ratio.whole(top);
  }
}

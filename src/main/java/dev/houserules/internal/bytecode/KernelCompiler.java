package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Items;
import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Raw;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.number.Longs;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.objectweb.asm.Opcodes;

/**
 * Compiles a rule to one method of a hidden class, which is unloaded once nothing refers to it. The
 * method throws where MVEL must take the call. A rule too large for one method gives nothing.
 */
public final class KernelCompiler {
  private final CheckedRule rule;
  private final Code code;

  private KernelCompiler(CheckedRule rule, int firstFreeSlot) {
    this.rule = rule;
    code = new Code(firstFreeSlot);
  }

  /** A method of the type that the shape gives. */
  public static Optional<MethodHandle> compile(CheckedRule rule, Shape shape) {
    int[] slots = new int[shape.inputs().size()];
    int next = 2;
    for (int i = 0; i < slots.length; i++) {
      slots[i] = next;
      next += org.objectweb.asm.Type.getType(shape.inputs().get(i).type()).getSize();
    }
    KernelCompiler compiler = new KernelCompiler(rule, next);
    MethodType type = shape.methodType();
    try {
      compiler.lower(
          0,
          i -> compiler.parameter(rule.inputs().get(i), shape.inputs().get(i), slots[i]),
          shape.result());
      MethodHandles.Lookup defined =
          compiler.define(ClassEmitter.withStaticMethod(type, compiler.code));
      return Optional.of(defined.findStatic(defined.lookupClass(), ClassEmitter.METHOD, type));
    } catch (Code.TooLarge e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  public static Optional<Kernel> compile(CheckedRule rule) {
    // The slots of Kernel.run: this, the seed, the inputs.
    KernelCompiler compiler = new KernelCompiler(rule, 4);
    try {
      compiler.lower(1, i -> compiler.element(new Raw(3, Opcodes.ALOAD), i), Carrier.NUM);
      Class<?> defined = compiler.define(ClassEmitter.asKernel(compiler.code)).lookupClass();
      return Optional.of(defined.asSubclass(Kernel.class).getConstructor().newInstance());
    } catch (Code.TooLarge e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  private MethodHandles.Lookup define(byte[] bytes) throws IllegalAccessException {
    return MethodHandles.lookup()
        .defineHiddenClassWithClassData(bytes, List.copyOf(code.data()), true);
  }

  private void lower(int seedSlot, IntFunction<Lowered> input, Carrier result) {
    List<Lowered> inputs = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      inputs.add(input.apply(i));
    }
    Draws draws = new Draws(code, new Word(seedSlot, Long.MIN_VALUE, Long.MAX_VALUE));
    Lowering.Method method = new Lowering.Method(code, draws, new StepCount(code, rule.loops()));
    code.add(giveBack(new Lowering(method, rule, inputs).result(), result));
  }

  private Lowered element(Raw values, int index) {
    int slot = code.newSlot();
    code.add(
        new Instruction.Compute(
            slot,
            Opcodes.ASTORE,
            Op.call(Support.class, "element"),
            List.of(values, Word.of(index))));
    return parameter(rule.inputs().get(index), Carrier.VALUE, slot);
  }

  private Lowered parameter(RuleInput input, Carrier carrier, int slot) {
    if (carrier == Carrier.ABSENT) {
      Value fallback = input.fallback();
      return Lowering.constant(code, fallback == null ? Num.ZERO : fallback, input.type());
    }
    Lowered value =
        switch (carrier) {
          case INT -> Ratio.whole(widened(slot, Integer.MIN_VALUE, Integer.MAX_VALUE));
          case BOOL -> Test.isSet(widened(slot, 0, 1));
          case LONG -> Ratio.whole(new Word(slot, Long.MIN_VALUE, Long.MAX_VALUE));
          case DOUBLE -> decimal(new Real(slot, 0));
          default -> object(input.type(), new Raw(slot, Opcodes.ALOAD));
        };
    return new Bounds(code).require(input, value);
  }

  private Word widened(int slot, long low, long high) {
    return code.word(Op.of(Opcodes.I2L), low, high, new Raw(slot, Opcodes.ILOAD));
  }

  private Ratio decimal(Real value) {
    long largest = 1_000_000_000_000_000L;
    Word packed = code.anyWord(Op.call(Support.class, "decimal"), value);
    return new Ratio(
        code.word(Op.call(Longs.class, "decimalNumerator"), -largest, largest, packed),
        code.word(Op.call(Longs.class, "decimalDenominator"), 1, largest * 1000, packed));
  }

  private Lowered object(Type type, Raw value) {
    if (type.is(Type.Kind.LIST)) {
      return new Items(value, Long.MIN_VALUE, Long.MAX_VALUE);
    }
    Word top = code.anyWord(Op.call(Support.class, "top"), value);
    if (type.is(Type.Kind.FRACTION)) {
      return new Ratio(top, code.word(Op.call(Support.class, "bottom"), 1, Long.MAX_VALUE, value));
    }
    return type.is(Type.Kind.BOOL) ? Test.isSet(top) : Ratio.whole(top);
  }

  private Instruction giveBack(Lowered value, Carrier carrier) {
    Lowered number = value instanceof Test test ? Ratio.whole(new Merges(code).flag(test)) : value;
    if (carrier == Carrier.DOUBLE) {
      Real real = new Operations(code).toReal(number);
      Op op =
          number instanceof Real ? Op.call(Support.class, "withoutMinusZero") : Op.of(Opcodes.NOP);
      return new Instruction.Return(Opcodes.DRETURN, op, List.of(real));
    }
    if (!(number instanceof Ratio ratio)) {
      return new Instruction.Return(
          Opcodes.ARETURN, Op.call(Num.class, "approximate"), List.of((Real) number));
    }
    return switch (carrier) {
      case INT, BOOL -> {
        Word narrow = code.require(ratio.top(), Integer.MIN_VALUE, Integer.MAX_VALUE);
        yield new Instruction.Return(Opcodes.IRETURN, Op.of(Opcodes.L2I), List.of(narrow));
      }
      case LONG ->
          new Instruction.Return(Opcodes.LRETURN, Op.of(Opcodes.NOP), List.of(ratio.top()));
      default ->
          new Instruction.Return(
              Opcodes.ARETURN,
              Op.call(Num.class, "fraction"),
              List.of(ratio.top(), ratio.bottom()));
    };
  }
}

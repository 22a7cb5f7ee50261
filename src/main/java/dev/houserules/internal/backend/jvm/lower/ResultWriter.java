package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Members;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.Num;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Ends a method, with the rule's value in the Java type that the caller takes. */
public final class ResultWriter {
  /** An operation that leaves a value of a carrier's type. */
  private record Conversion(StackOperation op, List<Operand> operands) {}

  private final MethodBuilder code;

  public ResultWriter(MethodBuilder code) {
    this.code = code;
  }

  public void giveBack(LoweredValue value, CallShape shape) {
    Conversion last =
        shape.result() == JavaCarrier.MADE ? made(value, shape) : converted(value, shape.result());
    code.add(
        new Instruction.Return(
            opcode(shape.result(), Opcodes.IRETURN), last.op(), last.operands()));
  }

  private Conversion made(LoweredValue value, CallShape shape) {
    List<LoweredValue> members = value instanceof Members group ? group.values() : List.of(value);
    List<Operand> operands = new ArrayList<>();
    operands.add(new Operand.Raw(shape.slot(shape.inputs().size())));
    for (CallShape.Part part : shape.parts()) {
      List<LoweredValue> values = part.members().stream().map(members::get).toList();
      if (part.isArray()) {
        operands.add(array(values, part.carrier()));
      } else {
        Conversion one = converted(values.get(0), part.carrier());
        operands.add(code.raw(part.type(), one.op(), one.operands()));
      }
    }
    String descriptor = shape.makerType().toMethodDescriptorString();
    return new Conversion(
        new StackOperation(
            method ->
                method.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL,
                    Type.getInternalName(MethodHandle.class),
                    "invokeExact",
                    descriptor,
                    false),
            3,
            StackOperation.Effect.ERROR),
        operands);
  }

  private Operand array(List<LoweredValue> values, JavaCarrier carrier) {
    Operand array =
        code.raw(carrier.type().arrayType(), newArray(carrier, values.size()), List.of());
    for (int i = 0; i < values.size(); i++) {
      Conversion item = converted(values.get(i), carrier);
      code.add(
          new Instruction.SetItem(
              array, i, opcode(carrier, Opcodes.IASTORE), item.op(), item.operands()));
    }
    return array;
  }

  private static StackOperation newArray(JavaCarrier carrier, int length) {
    return new StackOperation(
        method -> {
          method.visitLdcInsn(length);
          switch (carrier) {
            case INT -> method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_INT);
            case LONG -> method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_LONG);
            case DOUBLE -> method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_DOUBLE);
            case BOOL -> method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_BOOLEAN);
            default ->
                method.visitTypeInsn(Opcodes.ANEWARRAY, Type.getInternalName(carrier.type()));
          }
        },
        3,
        StackOperation.Effect.BOUNDED);
  }

  private Conversion converted(LoweredValue value, JavaCarrier carrier) {
    if (value instanceof Members group) {
      return new Conversion(
          StackOperation.call(BytecodeIntrinsics.class, "group"),
          List.of(array(group.values(), JavaCarrier.NUM)));
    }
    LoweredValue number =
        value instanceof Condition test ? Ratio.whole(new BranchMerging(code).flag(test)) : value;
    if (carrier == JavaCarrier.DOUBLE) {
      StackOperation op =
          number instanceof Real
              ? StackOperation.call(BytecodeIntrinsics.class, "withoutMinusZero")
              : StackOperation.NOTHING;
      return new Conversion(op, List.of(new RatioToDouble(code).toReal(number)));
    }
    if (!(number instanceof Ratio || number instanceof Real)) {
      throw new MethodBuilder.TooLarge();
    }
    if (!(number instanceof Ratio ratio)) {
      return new Conversion(StackOperation.call(Num.class, "approximate"), List.of((Real) number));
    }
    RatioArithmetic ratios = new RatioArithmetic(code);
    Word top = ratios.top(ratio);
    return switch (carrier) {
      case INT, BOOL ->
          new Conversion(
              StackOperation.of(Opcodes.L2I),
              List.of(code.require(top, Integer.MIN_VALUE, Integer.MAX_VALUE)));
      case LONG -> new Conversion(StackOperation.NOTHING, List.of(top));
      default ->
          new Conversion(
              StackOperation.call(Num.class, "fraction"), List.of(top, ratios.bottom(ratio)));
    };
  }

  /** The form of an instruction on ints that works on the carrier's type. */
  private static int opcode(JavaCarrier carrier, int onInts) {
    return Type.getType(carrier.type()).getOpcode(onInts);
  }
}

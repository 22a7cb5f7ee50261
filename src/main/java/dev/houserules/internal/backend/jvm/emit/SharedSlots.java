package dev.houserules.internal.backend.jvm.emit;

import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.Operand;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Type;

/**
 * The type of each slot of a tier, and a place for those that several of its methods use: an item
 * of one array for the numbers, and of another for the references. Each call makes its own two.
 */
final class SharedSlots {
  private final Map<Integer, Class<?>> types = new HashMap<>();
  private final Map<Integer, List<Instruction>> firstUsers = new HashMap<>();
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final Map<Integer, Integer> references = new HashMap<>();
  private final List<Integer> parameters = new ArrayList<>();
  private boolean isSplit;

  SharedSlots(MethodType type, List<Instruction> body) {
    int slot = 0;
    for (Class<?> parameter : type.parameterList()) {
      parameters.add(slot);
      types.put(slot, parameter);
      use(slot, body);
      slot += Type.getType(parameter).getSize();
    }
    survey(body, body);
  }

  private void survey(List<Instruction> block, List<Instruction> method) {
    for (Instruction instruction : block) {
      if (instruction instanceof Instruction.Compute compute) {
        write(compute.slot(), compute.type(), method);
      } else if (instruction instanceof Instruction.Move move) {
        write(move.slot(), typeOf(move.from()), method);
      } else if (instruction instanceof Instruction.Loop loop) {
        write(loop.index().slot(), long.class, method);
      } else if (instruction instanceof Instruction.Branch branch) {
        branch.joins().forEach(join -> write(join.slot(), typeOf(join.then()), method));
      }
      isSplit |= instruction instanceof Instruction.Outlined;
      instruction
          .blocks()
          .forEach(
              inner -> survey(inner, instruction instanceof Instruction.Outlined ? inner : method));
      instruction.operands().forEach(operand -> use(operand.read(), method));
    }
  }

  private static Class<?> typeOf(Operand number) {
    return number instanceof Operand.Real ? double.class : long.class;
  }

  private void write(int slot, Class<?> type, List<Instruction> method) {
    types.put(slot, type);
    use(slot, method);
  }

  @SuppressWarnings("ReferenceEquality") // Two methods may be alike.
  private void use(int slot, List<Instruction> method) {
    if (slot != Operand.NO_SLOT && firstUsers.computeIfAbsent(slot, key -> method) != method) {
      Map<Integer, Integer> items = type(slot).isPrimitive() ? numbers : references;
      items.putIfAbsent(slot, items.size());
    }
  }

  Class<?> type(int slot) {
    return Objects.requireNonNull(types.get(slot));
  }

  /** The slot's index in its array; negative where one method has it to itself. */
  int item(int slot) {
    return numbers.getOrDefault(slot, references.getOrDefault(slot, -1));
  }

  List<Integer> parameters() {
    return parameters;
  }

  boolean isSplit() {
    return isSplit;
  }

  int numbers() {
    return numbers.size();
  }

  int references() {
    return references.size();
  }
}

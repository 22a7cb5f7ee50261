package dev.houserules.internal.backend.jvm.ir;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;

/** How a caller passes each of a rule's inputs, and takes its result. */
public record CallShape(List<JavaCarrier> inputs, JavaCarrier result) {
  /** The dice seed, then the inputs that are passed. */
  public MethodType methodType() {
    List<Class<?>> parameters = new ArrayList<>(List.of(long.class));
    inputs.stream()
        .filter(each -> each != JavaCarrier.ABSENT)
        .forEach(each -> parameters.add(each.type()));
    return MethodType.methodType(result.type(), parameters);
  }

  /** The slot of an input's parameter; past the last input, the first free one. */
  public int slot(int input) {
    return 2
        + inputs.stream().limit(input).mapToInt(each -> Type.getType(each.type()).getSize()).sum();
  }
}

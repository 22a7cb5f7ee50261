package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.tree.CheckedRule;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * How a caller passes each of a rule's inputs, and takes its result. It names no class of the
 * host's, since sets share the code that is compiled for it.
 *
 * @param items for each input that is an item of an array, its index there; one array's follow each
 *     other
 * @param parts what the maker takes, where the result is {@link JavaCarrier#MADE}
 */
public record CallShape(
    List<JavaCarrier> inputs, Map<Integer, Integer> items, JavaCarrier result, List<Part> parts) {
  /** One member of the rule's group, or an array of several, by their positions. */
  public record Part(JavaCarrier carrier, List<Integer> members, boolean isArray) {
    public Class<?> type() {
      return isArray ? carrier.type().arrayType() : carrier.type();
    }
  }

  /** The inputs come as one array of values. */
  public static CallShape ofValues(CheckedRule rule, JavaCarrier result, List<Part> parts) {
    int count = rule.inputs().size();
    return new CallShape(
        Collections.nCopies(count, JavaCarrier.VALUE),
        IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> i, i -> i)),
        result,
        parts);
  }

  /** The dice seed, then the inputs that are passed, then the maker if there is one. */
  public MethodType methodType() {
    List<Class<?>> parameters = parameters(inputs.size());
    if (result == JavaCarrier.MADE) {
      parameters.add(MethodHandle.class);
    }
    return MethodType.methodType(result.type(), parameters);
  }

  /** The type of the handle that makes the result of its parts. */
  public MethodType makerType() {
    return MethodType.methodType(Object.class, parts.stream().<Class<?>>map(Part::type).toList());
  }

  /** The slot of an input's parameter; past the last input, that of the maker. */
  public int slot(int input) {
    return parameters(input - items.getOrDefault(input, 0)).stream()
        .mapToInt(each -> Type.getType(each).getSize())
        .sum();
  }

  public int firstFreeSlot() {
    return slot(inputs.size()) + (result == JavaCarrier.MADE ? 1 : 0);
  }

  private List<Class<?>> parameters(int before) {
    List<Class<?>> parameters = new ArrayList<>(List.of(long.class));
    for (int i = 0; i < before; i++) {
      Class<?> type = inputs.get(i).type();
      if (inputs.get(i) != JavaCarrier.ABSENT && items.getOrDefault(i, 0) == 0) {
        parameters.add(items.containsKey(i) ? type.arrayType() : type);
      }
    }
    return parameters;
  }
}

package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.tree.RuleInput;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One argument that a bound method fetches and passes to an engine.
 *
 * @param position that of its input, or of the first of those that an array stands for
 * @param byChoice present where it stands for all the values of an input by choice
 */
record PassedInput(
    int position, RuleInput input, InputSource source, @Nullable ChoiceArgument byChoice) {

  /** The type that it has once fetched. */
  Class<?> type() {
    return byChoice == null ? BindingHandles.erased(source.type()) : Object.class;
  }

  String name() {
    return byChoice == null ? input.name() : input.declaredName();
  }

  /** Fetches it from a method's arguments, as the method's own code does. */
  @Nullable Object fetch(@Nullable Object[] arguments) throws Throwable {
    Object argument = arguments[source.parameter()];
    InputSource.Accessor accessor = source.accessor();
    Object value = accessor == null ? argument : accessor.handle().invoke(argument);
    return byChoice == null ? value : byChoice.read(value);
  }

  /** Adds the fetched argument to the inputs of a call by name. */
  void addTo(Map<String, @Nullable Object> named, @Nullable Object fetched) {
    if (byChoice == null || fetched == null) {
      named.put(input.name(), fetched);
    } else {
      byChoice.spread(fetched, named);
    }
  }
}

package dev.houserules.benchmarks;

import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;

/** A call's inputs as the map that each engine does best with. */
final class Variables {
  private Variables() {}

  static Map<String, Object> forHouserules(Call call) {
    Map<String, Object> inputs = new HashMap<>();
    // Interned, as the literals in a server's source are.
    flat(call).forEach((name, value) -> inputs.put(snakeCase(name).intern(), value));
    inputs.remove("dice");
    inputs.remove("skill");
    return inputs;
  }

  static Map<String, Object> forMvel(Call call) {
    Map<String, Object> variables = components(call);
    if (call instanceof Call.WeaponDamage weapon) {
      variables.put("skill", weapon.skill());
    }
    return variables;
  }

  /** Aviator computes on longs, and reads a property by reflection. */
  @SuppressWarnings("EnumOrdinal")
  static Map<String, Object> forAviator(Call call) {
    Map<String, Object> variables = flat(call);
    variables.replaceAll(
        (name, value) -> value instanceof Enum<?> constant ? constant.ordinal() : value);
    variables.replaceAll(
        (name, value) -> value instanceof Integer whole ? (Object) whole.longValue() : value);
    return variables;
  }

  /** The generator of a call with dice; any will do for the others. */
  static RandomGenerator dice(Call call) {
    return call instanceof Call.SpellDamage spell ? spell.dice() : () -> 0;
  }

  private static Map<String, Object> flat(Call call) {
    Map<String, Object> flat = new HashMap<>();
    forMvel(call)
        .forEach(
            (name, value) ->
                flat.putAll(value instanceof Record ? components(value) : Map.of(name, value)));
    if (call instanceof Call.SpellHit) {
      flat.put("targetIsPlayer", flat.remove("isPlayer"));
    }
    return flat;
  }

  private static Map<String, Object> components(Object record) {
    Map<String, Object> components = new HashMap<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        components.put(component.getName().intern(), component.getAccessor().invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(component.getName(), e);
      }
    }
    return components;
  }

  private static String snakeCase(String name) {
    StringBuilder snake = new StringBuilder();
    name.chars()
        .forEach(
            letter -> snake.append(Character.isUpperCase(letter) ? "_" : "").append((char) letter));
    return snake.toString().toLowerCase(Locale.ROOT);
  }
}

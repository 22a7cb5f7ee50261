package dev.houserules.internal.backend.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Engine;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.backend.EdgeInputs;
import dev.houserules.internal.backend.RandomRule;
import dev.houserules.internal.backend.RandomRule.Kind;
import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** Holds the code that is specialised to a method's Java types to MVEL's results and errors. */
class BoundTiersTest {
  private static final int RULES = Integer.getInteger("engines.rules", 50);
  private static final int CALLS = Integer.getInteger("tiers.calls", 25);
  private static final Path FOLDER = Path.of("target", "random-tiers");

  interface Whole {
    int f(RandomGenerator dice, int a, int b, int n, int x, boolean t, int[] levels);

    long f(RandomGenerator dice, int a, int b, int n, double x, boolean t, int[] levels);

    long f(RandomGenerator dice, long a, int b, int n, long x, boolean t, int[] levels);
  }

  interface Decimal {
    double f(RandomGenerator dice, int a, int b, int n, int x, boolean t, int[] levels);

    double f(RandomGenerator dice, int a, int b, int n, double x, boolean t, int[] levels);

    double f(RandomGenerator dice, long a, int b, int n, long x, boolean t, int[] levels);
  }

  interface Bool {
    boolean f(RandomGenerator dice, int a, int b, int n, int x, boolean t, int[] levels);

    boolean f(RandomGenerator dice, int a, int b, int n, double x, boolean t, int[] levels);

    boolean f(RandomGenerator dice, long a, int b, int n, long x, boolean t, int[] levels);
  }

  /** A rule that fails is left in the folder. */
  @Test
  void boundMethodsAgreeWithMvelOnBothSidesOfEveryGuard() throws ReflectiveOperationException {
    Random random = new Random(20261226);
    int withQuickTier = 0;
    for (int i = 0; i < RULES; i++) {
      agreeOn(RandomRule.withGameSizedNumbers(random), random);
      CallableRule rule = Sets.loader(FOLDER).load("test").rule("f");
      Optional<MethodHandle> kernel = rule.compiled().kernel(shape(rule, JavaCarrier.INT));
      withQuickTier += kernel.filter(BoundTiersTest::hasQuickTier).isPresent() ? 1 : 0;
    }
    assertThat(withQuickTier).isGreaterThan(RULES / 4);
  }

  private static void agreeOn(RandomRule rule, Random random) throws ReflectiveOperationException {
    Long[] least = {least(random), least(random), least(random)};
    String inputs =
        "a: {type: int%s}, b: {type: int%s}, n: int, x: {type: decimal%s},"
            .formatted(range(least[0], random), range(least[1], random), range(least[2], random));
    RuleSet set =
        Sets.of(FOLDER, rule.toString().replace("a: int, b: int, n: int, x: decimal,", inputs));
    Class<?> type =
        rule.kind() == Kind.WHOLE
            ? Whole.class
            : rule.kind() == Kind.BOOL ? Bool.class : Decimal.class;
    Method[] methods = type.getMethods();
    Arrays.sort(methods, Comparator.comparing(Method::toString));
    for (Method method : methods) {
      Class<?>[] types = method.getParameterTypes();
      for (int i = 0; i < CALLS; i++) {
        EdgeInputs edges = new EdgeInputs(random);
        long seed = random.nextLong();
        Object[] arguments = {
          (RandomGenerator) () -> seed,
          number(types[1], edges, least[0]),
          number(types[2], edges, least[1]),
          random.nextInt(6) - 1,
          number(types[4], edges, least[2]),
          random.nextBoolean(),
          random.ints(random.nextInt(4), -3, 9).toArray()
        };
        assertThat(outcome(set.bind(type), method, arguments))
            .as("%s with %s on %s, seed %d", method, inputs, Arrays.deepToString(arguments), seed)
            .isEqualTo(outcome(set.on(Engine.MVEL).bind(type), method, arguments));
      }
    }
  }

  /** The code may give a call up, but whatever it answers must be MVEL's answer. */
  @Test
  void everyShippedRuleAgreesWithMvelOnBothSidesOfEveryGuard() throws Throwable {
    SetLoader loader = Sets.SHIPPED_LOADER;
    Random random = new Random(1);
    int answered = 0;
    for (String set : loader.folder().setNames()) {
      for (CallableRule named : Sets.notAsInAParent(loader, set)) {
        CallableRule rule = named.whole();
        for (JavaCarrier wholes : List.of(JavaCarrier.INT, JavaCarrier.LONG)) {
          for (int i = 0; i < CALLS; i++) {
            answered += agrees(rule, shape(rule, wholes), random) ? 1 : 0;
          }
        }
      }
    }
    assertThat(answered).isGreaterThan(100 * CALLS);
  }

  private static boolean agrees(CallableRule rule, CallShape shape, Random random)
      throws Throwable {
    EdgeInputs edges = new EdgeInputs(random);
    long seed = random.nextLong();
    List<Object> arguments = new ArrayList<>(List.of(seed));
    Map<String, Object> given = new HashMap<>();
    for (int i = 0; i < shape.inputs().size(); i++) {
      RuleInput input = rule.checked().inputs().get(i);
      JavaCarrier carrier = shape.inputs().get(i);
      Object value = value(rule, input, carrier, edges, random);
      Integer item = shape.items().get(i);
      if (item == null) {
        arguments.add(value);
      } else {
        if (item == 0) {
          arguments.add(Array.newInstance(carrier.type(), input.width()));
        }
        Array.set(arguments.get(arguments.size() - 1), item, value);
      }
      given.put(input.name(), carrier == JavaCarrier.POSITION ? Num.of((Integer) value) : value);
    }
    if (shape.result() == JavaCarrier.MADE) {
      arguments.add(
          MethodHandles.identity(Object[].class)
              .asCollector(Object[].class, shape.parts().size())
              .asType(shape.makerType()));
    }
    MethodHandle kernel = rule.compiled().kernel(shape).orElseThrow();
    Object answer;
    try {
      answer = kernel.invokeWithArguments(arguments);
    } catch (RuntimeException handedOver) {
      assertThat(handedOver.getMessage()).containsAnyOf("MVEL", "overflow", "Overflow", "by zero");
      return false;
    }
    Value expected = rule.value(rule.inputs(given), seed, EngineChoice.MVEL);
    assertThat(answer)
        .as("%s on %s, seed %d", rule.checked().name(), given, seed)
        .isEqualTo(
            expected instanceof NumList group
                ? shape.parts().stream()
                    .map(part -> carried(part.carrier(), group.items().get(part.members().get(0))))
                    .toArray()
                : carried(shape.result(), (Num) expected));
    return true;
  }

  private static Object value(
      CallableRule rule, RuleInput input, JavaCarrier carrier, EdgeInputs edges, Random random) {
    Long least = input.range().low() == null ? null : input.range().low().ceil().numerator();
    // With every item of an array on an edge, one would always be out of range.
    boolean isSmall =
        input.per() == null
            ? rule.checked().loops() && carrier != JavaCarrier.DOUBLE
            : random.nextInt(2 * input.width()) > 0;
    return switch (carrier) {
      case BOOL -> random.nextBoolean();
      case POSITION -> random.nextInt(input.type().values().values().size());
      case LIST -> random.ints(random.nextInt(4), 0, 200).toArray();
      // A repeat of a million rounds takes MVEL too long.
      default -> isSmall ? (Object) random.nextInt(30) : number(carrier.type(), edges, least);
    };
  }

  private static Object carried(JavaCarrier carrier, Num value) {
    return switch (carrier) {
      case BOOL -> (Object) value.isTrue();
      case LONG -> (Object) value.toBigInteger().longValueExact();
      default -> (Object) value.toDouble();
    };
  }

  /** Inputs by choice come in arrays, and several results go one by one to a maker. */
  private static CallShape shape(CallableRule rule, JavaCarrier wholes) {
    List<RuleInput> inputs = rule.checked().inputs();
    Map<Integer, Integer> items = new HashMap<>();
    for (int i = 0; i < inputs.size(); i += inputs.get(i).width()) {
      for (int item = 0; inputs.get(i).per() != null && item < inputs.get(i).width(); item++) {
        items.put(i + item, item);
      }
    }
    Type result = rule.checked().type();
    List<CallShape.Part> parts = new ArrayList<>();
    for (Type.Member member : result.members()) {
      parts.add(
          new CallShape.Part(
              carrier(member.type(), JavaCarrier.LONG), List.of(parts.size()), false));
    }
    return new CallShape(
        inputs.stream().map(input -> carrier(input.type(), wholes)).toList(),
        items,
        carrier(result, JavaCarrier.LONG),
        parts);
  }

  private static JavaCarrier carrier(Type type, JavaCarrier wholes) {
    return switch (type.kind()) {
      case WHOLE -> wholes;
      case BOOL -> JavaCarrier.BOOL;
      case CHOICE -> JavaCarrier.POSITION;
      case LIST -> JavaCarrier.LIST;
      case GROUP -> JavaCarrier.MADE;
      default -> JavaCarrier.DOUBLE;
    };
  }

  private static boolean hasQuickTier(MethodHandle kernel) {
    return MethodHandles.reflectAs(Method.class, kernel)
            .getDeclaringClass()
            .getDeclaredMethods()
            .length
        > 1;
  }

  private static Long least(Random random) {
    return random.nextBoolean() ? null : List.of(0L, 0L, 1L, -100L).get(random.nextInt(4));
  }

  private static String range(Long least, Random random) {
    return (least == null ? "" : ", min: " + least) + (random.nextInt(8) == 0 ? ", max: 3000" : "");
  }

  private static Object number(Class<?> type, EdgeInputs edges, Long least) {
    if (type == int.class) {
      return edges.nextInt(least);
    }
    return type == long.class ? (Object) edges.nextLong(least) : (Object) edges.nextDouble(least);
  }

  private static Object outcome(Object bound, Method method, Object[] arguments)
      throws IllegalAccessException {
    try {
      return method.invoke(bound, arguments);
    } catch (InvocationTargetException e) {
      assertThat(e.getCause()).isInstanceOf(RuleException.class);
      return e.getCause().getMessage();
    }
  }
}

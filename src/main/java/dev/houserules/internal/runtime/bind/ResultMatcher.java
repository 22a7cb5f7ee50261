package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches a method's return type, or the components of its record, to a rule's results. */
final class ResultMatcher {
  /** A component of this name, or of the rule's, takes the formula. */
  private static final String FORMULA = "value";

  private final CallableRule named;
  private final CallableRule owner;
  private final BindingHost host;
  private final BiConsumer<String, String> errors;
  private final List<Type.Member> members;

  /** With the positions that their members have among all of the owner's. */
  private final List<CallShape.Part> parts = new ArrayList<>();

  /** For each part, from its type to the one that the host declares. */
  private final List<MethodHandle> conversions = new ArrayList<>();

  /** Each mistake goes to the consumer as a message and a fix. */
  ResultMatcher(CallableRule named, BindingHost host, BiConsumer<String, String> errors) {
    this.named = named;
    this.host = host;
    this.errors = errors;
    owner = named.owner();
    Type whole = owner.definition().whole().type();
    members =
        whole.is(Type.Kind.GROUP) ? whole.members() : List.of(new Type.Member("", whole, null));
  }

  /** After a mistake, what it gives serves only to check the inputs. */
  BoundResult match(Method method) {
    Class<?> type = method.getReturnType();
    String result =
        named.checked().name().substring(owner.checked().name().length()).replaceFirst("^\\.", "");
    boolean isGroup = named.checked().type().is(Type.Kind.GROUP);
    MethodHandle maker = null;
    if (type.isRecord()) {
      maker = record(type, isGroup || result.isEmpty() ? names(result) : Map.of(FORMULA, result));
    } else if (!isGroup) {
      JavaTypes.checkResult(type, named.checked().name(), named.checked().type(), errors);
    } else if (result.isEmpty()) {
      List<String> results = results(names(result));
      errors.accept(
          "it returns "
              + type.getSimpleName()
              + ", but rule '"
              + owner.checked().name()
              + "' has several results: "
              + NameMatching.list(results),
          "return a record with components of those names, or name one, as in @Rule(\""
              + owner.checked().name()
              + "."
              + results.get(0)
              + "\")");
    } else if (add("it returns ", type, method.getGenericReturnType(), result)) {
      maker = conversions.get(0);
    }
    return maker == null
        ? new BoundResult(named, JavaTypes.resultCarrier(type), List.of(), null, List.of())
        : made(maker);
  }

  /** What a component may be called, and the result that it then takes. */
  private Map<String, String> names(String within) {
    String prefix = within.isEmpty() ? "" : within + ".";
    Map<String, String> names = new LinkedHashMap<>();
    for (Type.Member member : members) {
      if (!member.name().isEmpty() && member.name().startsWith(prefix)) {
        String rest = member.name().substring(prefix.length());
        String first = rest.split("\\.", 2)[0];
        names.put(first, prefix + first);
        names.put(rest, member.name());
      }
    }
    if (within.isEmpty() && members.get(0).name().isEmpty()) {
      names.putIfAbsent(FORMULA, "");
      names.putIfAbsent(owner.checked().name(), "");
    }
    return names;
  }

  private static List<String> results(Map<String, String> names) {
    return names.keySet().stream().filter(name -> !name.contains(".")).toList();
  }

  private @Nullable MethodHandle record(Class<?> type, Map<String, String> names) {
    RecordComponent[] components = type.getRecordComponents();
    if (components.length == 0 || components.length > MethodBinder.MOST_ARGUMENTS) {
      errors.accept(
          type.getSimpleName() + " has " + components.length + " components",
          "give it from 1 to " + MethodBinder.MOST_ARGUMENTS + ", each named like a result");
      return null;
    }
    boolean fits = true;
    for (RecordComponent component : components) {
      String name = host.givenName(component.getAccessor()).orElse(component.getName());
      String label = type.getSimpleName() + "." + component.getName();
      String result = JavaNames.match(name, names.keySet()).map(names::get).orElse(null);
      if (result == null) {
        String wanted = JavaNames.snakeCase(name);
        errors.accept(
            "rule '" + named.checked().name() + "' has no result '" + wanted + "' for " + label,
            NameMatching.suggest(wanted, results(names), "results")
                + (names.containsValue("")
                    ? "; a component named " + FORMULA + " takes the formula"
                    : ""));
      }
      fits &=
          result != null
              && add(label + " is a ", component.getType(), component.getGenericType(), result);
    }
    try {
      Constructor<?> canonical =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      canonical.trySetAccessible();
      MethodHandle constructor = MethodHandles.lookup().unreflectConstructor(canonical);
      return fits
          ? MethodHandles.filterArguments(constructor, 0, conversions.toArray(new MethodHandle[0]))
          : null;
    } catch (ReflectiveOperationException e) {
      errors.accept(
          type.getSimpleName() + " cannot be made from outside its module",
          "open its package to houserules");
      return null;
    }
  }

  /** Says whether the declared type can hold the result, which is one value or one by choice. */
  private boolean add(
      String subject, Class<?> type, java.lang.reflect.Type generic, String result) {
    List<Integer> positions = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      String name = members.get(i).name();
      if (name.equals(result) || name.startsWith(result + ".")) {
        positions.add(i);
      }
    }
    Type.Member first = members.get(positions.get(0));
    Choice per = first.name().equals(result) ? null : first.per();
    Class<?> key = GenericTypes.argument(generic, Map.class, 0);
    boolean isMap = type == Map.class && (key == String.class || key.isEnum());
    Class<?> item =
        per == null
            ? type
            : isMap
                ? GenericTypes.argument(generic, Map.class, 1)
                : type.isArray() && type.getComponentType().isPrimitive()
                    ? type.getComponentType()
                    : void.class;
    Type widest =
        positions.stream().map(i -> members.get(i).type()).reduce(first.type(), Type::wider);
    if (!JavaTypes.canReturn(item, widest)) {
      errors.accept(
          subject
              + GenericTypes.name(generic)
              + ", but '"
              + owner.checked().name()
              + (result.isEmpty() ? "" : "." + result)
              + "' is "
              + widest.described()
              + (per == null ? "" : " for each " + per.name()),
          "declare it as "
              + (per == null
                  ? JavaTypes.returned(widest)
                  : JavaTypes.byChoice(widest, per)
                      + (widest.is(Type.Kind.WHOLE) || widest.is(Type.Kind.BOOL)
                          ? ""
                          : "; or round the result and give it 'returns: int'")));
      return false;
    }
    CallShape.Part part = new CallShape.Part(JavaTypes.resultCarrier(item), positions, per != null);
    MethodHandle conversion =
        per != null && isMap
            ? BindingHandles.toMap(keys(key, per))
            : part.carrier() == JavaCarrier.NUM
                ? BindingHandles.TO_BIG_INTEGER
                : MethodHandles.identity(part.type());
    parts.add(part);
    conversions.add(conversion.asType(MethodType.methodType(type, part.type())));
    return true;
  }

  private List<?> keys(Class<?> type, Choice choice) {
    if (!type.isEnum()) {
      return choice.values();
    }
    List<@Nullable Object> keys = JavaTypes.constants(type, choice, errors);
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i) == null) {
        errors.accept(
            type.getSimpleName()
                + " has no constant for "
                + choice.values().get(i)
                + ", so a Map would lose its result",
            "add one, or give the Map String keys");
      }
    }
    return keys;
  }

  private BoundResult made(MethodHandle maker) {
    CallableRule rule =
        owner.keeping(
            parts.stream().flatMap(part -> part.members().stream()).collect(Collectors.toSet()));
    Type type = rule.checked().type();
    List<String> kept = type.is(Type.Kind.GROUP) ? type.memberNames() : List.of("");
    return new BoundResult(
        rule,
        JavaCarrier.MADE,
        parts.stream()
            .map(
                part ->
                    new CallShape.Part(
                        part.carrier(),
                        part.members().stream()
                            .map(i -> kept.indexOf(members.get(i).name()))
                            .toList(),
                        part.isArray()))
            .toList(),
        maker.asType(maker.type().changeReturnType(Object.class)),
        kept.stream().map(name -> name.isEmpty() ? owner : owner.result(name)).toList());
  }
}

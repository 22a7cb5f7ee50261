package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The start of a rule's PHP method: reads its parameters, and returns its result if it can. */
public final class NativePhpMethod {
  /** A float with more decimals, or a larger one, is read by the runtime. */
  private static final String SHORT_DECIMAL =
      "for (%3$s = 1; (%2$s = (int) (%1$s * %3$s + (%1$s < 0 ? -0.5 : 0.5))) / %3$s != %1$s; %3$s *= 10)";

  private final PhpStatements code;

  private NativePhpMethod(String prefix) {
    code = new PhpStatements(prefix);
  }

  /**
   * Statements that return, or jump to the label {@code exact}. None where they would be too many.
   *
   * @param parameters the variable of each declared input
   * @param seed the variable of the dice's seed
   */
  public static List<String> statements(CheckedRule rule, List<String> parameters, String seed) {
    String prefix = "_";
    while (String.join("", parameters).contains("$" + prefix)) {
      prefix += "_";
    }
    try {
      return new NativePhpMethod(prefix).written(rule, parameters, seed);
    } catch (PhpStatements.TooLong tooLong) {
      return List.of();
    }
  }

  /** An input's value, as a caller would pass it. */
  public static String argument(Type type, @Nullable Value value) {
    if (value instanceof NumList list) {
      return list.items().stream().map(item -> argument(Type.WHOLE, item)).toList().toString();
    }
    if (!(value instanceof Num number)) {
      return "null";
    }
    String text = type.typed(number);
    boolean isLiteral =
        type.isNumber()
            ? (number.isLong() && PhpStatements.isNative(number))
                || text.matches("-?\\d{1,9}\\.\\d{1,6}")
            : type.is(Type.Kind.BOOL);
    return isLiteral ? text : ScriptDialect.PHP.data(text);
  }

  private List<String> written(CheckedRule rule, List<String> parameters, String seed) {
    PhpWord dice = code.variable();
    if (rule.rollsDice()) {
      code.leaveIf("!\\is_int(%s ??= Dice::anySeed())", seed);
      code.add("%s = new Dice(%s);", dice, seed);
    }
    List<PhpValue> inputs = new ArrayList<>();
    List<DeclaredInput> declared = DeclaredInput.of(rule);
    for (int i = 0; i < declared.size(); i++) {
      for (PhpWord given : spread(declared.get(i), PhpWord.sure(parameters.get(i)))) {
        inputs.add(read(declared.get(i).first().type(), given));
      }
    }
    PhpBuiltins builtins = new PhpBuiltins(code, dice);
    PhpLoops loops = new PhpLoops(code, builtins, rule.loops() ? code.stored("0") : dice);
    PhpValue value = new PhpLowering(rule, inputs, code, builtins, loops).value(rule.formula());
    Type type = rule.type();
    code.add("return %s;", type.is(Type.Kind.GROUP) ? results(type, value) : result(type, value));
    return code.text();
  }

  /** One variable for each value of an input by choice, where they are given by name. */
  private List<PhpWord> spread(DeclaredInput input, PhpWord parameter) {
    Choice per = input.first().per();
    if (per == null) {
      return List.of(parameter);
    }
    List<String> defaults = new ArrayList<>();
    for (RuleInput each : input.values()) {
      String name = ScriptDialect.PHP.data(per.values().get(defaults.size()));
      defaults.add(name + " => " + argument(each.type(), each.fallback()));
    }
    code.leaveIf("!\\is_array(%s)", parameter);
    PhpWord all = code.stored("\\array_replace(%s, %s)", defaults, parameter);
    code.leaveIf("\\count(%s) !== %s", all, defaults.size());
    List<PhpWord> values = per.values().stream().map(name -> code.variable()).toList();
    code.add("%s = \\array_values(%s);", values, all);
    return values;
  }

  private PhpValue read(Type type, PhpWord given) {
    if (type.is(Type.Kind.CHOICE)) {
      Map<String, Integer> positions = new LinkedHashMap<>();
      type.values().values().forEach(name -> positions.put(name, positions.size()));
      code.leaveIf("!\\is_string(%s)", given);
      PhpWord position = code.stored("%s[%s] ?? -1", ScriptDialect.PHP.data(positions), given);
      code.leaveIf("%s < 0", position);
      return new PhpValue(position.natural(true));
    }
    if (!type.is(Type.Kind.FRACTION)) {
      code.leaveIf("!\\is_%s(%s)", type.is(Type.Kind.LIST) ? "array" : type.declared(), given);
      return new PhpValue(given);
    }
    PhpWord top = code.variable();
    PhpWord bottom = code.variable().natural(true);
    code.add("if (\\is_int(%1$s)) { %2$s = %1$s; %3$s = 1; }", given, top, bottom);
    code.add("elseif (!(\\is_float(%1$s) && %1$s < 1e9 && %1$s > -1e9)) goto exact;", given);
    code.add("else " + SHORT_DECIMAL + " if (%3$s === 1000000) goto exact;", given, top, bottom);
    return new PhpValue(top, bottom);
  }

  /** Adding 0 turns -0 into 0. */
  private String result(Type type, PhpValue value) {
    return type.is(Type.Kind.APPROXIMATE)
        ? code.tested(value.top()) + " + 0.0"
        : new PhpRatios(code).quotient(value).code();
  }

  private String results(Type group, PhpValue value) {
    Map<String, List<Integer>> byResult =
        IntStream.range(0, group.members().size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> group.members().get(i).name().split("\\.", 2)[0],
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<String> results = new ArrayList<>();
    byResult.forEach(
        (name, positions) -> {
          List<String> values = new ArrayList<>();
          for (int i : positions) {
            Type.Member member = group.members().get(i);
            String key = member.name().substring(member.name().indexOf('.') + 1);
            values.add(
                ScriptDialect.PHP.data(key) + " => " + result(member.type(), value.member(i)));
          }
          boolean byChoice = group.members().get(positions.get(0)).per() != null;
          results.add(byChoice ? ScriptDialect.PHP.data(name) + " => " + values : values.get(0));
        });
    return results.toString();
  }
}

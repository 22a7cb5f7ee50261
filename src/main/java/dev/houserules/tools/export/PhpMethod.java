package dev.houserules.tools.export;

import static dev.houserules.internal.backend.script.ScriptDialect.PHP;

import dev.houserules.internal.backend.script.php.NativePhpMethod;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A rule's method in PHP.
 *
 * @param shape what must be the same in a method that overrides it
 * @param entry its line in the class's RULES
 */
record PhpMethod(String shape, String entry, String code) {
  private static final String OWN_METHODS = "evaluate|forkey|__.*";
  private static final String OWN_VARIABLES =
      "this|GLOBALS|_(GET|POST|COOKIE|FILES|SERVER|ENV|REQUEST|SESSION)|http_response_header";

  static List<PhpMethod> all(LoadedSet set, String language) {
    // PHP does not tell methods apart by their capitals.
    List<String> taken =
        new ArrayList<>(set.rules().keySet().stream().map(PhpMethod::lower).toList());
    List<PhpMethod> methods = new ArrayList<>();
    set.rules()
        .forEach(
            (name, rule) -> {
              String method = name;
              if (lower(name).matches(OWN_METHODS)
                  || Collections.frequency(taken, lower(name)) > 1) {
                method = free("rule_" + name, each -> taken.contains(lower(each)));
                taken.add(lower(method));
              }
              methods.add(of(set, rule.definition(), method, language));
            });
    return methods;
  }

  private static PhpMethod of(LoadedSet set, RuleDefinition text, String method, String language) {
    CheckedRule rule = text.checked();
    List<DeclaredInput> inputs = DeclaredInput.of(rule);
    List<String> names = inputs.stream().map(DeclaredInput::name).toList();
    List<String> comment = new ArrayList<>(List.of(DocComment.ofRule(text, language), ""));
    List<String> variables = new ArrayList<>();
    List<String> parameters = new ArrayList<>();
    List<String> defaults = new ArrayList<>();
    List<String> given = new ArrayList<>();
    int required = 0;
    for (DeclaredInput input : inputs) {
      String name = input.name();
      String variable = "$" + (name.matches(OWN_VARIABLES) ? free(name, names::contains) : name);
      String fallback = fallback(input);
      // PHP wants a default for every parameter after one that has a default.
      boolean isRequired = fallback.equals("null") && required == variables.size();
      required += isRequired ? 1 : 0;
      variables.add(variable);
      parameters.add(isRequired ? variable : variable + " = " + fallback);
      defaults.add(PHP.data(name) + " => " + fallback);
      given.add(PHP.data(name) + " => " + variable);
      comment.add(
          "@param %s %s %s"
              .formatted(
                  taken(input.first()), variable, DocComment.ofInput(set, text, input, language)));
    }
    String seed = rule.rollsDice() ? "$" + free("seed", names::contains) : "null";
    if (rule.rollsDice()) {
      parameters.add(seed + " = null");
      comment.add("@param int|string|null " + seed + " The same seed gives the same dice.");
    }
    comment.add("@return " + given(rule.type()));
    List<String> body = new ArrayList<>(NativePhpMethod.statements(rule, variables, seed));
    body.add(
        "exact: return Call::answer($this, %s, %s, %s);"
            .formatted(PHP.data(rule.name()), given, seed));
    return new PhpMethod(
        "%s %s %s %s".formatted(rule.name(), method, required, parameters.size()),
        "%s => ['fingerprint' => %s, 'method' => %s, 'inputs' => %s],"
            .formatted(
                PHP.data(rule.name()),
                PHP.data(text.whole().fingerprint()),
                PHP.data(method),
                defaults),
        "/**\n%s */\npublic function %s(%s)\n{\n%s}"
            .formatted(
                DocComment.lines(comment),
                method,
                String.join(", ", parameters),
                String.join("\n", body).indent(2)));
  }

  private static String fallback(DeclaredInput input) {
    RuleInput first = input.first();
    if (first.per() == null) {
      return NativePhpMethod.argument(first.type(), first.fallback());
    }
    return input.defaults().size() == input.values().size() ? "[]" : "null";
  }

  private static String taken(RuleInput input) {
    String type =
        switch (input.type().kind()) {
          case BOOL -> "bool";
          case CHOICE ->
              input.type().values().values().stream()
                  .map(PHP::data)
                  .collect(Collectors.joining("|"));
          case LIST -> "array<int|string>";
          case WHOLE -> "int|string";
          default -> "int|float|string";
        };
    return input.per() == null ? type : "array<" + type + ">";
  }

  private static String given(Type type) {
    return switch (type.kind()) {
      case BOOL -> "bool";
      case WHOLE -> "int|string A string of digits past 64 bits.";
      case APPROXIMATE -> "float";
      case GROUP ->
          type.memberNames().stream()
              .map(name -> name.split("\\.", 2)[0])
              .distinct()
              .collect(Collectors.joining(", ", "array<string, mixed> Its keys are ", "."));
      default -> "int|float|string An int where it is whole, and a string of digits past 64 bits.";
    };
  }

  private static String free(String name, Predicate<String> isTaken) {
    return isTaken.test(name) ? free(name + "_", isTaken) : name;
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}

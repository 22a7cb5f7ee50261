package dev.houserules.tools.export;

import static dev.houserules.internal.backend.script.ScriptDialect.PHP;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.tools.resources.JarResources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets as one PHP file. Its namespace is a hash of its code, so that any number of exports, of any
 * version, can be loaded together and more than once.
 */
final class PhpExport {
  private static final List<String> RUNTIME =
      List.of(
          "Fault",
          "Whole",
          "Floats",
          "Edges",
          "Dice",
          "Num",
          "Group",
          "Step",
          "Rule",
          "functions",
          "Run",
          "Inputs",
          "Call",
          "RuleSet");

  private PhpExport() {}

  static String code(ExportedSets sets, String language) {
    requireOneOrder(sets.chosen());
    boolean chooses = sets.chosen().size() > 1;
    List<LoadedSet> all = sets.sets();
    List<PhpMethod> main = PhpMethod.all(all.get(0), language);
    String declarations =
        Stream.of(
                RUNTIME.stream().map(PhpExport::source),
                Stream.ofNullable(chooses ? source("Schedule") : null),
                IntStream.range(0, all.size())
                    .mapToObj(
                        i ->
                            setClass(
                                sets,
                                i,
                                i == 0 ? main : PhpMethod.all(all.get(i), language),
                                main)),
                Stream.of(
                    "Fault::$messages = " + PHP.data(ExportedSets.messages()) + ";\n",
                    sets.definitions(PHP)))
            .flatMap(part -> part)
            .collect(Collectors.joining("\n"));
    String rules =
        chooses
            ? "new Schedule(%s, %s)"
                .formatted(
                    PHP.data(sets.schedule()),
                    IntStream.range(0, all.size()).mapToObj(i -> "new Set" + i + "()").toList())
            : "new Set0()";
    return JarResources.text(PhpExport.class, "php-file.txt")
        .formatted(source("RuleException"), Sha256.hex(declarations), declarations, rules);
  }

  /** A call by position must mean the same, whichever set answers it. */
  private static void requireOneOrder(List<LoadedSet> sets) {
    Map<String, List<String>> longest = new HashMap<>();
    for (LoadedSet set : sets) {
      set.rules()
          .forEach(
              (name, rule) -> {
                List<String> own =
                    new ArrayList<>(
                        DeclaredInput.of(rule.checked()).stream()
                            .map(DeclaredInput::name)
                            .toList());
                if (rule.checked().rollsDice()) {
                  own.add("the dice's seed");
                }
                List<String> other = longest.getOrDefault(name, own);
                int shared = Math.min(own.size(), other.size());
                if (!own.subList(0, shared).equals(other.subList(0, shared))) {
                  throw Refusal.ofRules(
                      Problem.error(
                          rule.definition().text().position(),
                          "in PHP, rule '%s' would take %s in %s, and %s in another set of the config"
                              .formatted(name, own, set.name(), other),
                          "give it the same inputs, in the same order, in both sets"));
                }
                longest.put(name, own.size() > other.size() ? own : other);
              });
    }
  }

  private static String source(String name) {
    return JarResources.text(PhpExport.class, name + ".php").split("\nnamespace .*;\n\n", 2)[1];
  }

  /** Where PHP allows, a set extends the main one, and has only the methods that differ. */
  private static String setClass(
      ExportedSets sets, int position, List<PhpMethod> methods, List<PhpMethod> main) {
    LoadedSet set = sets.sets().get(position);
    boolean extendsMain = position > 0 && shapes(methods).equals(shapes(main));
    List<PhpMethod> own =
        methods.stream().filter(method -> !extendsMain || !main.contains(method)).toList();
    Integer fallback = sets.fallback(position);
    return """
    class Set%s extends %s
    {
        public const NAME = %s;
        public const FINGERPRINT = %s;
        public const FALLBACK = %s;
        public const RULES = [
    %s    ] + parent::RULES;
    %s}
    """
        .formatted(
            position,
            extendsMain ? "Set0" : "RuleSet",
            PHP.data(set.name()),
            PHP.data(set.fingerprint()),
            fallback == null ? "null" : "Set" + fallback + "::class",
            own.stream().map(method -> method.entry().indent(8)).collect(Collectors.joining()),
            own.stream()
                .map(method -> "\n" + method.code().indent(4))
                .collect(Collectors.joining()));
  }

  private static List<String> shapes(List<PhpMethod> methods) {
    return methods.stream().map(PhpMethod::shape).toList();
  }
}

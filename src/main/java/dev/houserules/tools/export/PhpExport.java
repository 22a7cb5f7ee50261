package dev.houserules.tools.export;

import static dev.houserules.internal.backend.script.ScriptDialect.PHP;

import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.resources.JarResources;
import java.util.List;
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
    List<LoadedSet> all = sets.sets();
    List<PhpMethod> main = PhpMethod.all(all.get(0), language);
    String declarations =
        Stream.of(
                RUNTIME.stream().map(PhpExport::source),
                Stream.ofNullable(sets.chooses() ? source("Schedule") : null),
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
        sets.chooses()
            ? "new Schedule(%s, %s)"
                .formatted(
                    PHP.data(sets.schedule()),
                    IntStream.range(0, all.size()).mapToObj(i -> "new Set" + i + "()").toList())
            : "new Set0()";
    return JarResources.text(PhpExport.class, "php-file.txt")
        .formatted(source("RuleException"), Sha256.hex(declarations), declarations, rules);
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

package dev.houserules.tools.export;

import static dev.houserules.internal.backend.script.ScriptDialect.JAVASCRIPT;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.site.PlayersSite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets as an ES module on the site's runtime, with its types in JSDoc. */
final class JavaScriptExport {
  private JavaScriptExport() {}

  static String code(ExportedSets sets, String language) {
    String runtime =
        Stream.concat(
                PlayersSite.CALLING_PARTS.stream()
                    .map(part -> JarResources.text(PlayersSite.class, part)),
                Stream.of("reading.js", "calling.js", "schedule.js")
                    .map(part -> JarResources.text(JavaScriptExport.class, part)))
            .collect(Collectors.joining("\n"));
    return JarResources.text(JavaScriptExport.class, "module.txt")
        .formatted(
            runtime,
            sets.definitions(JAVASCRIPT),
            JAVASCRIPT.data(ExportedSets.messages()),
            JAVASCRIPT.data(
                IntStream.range(0, sets.sets().size()).mapToObj(i -> set(sets, i)).toList()),
            JAVASCRIPT.data(sets.schedule()),
            DocComment.lines(types(sets.main(), language)));
  }

  private static Map<String, @Nullable Object> set(ExportedSets sets, int position) {
    LoadedSet set = sets.sets().get(position);
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("name", set.name());
    data.put("fingerprint", set.fingerprint());
    data.put(
        "rules",
        set.rules().values().stream()
            .map(rule -> rule.definition().whole().fingerprint())
            .toList());
    data.put("fallback", sets.fallback(position));
    return data;
  }

  /** A typedef of each rule's inputs, and then one of all that can be called. */
  private static List<String> types(LoadedSet set, String language) {
    List<String> lines = new ArrayList<>();
    List<String> calls = new ArrayList<>(List.of("@typedef {{"));
    set.rules()
        .forEach(
            (name, callable) -> {
              RuleDefinition rule = callable.definition();
              String inputs = "Inputs_" + name;
              lines.add("@typedef {object} " + inputs + " " + DocComment.ofRule(rule, language));
              for (DeclaredInput input : DeclaredInput.of(rule.checked())) {
                boolean isOptional = input.defaults().size() == input.values().size();
                lines.add(
                    "@property {%s} %s %s"
                        .formatted(
                            taken(input.first()),
                            isOptional ? "[" + input.name() + "]" : input.name(),
                            DocComment.ofInput(set, rule, input, language)));
              }
              lines.add("");
              Map<String, String> results = new LinkedHashMap<>();
              results.put(name, given(rule.checked().type()));
              for (Type.Member member : rule.whole().type().members()) {
                if (!member.name().isEmpty()) {
                  results.put(name + "." + declared(member), whole(member));
                  results.put(name + "." + member.name(), given(member.type()));
                }
              }
              results.forEach(
                  (called, result) ->
                      calls.add(
                          "%s: { inputs: %s, result: %s },"
                              .formatted(JAVASCRIPT.data(called), inputs, result)));
            });
    lines.addAll(calls);
    lines.add("}} Rules");
    return lines;
  }

  private static String taken(RuleInput input) {
    String type =
        switch (input.type().kind()) {
          case BOOL -> "boolean";
          case CHOICE -> union(input.type().values().values());
          case LIST -> "Quantity[]";
          default -> "Quantity";
        };
    return input.per() == null
        ? type
        : "Partial<Record<%1$s, %2$s>> | (%2$s)[]".formatted(union(input.per().values()), type);
  }

  private static String given(Type type) {
    return switch (type.kind()) {
      case BOOL -> "boolean";
      case APPROXIMATE -> "number";
      case GROUP ->
          type.members().stream()
              .map(member -> JAVASCRIPT.data(declared(member)) + ": " + whole(member))
              .distinct()
              .collect(Collectors.joining(", ", "{ ", " }"));
      default -> "number | bigint";
    };
  }

  /** The type of the result that this is, or is one value of. */
  private static String whole(Type.Member member) {
    String type =
        member.type().isNumber() && member.per() != null ? "number | bigint" : given(member.type());
    return member.per() == null
        ? type
        : "Record<" + union(member.per().values()) + ", " + type + ">";
  }

  private static String declared(Type.Member member) {
    return member.name().split("\\.", 2)[0];
  }

  private static String union(List<String> values) {
    return values.stream().map(JAVASCRIPT::data).collect(Collectors.joining(" | "));
  }
}

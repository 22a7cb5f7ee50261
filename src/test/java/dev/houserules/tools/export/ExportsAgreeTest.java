package dev.houserules.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.backend.EdgeCase;
import dev.houserules.internal.backend.RandomRule;
import dev.houserules.internal.backend.RandomRules;
import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.TrialCall;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds both exports to MVEL: the same values of the same types, or an error at the same line. */
class ExportsAgreeTest {
  private static final int RANDOM_RULES = Integer.getInteger("export.random.rules", 10);
  private static final int CALLS = Integer.getInteger("export.calls", 6);

  private record Exported(String source, boolean isContrived, List<ReferenceCall> calls) {}

  @TempDir static Path folder;
  private static final List<Exported> EXPORTED = new ArrayList<>();

  @BeforeAll
  static void export() {
    for (SetLoader loader :
        List.of(Sets.SHIPPED_LOADER, Sets.loader(Path.of("src/test/resources/language")))) {
      for (String name : loader.folder().setNames()) {
        export(loader, name, name, false, rule -> TrialCall.of(rule, CALLS / 3, CALLS));
      }
    }
    // One file for all, as each costs more than its calls.
    StringBuilder edges = new StringBuilder("rules:\n");
    for (EdgeCase edge : EdgeCase.ALL) {
      edges.append(
          "  f%s: {version: 1, inputs: {n: int}, formula: \"%s\"}\n"
              .formatted(EdgeCase.ALL.indexOf(edge), edge.formula()));
    }
    export(
        edges.toString(),
        false,
        rule ->
            LongStream.of(
                    EdgeCase.ALL.get(Integer.parseInt(rule.checked().name().substring(1))).inputs())
                .limit(6L * CALLS)
                .mapToObj(n -> new TrialCall(List.of(Num.of(n)), 0))
                .toList());
    Random random = new Random(20261225);
    for (int i = 0; i < RANDOM_RULES; i++) {
      export(
          i % 2 == 0
              ? RandomRules.yaml(random)
              : RandomRule.withGameSizedNumbers(random).toString(),
          true,
          rule -> rule.checked().name().equals("f") ? TrialCall.of(rule, 10, 30) : List.of());
    }
  }

  private static void export(
      String yaml, boolean isContrived, Function<CallableRule, List<TrialCall>> calls) {
    Sets.write(folder.resolve("rules/test/set.yaml"), "format: 1\n" + yaml);
    export(Sets.loader(folder.resolve("rules")), "test", yaml, isContrived, calls);
  }

  private static void export(
      SetLoader loader,
      String name,
      String source,
      boolean isContrived,
      Function<CallableRule, List<TrialCall>> calls) {
    LoadedSet set = loader.load(name);
    ExportedSets sets = new ExportedSets(set, loader);
    Sets.write(
        folder.resolve(EXPORTED.size() + ".php"), ExportFile.text(sets, ScriptDialect.PHP, "en"));
    Sets.write(
        folder.resolve(EXPORTED.size() + ".mjs"),
        ExportFile.text(sets, ScriptDialect.JAVASCRIPT, "en"));
    List<ReferenceCall> references = new ArrayList<>();
    for (CallableRule rule : set.rules().values()) {
      List<String> results =
          rule.definition().results() == null ? List.of() : rule.definition().results().names();
      int turn = 0;
      for (TrialCall call : calls.apply(rule)) {
        ReferenceCall.of(rule, call).ifPresent(references::add);
        if (!results.isEmpty()) {
          // Each result in turn: one value of it or, every other time, all its values.
          String result = results.get(turn++ * 7 % results.size());
          ReferenceCall.of(rule.result(turn % 2 == 0 ? result : result.split("\\.", 2)[0]), call)
              .ifPresent(references::add);
        }
      }
    }
    EXPORTED.add(new Exported(source, isContrived, references));
  }

  @ParameterizedTest
  @MethodSource("dev.houserules.tools.export.ScriptHost#all")
  void shippedRulesEdgesAndRandomRulesGiveTheEnginesAnswer(ScriptHost host) {
    List<List<Object>> asked =
        IntStream.range(0, EXPORTED.size())
            .mapToObj(
                i ->
                    List.of(
                        i,
                        EXPORTED.get(i).calls().stream()
                            .map(call -> call.asked(host.dialect()))
                            .toList()))
            .toList();
    Path cases =
        Sets.write(
            folder.resolve("cases" + host.extension()),
            (host.isPhp() ? "<?php return " : "export default ")
                + host.dialect().data(asked)
                + ";");
    List<String> lines =
        host.run(0, "src/test/resources/export/answer" + host.extension(), cases.toString())
            .lines()
            .toList();
    assertThat(lines.stream().filter(line -> !line.matches("(true|false)\t.*")).limit(5)).isEmpty();
    Iterator<String> answers = lines.iterator();
    List<String> wrong = new ArrayList<>();
    for (Exported exported : EXPORTED) {
      for (ReferenceCall call : exported.calls()) {
        String answer = answers.next();
        if (!call.agreesWith(answer, host, exported.isContrived())) {
          wrong.add("\n%s\n%s\n%s".formatted(exported.source(), call, answer));
        }
      }
    }
    assertThat(wrong.stream().limit(5)).as("%s of %s calls", wrong.size(), lines.size()).isEmpty();
    assertThat(lines).hasSizeGreaterThan(1000);
  }
}

package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.ExampleRun.Verdict;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs each set's own examples, on both engines. */
class ExamplesTest {
  @TestFactory
  Stream<DynamicTest> shippedRulesGiveTheirExamples() {
    return examples("rules");
  }

  @TestFactory
  Stream<DynamicTest> theLanguageGivesItsExamples() {
    return examples("src/test/resources/language");
  }

  private static Stream<DynamicTest> examples(String folder) {
    SetLoader loader = new SetLoader(RulesFolder.at(Path.of(folder)), new CompiledRuleCache());
    return loader.folder().setNames().stream()
        .flatMap(
            set ->
                Stream.concat(
                    ExampleRun.own(loader.load(set)).stream(),
                    ExampleRun.all(loader.load(set)).stream()
                        .filter(run -> run.example().text().origin().set().equals(set))))
        .map(
            run ->
                dynamicTest(
                    run.example().text().position() + " " + run.rule().checked().name(),
                    () ->
                        assertThat(run.verdict())
                            .as(run.problem().message())
                            .isEqualTo(Verdict.PASSED)));
  }
}

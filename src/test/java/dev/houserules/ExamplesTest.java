package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.ExampleRun.Verdict;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs each set's own examples, on both engines. */
class ExamplesTest {
  @TestFactory
  Stream<DynamicTest> shippedRulesGiveTheirExamples() {
    return examples(Sets.SHIPPED_LOADER);
  }

  @TestFactory
  Stream<DynamicTest> theLanguageGivesItsExamples() {
    return examples(Sets.loader(Path.of("src/test/resources/language")));
  }

  private static Stream<DynamicTest> examples(SetLoader loader) {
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

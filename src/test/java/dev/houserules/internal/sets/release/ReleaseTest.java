package dev.houserules.internal.sets.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.RuleBook;
import dev.houserules.Sets;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseTest {
  private static final String ONE_RULE =
      "rules:\n  f: {version: 1, params: {p: 2}, formula: p * 3}\n";

  @TempDir Path folder;

  private Run run(String... words) {
    return Run.of(
        Stream.concat(Stream.of(words), Stream.of("--rules", folder.toString()))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rules", "src/test/resources/language"})
  void aReleaseMeansAndPassesWhatItsSetDoes(String source) {
    Run.of("init", folder.toString(), "--rules", source);
    SetLoader loader = Sets.loader(folder);
    for (String set : loader.folder().setNames()) {
      assertThat(ReleaseWriter.create(loader, set, LocalDate.EPOCH, "")).isEqualTo(set + "@1");
    }
    RuleBook book = RuleBook.load(folder);
    for (String set : book.setNames()) {
      assertThat(book.set(set + "@1").fingerprint()).isEqualTo(loader.load(set).fingerprint());
      assertThat(book.check(set + "@1").ok()).as(set).isTrue();
    }
  }

  @Test
  void aReleaseOutlivesItsParentsAndExplainsAsTheyDid() throws IOException {
    Run.of("init", folder.toString());
    String[] call = {
      "eval",
      "dofus/house",
      "point_removal_chance",
      "points_left=3",
      "points_max=6",
      "wisdom=200",
      "dodge=100",
      "--explain",
      "--lang",
      "fr"
    };
    Run before = run(call);
    run("release", "dofus/house");
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file :
          files
              .filter(path -> path.toString().endsWith(".yaml") && !path.endsWith("1.yaml"))
              .toList()) {
        Files.delete(file);
      }
    }
    call[1] = "dofus/house@1";
    assertThat(run(call)).isEqualTo(before);
  }

  @Test
  void aSetCanExtendARelease() {
    Sets.of(folder, ONE_RULE);
    run("release", "test");
    Sets.of(folder, ONE_RULE.replace("p * 3", "p * 1000"));
    Sets.write(
        folder.resolve("mine/set.yaml"),
        "format: 1\nextends: test@1\noverrides:\n  f: {version: 1, params: {p: 5}}\n");
    assertThat(RuleBook.load(folder).set("mine").evaluate("f", Map.of()).asInt()).isEqualTo(15);
  }

  @Test
  void aReleaseKeepsTheStepsThatOnlyAnOverlayReads() {
    Sets.of(folder, "rules:\n  f: {version: 1, steps: {s: 10}, formula: s}\n");
    Sets.write(
        folder.resolve("flat/set.yaml"),
        "format: 1\nextends: test\noverrides:\n  f: {version: 1, formula: 0}\n");
    run("release", "flat");
    Sets.write(
        folder.resolve("mine/set.yaml"),
        "format: 1\nextends: flat@1\noverrides:\n  f: {version: 1, formula: s + 1}\n");
    assertThat(run("eval", "mine", "f").out()).isEqualTo("11\n");
  }

  @Test
  void anEditedReleaseDoesNotLoad() throws IOException {
    Sets.of(folder, ONE_RULE);
    run("release", "test");
    Path file = folder.resolve("test/releases/1.yaml");
    Files.writeString(file, Files.readString(file).replace("p * 3", "p * 4"));
    assertThatThrownBy(() -> RuleBook.load(folder).set("test@1"))
        .hasMessageContaining("edited or cut short");
    assertThat(run("check", "test").err()).contains("warning: the last release does not load");
    assertThat(run("release", "test").status()).isOne();
  }

  @Test
  void releasesMadeAtOnceEachGetANumber() throws IOException {
    Sets.of(folder, ONE_RULE);
    List<CompletableFuture<Run>> runs =
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> run("release", "test", "--note", "note " + i),
                        task -> new Thread(task).start()))
            .toList();
    assertThat(runs).extracting(each -> each.join().status()).containsOnly(0);
    assertThat(run("history", "test").out())
        .contains("note 0", "note 1", "note 2", "note 3", "note 4", "note 5");
    try (Stream<Path> files = Files.list(folder.resolve("test/releases"))) {
      assertThat(files).hasSize(6);
    }
  }

  /** The stored release was written by the first version, and must open in every later one. */
  @Test
  void aStoredReleaseStillOpens() {
    RuleBook book = RuleBook.load(Path.of("src/test/resources/stored"));
    assertThat(book.set("overlay@1").evaluate("digits", Map.of("a", 4)).asInt()).isEqualTo(1423);
    assertThat(book.set("overlay@1").evaluate("digits", Map.of("a", 4)).version()).isEqualTo(2);
  }
}

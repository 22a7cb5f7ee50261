package dev.houserules.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.RuleBook;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
  @TempDir Path folder;
  private Path rules;
  private Path file;

  @BeforeEach
  void writeASet() {
    rules = folder.resolve("rules");
    file = folder.resolve("out/rules.php");
    writeSet(rules, "n * 2", 6);
  }

  private static void writeSet(Path root, String formula, int ofThree) {
    Sets.write(
        root.resolve("test/set.yaml"),
        """
        format: 1
        rules:
          f: {version: 1, inputs: {n: int}, formula: "%s", examples: [{given: {n: 3}, expect: %s}]}
        """
            .formatted(formula, ofThree));
  }

  private Run export(String set) {
    return Run.of(
        "export", set, "--to", "php", "--out", file.toString(), "--rules", rules.toString());
  }

  @Test
  void theHeaderNamesTheSetItsReleaseAndItsFingerprint() throws IOException {
    assertThat(export("test").out()).isEqualTo("Exported 1 rule of test to " + file + "\n");
    String fingerprint = RuleBook.load(rules).set("test").fingerprint();
    assertThat(Files.readString(file))
        .contains(" * Set: test\n * Release: none\n * Fingerprint: " + fingerprint);
    Run.of("release", "test", "--rules", rules.toString());
    export("test");
    assertThat(Files.readString(file)).contains(" * Set: test\n * Release: test@1\n");
    export("test@1");
    assertThat(Files.readString(file))
        .contains(" * Set: test@1\n * Release: test@1\n * Fingerprint: " + fingerprint);
  }

  @Test
  void theSameSetGivesTheSameBytesFromAnyFolder() throws IOException {
    export("test");
    byte[] first = Files.readAllBytes(file);
    rules = folder.resolve("else/where");
    file = folder.resolve("other.php");
    writeSet(rules, "n * 2", 6);
    export("test");
    assertThat(file).hasBinaryContent(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"n * 3", "n *", "m * 2"})
  void aSetThatFailsItsChecksLeavesTheOldFile(String formula) throws IOException {
    export("test");
    byte[] old = Files.readAllBytes(file);
    writeSet(rules, formula, 6);
    Run refused = export("test");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("set.yaml:3:");
    assertThat(file).hasBinaryContent(old);
  }

  @Test
  void anEarlierExportIsReplacedWhateverItsLineEnds() throws IOException {
    export("test");
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    writeSet(rules, "n * 3", 9);
    assertThat(export("test").status()).isZero();
    assertThat(Files.readString(file)).contains(RuleBook.load(rules).set("test").fingerprint());
    assertThat(file.getParent().toFile().list()).containsExactly("rules.php");
  }

  @Test
  void whatSomebodyElseWroteOrEditedIsLeftAlone() throws IOException {
    export("test");
    String edited = Files.readString(file) + "// mine\n";
    Files.writeString(file, edited);
    assertThat(export("test").err()).contains("has been edited since it was exported");
    assertThat(file).hasContent(edited);

    Files.writeString(file, "<?php // the server's own");
    Run refused = export("test");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("was not written by 'houserules export'");
    assertThat(file).hasContent("<?php // the server's own");

    file = rules;
    assertThat(export("test").err()).contains("is a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{m: int, n: int}, formula: m", "{n: int}, formula: 'random(1, n)'"})
  void setsThatWouldReadOneCallInTwoWaysAreRefused(String rule) {
    Sets.write(
        rules.resolve("a/set.yaml"),
        "format: 1\nrules: {f: {version: 1, inputs: {n: int, m: int}, formula: n + m}}");
    Sets.write(
        rules.resolve("b/set.yaml"), "format: 1\nrules: {f: {version: 1, inputs: " + rule + "}}");
    Path config =
        Sets.write(
            folder.resolve("server.yaml"), "use: a\nexperiment: {name: x, variant: b, percent: 5}");
    assertThat(
            Run.of("export", "--config", config.toString(), "--to", "php", "--out", file.toString())
                .err())
        .contains("rule 'f' would take", "in b, and [n, m] in another set");
    assertThat(file).doesNotExist();
  }

  @Test
  void aFileNamedForTheOtherLanguageIsRefused() {
    file = folder.resolve("rules.mjs");
    assertThat(export("test").err()).contains("named for another language");
    assertThat(file).doesNotExist();
  }
}

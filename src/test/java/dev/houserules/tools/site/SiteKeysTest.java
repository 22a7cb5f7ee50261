package dev.houserules.tools.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code site} key of set.yaml. */
class SiteKeysTest {
  private static final String ALL =
      "{titles: {f: {fr: Titre}}, notes: {en: Welcome, fr: Bienvenue}, topic_notes: {Fights: No potions}, report: 'mailto:a@b.example'}";

  @TempDir Path folder;

  private void write(String site) {
    Sets.write(
        folder.resolve("rules/test/set.yaml"),
        "format: 1\nsite: " + site + "\nrules:\n  f: {version: 1, topic: Fights, formula: 1}\n");
  }

  private Run run(String... words) {
    return Run.of(
        Stream.concat(Stream.of(words), Stream.of("--rules", folder + "/rules"))
            .toArray(String[]::new));
  }

  private String published(String set) throws IOException {
    Run run = run("publish", set, "--out", folder + "/site");
    assertThat(run.status()).as(run.err()).isZero();
    return Files.readString(folder.resolve("site/fr.html"))
        + Files.readString(folder.resolve("site/assets/fr.js"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "javascript:alert(1)",
        "java\\tscript:alert(1)//https://a.example",
        "data:text/html,x",
        "file:///notes.txt",
        "//a.example",
        "forum.example/new",
        "https://",
        "https://{rule}.example",
        "https://a.example{inputs}",
        "https://a.example/two words",
        "mailto:",
        "mailto:{rule}@a.example"
      })
  void onlyAWholeWebOrMailAddressIsAccepted(String link) {
    write("{report: \"" + link + "\"}");
    Run run = run("publish", "test", "--out", folder + "/site");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("set.yaml:2:", "must be an http, https or mailto link");
  }

  @Test
  void aMisspeltBlankIsRefused() {
    write("{report: 'HTTPS://a.example/?q={input}'}");
    assertThat(run("check", "test").err()).contains("cannot fill in '{input}'", "{inputs}");
  }

  @Test
  void aNoteOnNoTopicIsAWarning() {
    write("{topic_notes: {Figths: No potions}}");
    Run run = run("check", "test");
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("no rule has the topic 'Figths'", "did you mean 'Fights'?");
  }

  @Test
  void aReleaseKeepsThem() throws IOException {
    write(ALL);
    run("release", "test");
    assertThat(published("test@1"))
        .contains("Titre", "Bienvenue", "No potions", "mailto:a@b.example");
  }

  @Test
  void aSetThatExtendsAnotherInheritsTitlesButNoNoteOrLink() throws IOException {
    write(ALL);
    Sets.write(folder.resolve("rules/mine/set.yaml"), "format: 1\nextends: test\n");
    assertThat(published("mine"))
        .contains("Titre")
        .doesNotContain("Bienvenue", "No potions", "a@b.example");
  }
}

package dev.houserules.internal.sets.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.LiveRules;
import dev.houserules.RuleBook;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing outside the rules folder is read or written, whatever a name or a link says. */
class RulesFolderTest {
  private static final String RULE = "rules: {f: {version: 1, formula: 7}}\n";

  @TempDir Path folder;
  private Path rules;

  @BeforeEach
  void create() {
    rules = folder.resolve("rules");
    Sets.write(folder.resolve("outside/set.yaml"), "format: 1\n" + RULE);
    Sets.of(rules, RULE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../outside",
        "..\\outside",
        "test/../../outside",
        "HERE/outside",
        "../outside@1",
        "link",
        "up/outside"
      })
  void aSetsNameCannotLeaveTheFolder(String typed) throws IOException {
    Run.of("release", "outside", "--rules", folder.toString());
    Files.createSymbolicLink(rules.resolve("link"), folder.resolve("outside"));
    Files.createSymbolicLink(rules.resolve("up"), Path.of(".."));
    String name = typed.replace("HERE", folder.toString());

    assertThatThrownBy(() -> RuleBook.load(rules).set(name))
        .hasMessageContaining("no set '" + name + "'")
        .hasMessageContaining("rules folder");
    assertThatThrownBy(() -> Sets.of(rules, "extends: " + name + "\n"))
        .hasMessageContaining("set.yaml:2:10: error: there is no set '" + name + "' to extend");
    assertThatThrownBy(() -> LiveRules.open(Map.of("rules", rules, "use", name)))
        .hasMessageContaining("no set '" + name + "'");
  }

  @Test
  void aLinkedFileOutsideIsRefusedAndNotQuoted() throws IOException {
    Files.createSymbolicLink(
        rules.resolve("test/more.yaml"),
        Sets.write(folder.resolve("db.yaml"), "password: secret\n"));

    assertThatThrownBy(() -> RuleBook.load(rules).set("test"))
        .hasMessageContaining("more.yaml:1:1: error: this file is outside the rules folder")
        .hasMessageNotContaining("secret");
  }

  @Test
  void aReleaseIsNotWrittenThroughALink() throws IOException {
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
    Files.createSymbolicLink(rules.resolve("test/releases"), elsewhere);

    assertThat(release().err()).contains("outside the rules folder");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void linksToTheFolderAndWithinItAreFollowed() throws IOException {
    Path current = Files.createSymbolicLink(folder.resolve("current"), Path.of("rules"));
    Files.createSymbolicLink(rules.resolve("alias"), Path.of("test"));

    assertThat(RuleBook.load(current).set("alias").evaluate("f", Map.of()).text()).isEqualTo("7");
  }

  @Test
  void aDeletedReleaseKeepsItsNumber() throws IOException {
    release();
    release();
    Files.delete(rules.resolve("test/releases/2.yaml"));

    assertThat(release().out()).startsWith("Released test@3 ");
  }

  private Run release() {
    return Run.of("release", "test", "--rules", rules.toString());
  }
}

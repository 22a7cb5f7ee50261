package dev.houserules.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game server written for the release's library and rules works on today's. */
class GameServerPromisesIT extends PromiseCheck {
  @TempDir private Path folder;

  @Test
  void everyBuiltInSetRuleInputParamAndChoiceIsStillThere() throws Exception {
    try (ServeProcess released = serveBuiltInSets(release, "release");
        ServeProcess current = serveBuiltInSets(today, "today")) {
      assertKept("the built-in sets", RuleFacts.of(released), RuleFacts.of(current));
    }
  }

  @Test
  void theExampleServerRunsOnTodaysJarAndRulesWithoutBeingCompiledAgain() throws Exception {
    Path example = copy(release.file("examples/duel"), folder.resolve("examples/duel"));
    Path sources = example.resolve("src/main/java");
    List<String> javac =
        new ArrayList<>(List.of("-parameters", "-proc:none", "-encoding", "UTF-8"));
    javac.addAll(List.of("-cp", release.file("target/houserules-cli.jar").toString()));
    javac.addAll(List.of("-d", folder.resolve("classes").toString()));
    files(sources).forEach(file -> javac.add(sources.resolve(file).toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
    today.json("init", folder.resolve("rules"));
    Path typed =
        Files.writeString(folder.resolve("typed"), "duel\nuse dofus/official\nduel\nquit\n");
    String classes =
        folder.resolve("classes") + File.pathSeparator + today.file("target/houserules-embed.jar");

    String printed =
        output(
            ProductBuild.java("-cp", classes, "duel.DuelServer", example.resolve("duel.properties"))
                .redirectInput(typed.toFile()),
            folder.resolve("log"));

    assertThat(printed).containsSubsequence("wins after", "dofus/official", "wins after");
    assertThat(example.resolve("duel.properties.last-good")).content().contains("dofus/official");
  }

  private ServeProcess serveBuiltInSets(ProductBuild build, String name) throws Exception {
    Path config = folder.resolve(name + ".yaml");
    build.json("init", folder.resolve(name), "--config", config);
    return new ServeProcess(build, config);
  }
}

package dev.houserules.internal.backend.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.tools.export.ExportFile;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.site.PlayersSite;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Stands in for the compiler, which cannot see that a script's runtime lacks something. */
class ScriptRuntimesTest {
  @Test
  void everyBuiltInAndFoldingHasItsMethod() {
    String runtime =
        JarResources.text(PlayersSite.class, "numbers.js")
            + JarResources.text(PlayersSite.class, "running.js");
    String php =
        JarResources.text(ExportFile.class, "Num.php")
            + JarResources.text(ExportFile.class, "Run.php");
    for (Builtin builtin : Builtin.values()) {
      assertThat(php).contains(" function " + builtin.method() + "(");
      assertThat(runtime).containsPattern("\n  (static )?" + builtin.method() + "\\(");
    }
    for (ListFolding folding : ListFolding.values()) {
      assertThat(php)
          .contains("'%s' => '%s'".formatted(folding.spelling(), folding.joining().method()));
      assertThat(runtime).contains("\n  " + folding.spelling() + ": (");
    }
  }

  /** Their examples run on both engines, in the browser and in the exports. */
  @Test
  void theLanguagesTestRulesUseEveryNodeAndBuiltIn() {
    SetLoader loader = Sets.loader(Path.of("src/test/resources/language"));
    List<Term> terms =
        loader.load("base").rules().values().stream()
            .filter(rule -> !rule.definition().examples().isEmpty())
            .flatMap(rule -> TermSearch.in(rule.checked(), Term.class).stream())
            .toList();
    assertThat(terms.stream().<Class<?>>map(Term::getClass).distinct())
        .contains(Term.class.getPermittedSubclasses());
    assertThat(
            terms.stream()
                .flatMap(term -> term.as(Term.Apply.class).stream())
                .map(Term.Apply::builtin)
                .distinct())
        .contains(Builtin.values());
    assertThat(
            terms.stream()
                .flatMap(term -> term.as(Term.Fold.class).stream())
                .map(Term.Fold::folding)
                .distinct())
        .contains(ListFolding.values());
  }
}

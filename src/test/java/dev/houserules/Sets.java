package dev.houserules;

import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Writes small rules folders for tests. */
public final class Sets {
  public static final RuleBook SHIPPED = RuleBook.load(Path.of("rules"));

  /** The same sets from the inside. Tests share them, as they take seconds to check and compile. */
  public static final SetLoader SHIPPED_LOADER = loader(Path.of("rules"));

  private Sets() {}

  public static SetLoader loader(Path folder) {
    return new SetLoader(RulesFolder.at(folder), new CompiledRuleCache());
  }

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A set's rules, without those that a parent has with the same meaning and typical values. */
  public static List<CallableRule> notAsInAParent(SetLoader loader, String name) {
    Function<CallableRule, Object> identity =
        rule -> List.of(rule.definition().whole().fingerprint(), rule.definition().typical());
    LoadedSet set = loader.load(name);
    List<Object> inherited =
        set.parents().stream()
            .flatMap(parent -> loader.load(parent).rules().values().stream())
            .map(identity)
            .toList();
    return set.rules().values().stream()
        .filter(rule -> !inherited.contains(identity.apply(rule)))
        .toList();
  }

  /** The set "test", whose set.yaml holds this text after its format. */
  public static RuleSet of(Path folder, String yaml) {
    write(folder.resolve("test/set.yaml"), "format: 1\n" + yaml);
    return RuleBook.load(folder).set("test");
  }

  /** The set "test", with the one rule "f". */
  public static RuleSet formula(Path folder, String inputs, String formula) {
    return of(
        folder,
        "rules:\n  f:\n    version: 1\n    inputs: {"
            + inputs
            + "}\n    formula: \""
            + formula
            + "\"\n");
  }
}

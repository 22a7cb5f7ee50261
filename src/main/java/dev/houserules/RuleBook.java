package dev.houserules;

import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The sets of a rules folder. Thread-safe.
 *
 * <pre>{@code
 * RuleBook book = RuleBook.load(Path.of("rules"));
 * RuleSet house = book.set("mygame/house");
 * }</pre>
 *
 * <p>A set's files are read once, when it or a set that extends it is first asked for. A broken set
 * does not stop the others.
 */
public final class RuleBook {
  private final SetLoader loader;
  private final Map<LoadedSet, RuleSet> sets = new ConcurrentHashMap<>();

  private RuleBook(SetLoader loader) {
    this.loader = loader;
  }

  /**
   * Finds the sets under a folder.
   *
   * @throws RuleException if there is no such folder
   */
  public static RuleBook load(Path folder) {
    return RuleException.guard(
        () -> new RuleBook(new SetLoader(RulesFolder.at(folder), new CompiledRuleCache())));
  }

  /** The names of the sets, in order, whether or not they load. */
  public List<String> setNames() {
    return loader.folder().setNames();
  }

  /**
   * The set of that name, which is its path under the folder; or its release, as {@code SET@N}. Its
   * examples are not run.
   *
   * @throws RuleException with every mistake in the set and in those that it extends
   */
  public RuleSet set(String name) {
    return sets.computeIfAbsent(RuleException.guard(() -> loader.load(name)), RuleSet::new);
  }
}

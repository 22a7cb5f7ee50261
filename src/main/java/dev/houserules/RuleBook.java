package dev.houserules;

import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.live.ConfigCheck;
import dev.houserules.internal.sets.load.FolderCheck;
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
    return load(folder, FileNames.text(folder.normalize()));
  }

  /**
   * As {@link #load(Path)}, for a folder whose path means nothing to an admin, such as one inside a
   * jar.
   *
   * @param shownAs what messages call the folder
   */
  public static RuleBook load(Path folder, String shownAs) {
    return RuleException.guard(
        () ->
            new RuleBook(new SetLoader(new RulesFolder(folder, shownAs), new CompiledRuleCache())));
  }

  /**
   * Checks a server's config with its rules folder, as {@code houserules check --config} does.
   * Nothing is written.
   *
   * @param sets with none, those that the config uses
   * @throws RuleException if the config cannot be read, or there is no such set
   */
  public static CheckReport checkConfig(Path config, String... sets) {
    return new CheckReport(RuleException.guard(() -> ConfigCheck.of(config, List.of(sets))));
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

  /**
   * Finds every mistake and runs every example, as {@code houserules check} does. A mistake in a
   * file is reported, never thrown.
   *
   * @param sets with none, all of them
   * @throws RuleException if there is no such set, or none at all
   */
  public CheckReport check(String... sets) {
    return new CheckReport(
        RuleException.guard(
            () -> FolderCheck.of(loader, List.of(sets), loader.folder()::everySet)));
  }
}

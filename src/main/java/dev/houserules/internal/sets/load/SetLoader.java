package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.front.declare.SetReader;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.ModStack.StackedParent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Loads the sets and releases of one folder: read, merge, check. A set is read once, when first
 * named, so a broken one only stops those that extend it.
 */
public final class SetLoader {
  private final RulesFolder folder;
  private final CompiledRuleCache cache;
  private final Consumer<Path> tableFiles;
  private final Map<String, DraftSet> drafts = new HashMap<>();
  private final Map<String, LoadedSet> loaded = new HashMap<>();

  public SetLoader(RulesFolder folder, CompiledRuleCache cache) {
    this(folder, cache, file -> {});
  }

  /** The consumer is told of each file that a table names, before it is opened. */
  public SetLoader(RulesFolder folder, CompiledRuleCache cache, Consumer<Path> tableFiles) {
    this.tableFiles = tableFiles;
    this.folder = folder;
    this.cache = cache;
  }

  /** Loads a release that is in no rules folder, under the name that it gives itself. */
  public static LoadedSet loadRelease(SourceFile file, CompiledRuleCache cache) {
    DraftSet draft =
        DeepStack.call(
            () -> {
              Problems problems = new Problems();
              SetReader reader = new SetReader(file.name(), problems);
              return reader.readRelease(file)
                  ? DraftSet.EMPTY.overlaid(reader.text(), problems)
                  : DraftSet.unusable(problems);
            });
    return draft.finish(draft.release() == null ? file.name() : draft.release().set(), cache);
  }

  /** Loads a test that was typed by itself, on inputs of these types. Throws a Refusal. */
  public static CallableRule loadTest(SourceFile formula, Map<String, String> types) {
    Problems problems = new Problems();
    SetReader reader = new SetReader(formula.name(), problems);
    return DeepStack.call(
            () -> {
              reader.readTest("test", formula, types);
              return DraftSet.EMPTY.overlaid(reader.text(), problems);
            })
        .finish(formula.name(), new CompiledRuleCache())
        .rule("test");
  }

  public RulesFolder folder() {
    return folder;
  }

  /** Throws a Refusal with every problem where the set has an error, or does not exist. */
  public synchronized LoadedSet load(String typed) {
    String name = RulesFolder.normalised(typed);
    LoadedSet set = loaded.get(name);
    if (set == null) {
      requireExisting(typed);
      set = DeepStack.call(() -> draft(name, new LinkedHashSet<>())).finish(name, cache);
      loaded.put(name, set);
    }
    return set;
  }

  /** Takes over what another loader has read of this folder, but for sets made of a changed one. */
  public void reuse(SetLoader other, Collection<String> changed) {
    Map<String, DraftSet> kept;
    Map<String, LoadedSet> finished;
    synchronized (other) {
      kept = new HashMap<>(other.drafts);
      finished = new HashMap<>(other.loaded);
    }
    kept.values()
        .removeIf(
            draft ->
                draft.merged() == null || !Collections.disjoint(draft.merged().lineage(), changed));
    finished.keySet().retainAll(kept.keySet());
    synchronized (this) {
      drafts.putAll(kept);
      loaded.putAll(finished);
    }
  }

  /** Lets a set's memory go. It is read again when next named. */
  public synchronized void forget(String name) {
    drafts.remove(name);
    loaded.remove(name);
  }

  /** Throws a Refusal that blames the call where there is no such set or release. */
  public void requireExisting(String typed) {
    String name = RulesFolder.normalised(typed);
    if (!folder.has(name)) {
      throw Refusal.ofCall("there is no set '" + typed + "'", folder.suggest(name));
    }
  }

  /** Nothing where the set has an error. */
  public Optional<LoadedSet> tryLoad(String name) {
    try {
      return Optional.of(load(name));
    } catch (Refusal broken) {
      return Optional.empty();
    }
  }

  private DraftSet draft(String name, Set<String> children) {
    DraftSet draft = drafts.get(name);
    if (draft == null) {
      children.add(name);
      Problems problems = new Problems();
      draft =
          new SetFiles(folder, problems, tableFiles)
              .read(name)
              .flatMap(text -> overParents(text, children, problems))
              .orElseGet(() -> DraftSet.unusable(problems));
      children.remove(name);
      drafts.put(name, draft);
    }
    return draft;
  }

  private Optional<DraftSet> overParents(SetText text, Set<String> children, Problems problems) {
    YamlNode value = text.parents();
    if (value == null) {
      return Optional.of(DraftSet.EMPTY.overlaid(text, problems));
    }
    return new ParentNames(folder, children, problems)
        .read(value)
        .map(
            named -> {
              List<StackedParent> parents = new ArrayList<>();
              named.forEach(
                  (name, at) -> parents.add(new StackedParent(name, at, draft(name, children))));
              return parents.size() == 1
                  ? parents.get(0).draft().overlaid(text, problems)
                  : new ModStack(parents).overlaid(text, problems);
            });
  }
}

package dev.houserules.internal.load;

import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.check.SetChecker;
import dev.houserules.internal.diagnostic.Names;
import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.merge.MergedSet;
import dev.houserules.internal.merge.Overlay;
import dev.houserules.internal.number.DeepStack;
import dev.houserules.internal.read.SetText;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads the sets of one folder: read, merge, check. A set is read once, when first named, so a
 * broken one only stops those that extend it.
 */
public final class SetLoader {
  /**
   * A set as far as it could be taken.
   *
   * @param merged absent where its set.yaml, or a parent's, is beyond use
   * @param worded each problem that the checker found, as it was then reported
   */
  private record Draft(
      @Nullable MergedSet merged,
      Map<String, RuleDefinition> rules,
      Problems problems,
      Map<Problem, Problem> worded) {}

  private final RulesFolder folder;
  private final CompiledRules cache;
  private final Map<String, Draft> drafts = new HashMap<>();
  private final Map<String, LoadedSet> loaded = new HashMap<>();

  public SetLoader(RulesFolder folder, CompiledRules cache) {
    this.folder = folder;
    this.cache = cache;
  }

  public RulesFolder folder() {
    return folder;
  }

  /** Throws a Refusal with every problem where the set has an error, or does not exist. */
  public synchronized LoadedSet load(String typed) {
    String name = RulesFolder.normalised(typed);
    LoadedSet set = loaded.get(name);
    if (set == null) {
      if (folder.folderOf(name).isEmpty()) {
        throw Refusal.ofCall("there is no set '" + typed + "'", folder.suggest(name));
      }
      Draft draft = DeepStack.call(() -> draft(name, new LinkedHashSet<>()));
      MergedSet merged = draft.merged();
      if (merged == null || draft.problems().hasErrors()) {
        throw new Refusal(Refusal.Blame.RULES, draft.problems().sorted());
      }
      set = new LoadedSet(merged, draft.rules(), draft.problems().sorted(), cache);
      loaded.put(name, set);
    }
    return set;
  }

  /** Nothing where the set has an error. */
  public Optional<LoadedSet> tryLoad(String name) {
    try {
      return Optional.of(load(name));
    } catch (Refusal broken) {
      return Optional.empty();
    }
  }

  private Draft draft(String name, Set<String> children) {
    Draft draft = drafts.get(name);
    if (draft == null) {
      children.add(name);
      draft = build(name, children);
      drafts.put(name, draft);
    }
    return draft;
  }

  private Draft build(String name, Set<String> children) {
    Problems problems = new Problems();
    SetText text = folder.read(name, problems).orElse(null);
    Draft parent = text == null ? null : parent(text, children, problems).orElse(null);
    if (parent != null) {
      parent.problems().sorted().stream().filter(Problem::isError).forEach(problems::add);
    }
    MergedSet inherited = parent == null ? null : parent.merged();
    if (text == null || parent == null || inherited == null) {
      return new Draft(null, Map.of(), problems, Map.of());
    }
    MergedSet merged = Overlay.merge(text, inherited, problems);
    Problems found = new Problems();
    Map<String, RuleDefinition> rules = SetChecker.check(merged, parent.rules(), found);
    Map<Problem, Problem> worded = new HashMap<>(parent.worded());
    found
        .sorted()
        .forEach(
            problem -> problems.add(worded.computeIfAbsent(problem, key -> blamed(key, name))));
    return new Draft(merged, rules, problems, worded);
  }

  /** A parent's line can be right in the parent and wrong under an overlay; say which. */
  private Problem blamed(Problem problem, String set) {
    Position at = problem.position();
    String own = folder.nameOf(folder.folderOf(set).orElseThrow());
    String file = at == null ? "" : at.file().name();
    boolean isOwn =
        file.startsWith(own) && file.substring(own.length()).matches("(?s)[/\\\\][^/\\\\]*");
    return isOwn ? problem : problem.during("with the changes of " + set);
  }

  private Optional<Draft> parent(SetText text, Set<String> children, Problems problems) {
    Scalar named = text.parent();
    if (named == null) {
      return Optional.of(new Draft(MergedSet.EMPTY, Map.of(), new Problems(), Map.of()));
    }
    String name = RulesFolder.normalised(named.text());
    if (children.contains(name)) {
      problems.error(
          named.position(),
          "sets extend each other in a circle: " + Names.cycle(children, name),
          "remove one of these 'extends'");
    } else if (folder.folderOf(name).isEmpty()) {
      problems.error(
          named.position(),
          "there is no set '" + named.text() + "' to extend",
          folder.suggest(name));
    } else {
      return Optional.of(draft(name, children));
    }
    return Optional.empty();
  }
}

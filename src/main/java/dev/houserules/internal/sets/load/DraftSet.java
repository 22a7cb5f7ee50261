package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.check.SetChecker;
import dev.houserules.internal.front.declare.ReleaseHeader;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.merge.Overlay;
import dev.houserules.internal.front.merge.SetLayer;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A set as far as it could be taken, with or without mistakes.
 *
 * @param merged absent where its set.yaml, or a parent's, is beyond use
 * @param layers the text of each set of its lineage
 * @param parents the sets that it extends, in order
 * @param worded each problem that the checker found, as it was then reported
 * @param release present where it is a release
 */
record DraftSet(
    @Nullable MergedSet merged,
    List<SetLayer> layers,
    List<String> parents,
    Map<String, RuleDefinition> rules,
    List<Problem> problems,
    Map<Problem, Problem> worded,
    @Nullable ReleaseHeader release) {

  /** The parent of a set that extends none. */
  static final DraftSet EMPTY =
      new DraftSet(MergedSet.EMPTY, List.of(), List.of(), Map.of(), List.of(), Map.of(), null);

  static DraftSet unusable(Problems problems) {
    return new DraftSet(null, List.of(), List.of(), Map.of(), problems.sorted(), Map.of(), null);
  }

  /** Merges a set over this one and checks it. The problems are those met in reading it. */
  DraftSet overlaid(SetText text, Problems read) {
    return overlaid(
        text, layers.isEmpty() ? List.of() : List.of(layers.get(layers.size() - 1).name()), read);
  }

  /** The same, where this draft stands for the named sets together. */
  DraftSet overlaid(SetText text, List<String> named, Problems read) {
    problems.stream().filter(Problem::isError).forEach(read::add);
    if (merged == null) {
      return unusable(read);
    }
    MergedSet child = Overlay.merge(text, merged, read);
    Problems found = new Problems();
    Map<String, RuleDefinition> checked = SetChecker.check(child, rules, found);
    Map<Problem, Problem> told = new HashMap<>(worded);
    found
        .sorted()
        .forEach(problem -> read.add(told.computeIfAbsent(problem, key -> blamed(key, text))));
    ReleaseHeader header = text.release();
    if (header != null
        && !read.hasErrors()
        && !LoadedSet.fingerprint(checked.values()).equals(header.fingerprint())) {
      read.error(
          header.position(),
          "this release has been edited or cut short: its rules no longer match its fingerprint",
          "restore the file; to change a rule, edit the set and release it again");
    }
    List<SetLayer> all =
        Stream.concat(layers.stream(), Stream.of(new SetLayer(text, merged))).toList();
    return new DraftSet(child, all, named, checked, read.sorted(), told, header);
  }

  DraftSet with(Problems found) {
    return new DraftSet(merged, layers, parents, rules, found.sorted(), worded, release);
  }

  /** Throws a Refusal with every problem where one is an error. */
  LoadedSet finish(String name, CompiledRuleCache cache) {
    if (merged == null || problems.stream().anyMatch(Problem::isError)) {
      throw new Refusal(Refusal.Blame.RULES, problems);
    }
    return new LoadedSet(name, merged, this, cache);
  }

  /** A parent's line can be right in the parent and wrong under an overlay; say which. */
  private static Problem blamed(Problem problem, SetText text) {
    SourcePosition at = problem.position();
    return at == null || text.files().contains(at.file())
        ? problem
        : problem.during("with the changes of " + text.name());
  }
}

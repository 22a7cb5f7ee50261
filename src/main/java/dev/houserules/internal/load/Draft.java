package dev.houserules.internal.load;

import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.check.SetChecker;
import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.merge.MergedSet;
import dev.houserules.internal.merge.Overlay;
import dev.houserules.internal.read.ReleaseHeader;
import dev.houserules.internal.read.SetText;
import dev.houserules.internal.run.CompiledRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set as far as it could be taken, with or without mistakes.
 *
 * @param merged absent where its set.yaml, or a parent's, is beyond use
 * @param worded each problem that the checker found, as it was then reported
 * @param release present where it is a release
 */
record Draft(
    @Nullable MergedSet merged,
    Map<String, RuleDefinition> rules,
    List<Problem> problems,
    Map<Problem, Problem> worded,
    @Nullable ReleaseHeader release) {

  /** The parent of a set that extends none. */
  static final Draft EMPTY = new Draft(MergedSet.EMPTY, Map.of(), List.of(), Map.of(), null);

  static Draft unusable(Problems problems) {
    return new Draft(null, Map.of(), problems.sorted(), Map.of(), null);
  }

  /** Merges a set over this one and checks it. The problems are those met in reading it. */
  Draft overlaid(SetText text, Problems read) {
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
    return new Draft(child, checked, read.sorted(), told, header);
  }

  /** Throws a Refusal with every problem where one is an error. */
  LoadedSet finish(String name, CompiledRules cache) {
    if (merged == null || problems.stream().anyMatch(Problem::isError)) {
      throw new Refusal(Refusal.Blame.RULES, problems);
    }
    return new LoadedSet(name, merged, this, cache);
  }

  /** A parent's line can be right in the parent and wrong under an overlay; say which. */
  private static Problem blamed(Problem problem, SetText text) {
    Position at = problem.position();
    return at == null || text.files().contains(at.file())
        ? problem
        : problem.during("with the changes of " + text.name());
  }
}

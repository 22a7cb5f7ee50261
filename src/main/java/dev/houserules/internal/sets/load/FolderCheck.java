package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import java.util.List;
import java.util.function.Supplier;

/** The checks of some sets of one folder, with all their problems in reading order. */
public record FolderCheck(List<SetCheck> sets, List<Problem> problems) {
  /**
   * Throws a Refusal where a set does not exist.
   *
   * @param named the sets that were asked for
   * @param otherwise those to check where none was, along with the files that belong to no set
   */
  public static FolderCheck of(
      SetLoader loader, List<String> named, Supplier<List<String>> otherwise) {
    List<SetCheck> sets =
        (named.isEmpty() ? otherwise.get() : named)
            .stream().map(name -> SetCheck.of(loader, name)).toList();
    Problems problems = new Problems();
    sets.forEach(set -> problems.addAll(set.problems()));
    if (named.isEmpty()) {
      loader.folder().reportStrayFiles(problems);
    }
    return new FolderCheck(sets, problems.sorted());
  }
}

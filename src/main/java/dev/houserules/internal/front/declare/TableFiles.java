package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.Optional;
import java.util.function.Function;

/** Opens the files that one set's tables name, and holds them all together to the limits. */
final class TableFiles {
  private final Function<Scalar, Optional<SourceFile>> source;
  private final Problems problems;
  private long characters;
  private long cells;
  private boolean refused;

  /** The source reports why, where it gives no file for a path. */
  TableFiles(Function<Scalar, Optional<SourceFile>> source, Problems problems) {
    this.source = source;
    this.problems = problems;
  }

  /** Nothing where the file cannot be had, as reported. */
  Optional<SourceFile> open(Scalar path) {
    return refused
        ? Optional.empty()
        : source.apply(path).filter(file -> admits(0, file.text().length(), path.position()));
  }

  /** Counts what a file adds. False once a limit is passed, which is reported once. */
  boolean admits(int moreCells, int moreCharacters, SourcePosition at) {
    cells += moreCells;
    characters += moreCharacters;
    if (!refused && (cells > Limits.TABLE_CELLS || characters > Limits.FILE_BYTES)) {
      refused = true;
      problems.error(
          at,
          "this set's table files go past the limit of "
              + (cells > Limits.TABLE_CELLS ? Limits.TABLE_CELLS + " cells" : "4 MiB")
              + " in all",
          "remove the columns that no rule reads, join like rows into spans, and make a table that several rules read set-wide");
    }
    return !refused;
  }
}

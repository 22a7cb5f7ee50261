package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Num;

/** Reads a table's cell, with no test for a key that the bounds show to be in it. */
final class Cells {
  private final Code code;
  private final Words words;

  Cells(Code code) {
    this.code = code;
    words = new Words(code);
  }

  /** A table with one key has the one column 0. */
  Ratio at(Grid grid, Word row, Word column) {
    Word top;
    if (grid.rows().covers(row) && grid.columns().covers(column)) {
      Word down = words.minus(row, Word.of(grid.rows().first()));
      Word across = words.minus(column, Word.of(grid.columns().first()));
      Word index = words.plus(words.times(down, Word.of(grid.columns().size())), across);
      Operand tops = code.constant(grid::tops, long[].class);
      top =
          grid.isFull()
              ? code.word(
                  Op.call(Support.class, "cellAt").bounded(2), grid.low(), grid.high(), tops, index)
              : present(
                  grid, code.anyWord(Op.call(Support.class, "cellAt").bounded(2), tops, index));
    } else {
      Op search = Op.call(Support.class, "cell").bounded(10);
      top = present(grid, code.anyWord(search, code.constant(() -> grid, Grid.class), row, column));
    }
    return Ratio.of(top, Word.of(grid.bottom()), Num.ONE);
  }

  private Word present(Grid grid, Word cell) {
    code.require(new Test(cell, Relation.DIFFERENT, Word.of(Grid.MISSING)));
    return cell.within(grid.low(), grid.high());
  }
}

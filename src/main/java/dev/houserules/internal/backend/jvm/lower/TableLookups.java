package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.backend.jvm.linked.PackedTable;
import dev.houserules.internal.base.number.Num;

/** Reads a table's cell, with no test for a key that the bounds show to be in it. */
final class TableLookups {
  private final MethodBuilder code;
  private final LongArithmetic words;

  TableLookups(MethodBuilder code) {
    this.code = code;
    words = new LongArithmetic(code);
  }

  /** A table with one key has the one column 0. */
  Ratio at(PackedTable grid, Word row, Word column) {
    Word top;
    if (grid.rows().covers(row.low(), row.high())
        && grid.columns().covers(column.low(), column.high())) {
      Word down = words.minus(row, Word.of(grid.rows().first()));
      Word across = words.minus(column, Word.of(grid.columns().first()));
      Word index = words.plus(words.times(down, Word.of(grid.columns().size())), across);
      Operand tops = code.constant(grid::tops, long[].class);
      top =
          grid.isFull()
              ? code.word(
                  StackOperation.call(BytecodeIntrinsics.class, "cellAt").bounded(2),
                  grid.low(),
                  grid.high(),
                  tops,
                  index)
              : present(
                  grid,
                  code.anyWord(
                      StackOperation.call(BytecodeIntrinsics.class, "cellAt").bounded(2),
                      tops,
                      index));
    } else {
      StackOperation search = StackOperation.call(BytecodeIntrinsics.class, "cell").bounded(10);
      top =
          present(
              grid,
              code.anyWord(search, code.constant(() -> grid, PackedTable.class), row, column));
    }
    PackedTable bottoms = grid.bottoms();
    return Ratio.of(
        top,
        bottoms == null
            ? Word.of(grid.bottom())
            : new RatioArithmetic(code).whole(at(bottoms, row, column)),
        Num.ONE);
  }

  private Word present(PackedTable grid, Word cell) {
    code.require(new Condition(cell, Relation.DIFFERENT, Word.of(PackedTable.MISSING)));
    return cell.within(grid.low(), grid.high());
  }
}

package dev.houserules.tools.prove;

import com.microsoft.z3.Expr;
import dev.houserules.internal.base.number.Num;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value as the solver sees it.
 *
 * @param expr a test or a number; for a list, its length
 * @param known present where it does not depend on inputs or dice
 * @param items the members of a group, or the first items of a list
 */
record Symbolic(Expr<?> expr, @Nullable Num known, List<Symbolic> items) {
  static Symbolic of(Expr<?> expr) {
    return new Symbolic(expr, null, List.of());
  }
}

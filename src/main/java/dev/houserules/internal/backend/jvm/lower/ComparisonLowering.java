package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;

/** Lowers a comparison of two values of any kind. */
final class ComparisonLowering {
  private final MethodBuilder code;

  ComparisonLowering(MethodBuilder code) {
    this.code = code;
  }

  Condition compare(LoweredValue a, Relation relation, LoweredValue b) {
    if (a instanceof Condition left && b instanceof Condition right) {
      BranchMerging merges = new BranchMerging(code);
      return new Condition(merges.flag(left), relation, merges.flag(right));
    }
    if (!(a instanceof Real || b instanceof Real)) {
      return new ExactLowering(code).compare(a, relation, b);
    }
    RatioToDouble widening = new RatioToDouble(code);
    return new ApproximateLowering(code).compare(widening.toReal(a), relation, widening.toReal(b));
  }
}

package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Value;
import java.util.List;

/** A fault, with the formula that it happened in and the inputs that this rule then had. */
public final class LocatedFault extends RuntimeException {
  private final Fault fault;
  private final CheckedRule rule;
  private final FormulaId site;
  private final List<Value> inputs;

  public LocatedFault(Fault fault, CheckedRule rule, FormulaId site, Value[] inputs) {
    super(fault.reason(), null, false, false);
    this.fault = fault;
    this.rule = rule;
    this.site = site;
    this.inputs = List.of(inputs);
  }

  public Fault fault() {
    return fault;
  }

  public CheckedRule rule() {
    return rule;
  }

  public FormulaId site() {
    return site;
  }

  public List<Value> inputs() {
    return inputs;
  }
}

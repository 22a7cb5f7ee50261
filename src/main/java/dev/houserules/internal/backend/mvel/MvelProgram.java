package dev.houserules.internal.backend.mvel;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * A rule as MVEL. Each part is one expression on a {@link MvelFrame}, and refers to the other lists
 * by position, so that no text of an admin's is ever in it.
 *
 * @param steps for each step, the part that computes it
 * @param result the part that computes the rule
 */
public record MvelProgram(
    CheckedRule rule,
    List<MvelPart> parts,
    List<Integer> steps,
    int result,
    List<Value> constants,
    List<Table> tables,
    List<Term.Call> calls,
    List<MvelLoop> loops) {

  /** An expression, and the formula that it comes from. */
  public record MvelPart(String text, FormulaId site) {}

  /**
   * A repeat or a fold, and the parts that it evaluates at each round.
   *
   * @param test a fold's filter, or what ends a repeat; the body itself where there is none
   */
  public record MvelLoop(Term term, int test, int body) {}

  /** The MVEL, with comments that say what its positions stand for. */
  public String listing() {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      lines.add("// input(" + i + ") is " + rule.inputs().get(i).name());
    }
    for (int i = 0; i < constants.size(); i++) {
      lines.add("// constant(" + i + ") is " + constants.get(i));
    }
    for (int i = 0; i < tables.size(); i++) {
      lines.add("// table " + i + " is " + tables.get(i).name());
    }
    for (int i = 0; i < calls.size(); i++) {
      lines.add("// call(" + i + ") is " + calls.get(i).callee().name());
    }
    for (int i = 0; i < loops.size(); i++) {
      MvelLoop loop = loops.get(i);
      String test = loop.test() == loop.body() ? "" : "part(" + loop.test() + ") and ";
      lines.add("// loop " + i + " evaluates " + test + "part(" + loop.body() + ") at each round");
    }
    for (int i = 0; i < parts.size(); i++) {
      int step = steps.indexOf(i);
      String role = step < 0 ? "" : ", step(" + step + "): " + rule.steps().get(step).name();
      lines.add("\n// part(" + i + ")" + (i == result ? ": the result" : role));
      lines.add(parts.get(i).text());
    }
    return String.join("\n", lines).strip();
  }
}

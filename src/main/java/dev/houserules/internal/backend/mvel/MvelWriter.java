package dev.houserules.internal.backend.mvel;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the typed tree as MVEL. It uses only what MVEL gets right: calls to methods that are not
 * overloaded, and ternaries in parentheses. MVEL's own arithmetic does not keep to precedence.
 */
public final class MvelWriter {
  /** MVEL's compile time grows fast with nesting, so a taller expression is cut into parts. */
  private static final int TALLEST = 10;

  /** A call with more arguments is cut too. */
  private static final int LONGEST_CHAIN = 24;

  private final List<MvelProgram.MvelPart> parts = new ArrayList<>();
  private final List<Value> constants = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<Term.Call> calls = new ArrayList<>();
  private final List<MvelProgram.MvelLoop> loops = new ArrayList<>();

  private final boolean weighed;

  private MvelWriter(boolean weighed) {
    this.weighed = weighed;
  }

  public static MvelProgram write(CheckedRule rule) {
    return write(rule, false);
  }

  /** A weighed program hands each operation to the frame, which counts its cost. */
  static MvelProgram write(CheckedRule rule, boolean weighed) {
    MvelWriter writer = new MvelWriter(weighed);
    List<Integer> steps = new ArrayList<>();
    rule.steps()
        .forEach(step -> steps.add(writer.part(step.body(), new FormulaId(step.name(), 0))));
    int result = writer.part(rule.formula(), new FormulaId("", 0));
    return new MvelProgram(
        rule,
        writer.parts,
        steps,
        result,
        writer.constants,
        writer.tables,
        writer.calls,
        writer.loops);
  }

  private int part(Term term, FormulaId site) {
    if (term instanceof Term.Clause clause) {
      return part(clause.body(), clause.site());
    }
    return add(parts, new MvelProgram.MvelPart(text(term, site, 0), site));
  }

  private String text(Term term, FormulaId site, int depth) {
    if (term instanceof Term.Constant constant) {
      return constant(constant.value());
    }
    if (term instanceof Term.ParamRef param) {
      return constant(param.value());
    }
    if (term instanceof Term.InputRef input) {
      return (input.type().is(Type.Kind.LIST) ? "list(" : "input(") + input.index() + ")";
    }
    if (term instanceof Term.StepRef step) {
      return "step(" + step.index() + ")";
    }
    if (term instanceof Term.LocalRef local) {
      return "local(" + local.index() + ")";
    }
    if (term instanceof Term.Clause || depth >= TALLEST) {
      return "part(" + part(term, site) + ")";
    }
    if (term instanceof Term.Fold fold) {
      return "each(" + add(loops, new MvelProgram.MvelLoop(fold, part(fold.filter(), site))) + ")";
    }
    if (term instanceof Term.Repeat repeat) {
      String count = text(repeat.count(), site, depth + 1);
      String start = text(repeat.start(), site, depth + 1);
      int loop = add(loops, new MvelProgram.MvelLoop(repeat, part(repeat.next(), site)));
      return "repeat(" + loop + ", " + count + ", " + start + ")";
    }
    if (term instanceof Term.Call call && call.operands().size() > LONGEST_CHAIN) {
      return longCall(call, site);
    }
    List<String> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      operands.add(text(operand, site, depth + 1));
    }
    return combine(term, operands);
  }

  private String combine(Term term, List<String> operands) {
    if (term instanceof Term.Call call) {
      StringBuilder text = new StringBuilder("call(" + add(calls, call) + ")");
      for (int i = 0; i < operands.size(); i++) {
        text.append(pass(call.operands().get(i), operands.get(i)));
      }
      return text.append(".result()").toString();
    }
    String all = String.join(", ", operands);
    if (term instanceof Term.Lookup lookup) {
      return (operands.size() == 1 ? "row(" : "cell(")
          + add(tables, lookup.table())
          + ", "
          + all
          + ")";
    }
    if (term instanceof Term.Apply apply) {
      return apply(apply, operands);
    }
    return "(" + operands.get(0) + ".isTrue() ? " + operands.get(1) + " : " + operands.get(2) + ")";
  }

  private String apply(Term.Apply apply, List<String> operands) {
    Builtin builtin = apply.builtin();
    String all = String.join(", ", operands);
    if (weighed) {
      return List.of("unary(", "binary(", "ternary(").get(operands.size() - 1)
          + MvelFrame.BUILTINS.indexOf(builtin)
          + ", "
          + all
          + ")";
    }
    String method = "." + builtin.method() + "(";
    if (builtin.rollsDice()) {
      return "dice()" + method + all + ")";
    }
    String text =
        operands.get(0) + method + String.join(", ", operands.subList(1, operands.size())) + ")";
    return builtin == Builtin.POWER && !apply.type().is(Type.Kind.APPROXIMATE)
        ? "sized(" + text + ")"
        : text;
  }

  private static String pass(Term operand, String text) {
    if (operand instanceof Term.InputRef input && !input.type().is(Type.Kind.LIST)) {
      return ".passInput(" + input.index() + ")";
    }
    return operand instanceof Term.StepRef step
        ? ".passStep(" + step.index() + ")"
        : ".pass(" + text + ")";
  }

  /** Its operands are consecutive parts, which the frame evaluates in turn. */
  private String longCall(Term.Call call, FormulaId site) {
    List<String> operands =
        call.operands().stream().map(operand -> text(operand, site, 0)).toList();
    int first = parts.size();
    operands.forEach(operand -> parts.add(new MvelProgram.MvelPart(operand, site)));
    return "call(" + add(calls, call) + ").passParts(" + first + ").result()";
  }

  private String constant(Value value) {
    if (!(value instanceof Num number)) {
      return "listConstant(" + add(constants, value) + ")";
    }
    boolean plain =
        number.isLong() && number.signum() >= 0 && number.numerator() < Integer.MAX_VALUE;
    return plain ? "number(" + number + ")" : "constant(" + add(constants, value) + ")";
  }

  private static <T> int add(List<T> list, T item) {
    list.add(item);
    return list.size() - 1;
  }
}

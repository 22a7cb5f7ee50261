package dev.houserules.internal.backend.mvel;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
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
    Term.Clause clause = term.as(Term.Clause.class).orElse(null);
    if (clause != null) {
      return part(clause.body(), clause.site());
    }
    return add(parts, new MvelProgram.MvelPart(text(term, site, 0), site));
  }

  private String text(Term term, FormulaId site, int depth) {
    return depth >= TALLEST && !term.operands().isEmpty()
        ? named("part", term) + part(term, site) + ")"
        : term.accept(new MvelExpression(site, depth));
  }

  private final class MvelExpression implements TermVisitor<String> {
    private final FormulaId site;
    private final int depth;

    MvelExpression(FormulaId site, int depth) {
      this.site = site;
      this.depth = depth;
    }

    @Override
    public String constant(Term.Constant constant) {
      return literal(constant.value());
    }

    @Override
    public String param(Term.ParamRef param) {
      return literal(param.value());
    }

    @Override
    public String input(Term.InputRef input) {
      return (input.type().is(Type.Kind.LIST) ? "list(" : "input(") + input.index() + ")";
    }

    @Override
    public String step(Term.StepRef step) {
      return named("step", step) + step.index() + ")";
    }

    @Override
    public String local(Term.LocalRef local) {
      return named("local", local) + local.index() + ")";
    }

    @Override
    public String apply(Term.Apply apply) {
      return operation(apply, operands(apply));
    }

    @Override
    public String branch(Term.If branch) {
      return "(%s.isTrue() ? %s : %s)".formatted(operands(branch).toArray());
    }

    @Override
    public String call(Term.Call call) {
      if (call.operands().size() > LONGEST_CHAIN) {
        return longCall(call, site);
      }
      List<String> operands = operands(call);
      StringBuilder text = new StringBuilder("call(" + add(calls, call) + ")");
      for (int i = 0; i < operands.size(); i++) {
        text.append(pass(call.operands().get(i), operands.get(i)));
      }
      return text.append(ending(call)).toString();
    }

    @Override
    public String lookup(Term.Lookup lookup) {
      List<String> keys = operands(lookup);
      return (keys.size() == 1 ? "row(" : "cell(")
          + add(tables, lookup.table())
          + ", "
          + String.join(", ", keys)
          + ")";
    }

    @Override
    public String fold(Term.Fold fold) {
      int filter = part(fold.filter(), site);
      int loop =
          add(
              loops,
              new MvelProgram.MvelLoop(
                  fold, filter, fold.isOfItems() ? filter : part(fold.value(), site)));
      if (fold.source().size() == 2) {
        return "between("
            + loop
            + ", "
            + text(fold.source().get(0), site, depth + 1)
            + ", "
            + text(fold.source().get(1), site, depth + 1)
            + ")";
      }
      return "each(" + loop + ")";
    }

    @Override
    public String repeat(Term.Repeat repeat) {
      String count = text(repeat.count(), site, depth + 1);
      String start = text(repeat.start(), site, depth + 1);
      Term.RoundControl control = repeat.control();
      int next = part(repeat.next(), site);
      int loop =
          add(
              loops,
              new MvelProgram.MvelLoop(
                  repeat, control == null ? next : part(control.until(), site), next));
      return (control == null ? "repeat(" : "rounds(") + loop + ", " + count + ", " + start + ")";
    }

    @Override
    public String pick(Term.Pick pick) {
      return "pick("
          + consecutive(pick.choices(), site)
          + ", "
          + text(pick.key(), site, depth + 1)
          + ")";
    }

    @Override
    public String group(Term.Group group) {
      return "group(" + consecutive(group.operands(), site) + ", " + group.operands().size() + ")";
    }

    @Override
    public String field(Term.MemberRef field) {
      return "field(" + text(field.group(), site, depth + 1) + ", " + field.index() + ")";
    }

    @Override
    public String clause(Term.Clause clause) {
      return named("part", clause) + part(clause, site) + ")";
    }

    private List<String> operands(Term term) {
      List<String> operands = new ArrayList<>();
      for (Term operand : term.operands()) {
        operands.add(text(operand, site, depth + 1));
      }
      return operands;
    }
  }

  private String operation(Term.Apply apply, List<String> operands) {
    Builtin builtin = apply.builtin();
    if (operands.isEmpty()) {
      return literal(builtin.apply(new Num[0], new Dice(0)));
    }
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
    return (builtin.typing() == Builtin.Typing.POWER || builtin == Builtin.ROUND_TO)
            && !apply.type().is(Type.Kind.APPROXIMATE)
        ? "sized(" + text + ")"
        : text;
  }

  private static String pass(Term operand, String text) {
    if (operand.is(Term.InputRef.class) && !operand.type().is(Type.Kind.LIST)) {
      return text.replace("input(", ".passInput(");
    }
    return operand.is(Term.StepRef.class)
        ? text.replace("step(", ".passStep(")
        : ".pass(" + text + ")";
  }

  private String longCall(Term.Call call, FormulaId site) {
    int first = consecutive(call.operands(), site);
    return "call(" + add(calls, call) + ").passParts(" + first + ")" + ending(call);
  }

  /** Makes a part of each term, one after the other, and gives the first. */
  private int consecutive(List<Term> terms, FormulaId site) {
    List<String> texts = terms.stream().map(term -> text(term, site, 0)).toList();
    int first = parts.size();
    texts.forEach(text -> parts.add(new MvelProgram.MvelPart(text, site)));
    return first;
  }

  private static String ending(Term.Call call) {
    return "." + named("result", call) + ")";
  }

  /** MVEL goes by a method's declared type, so a group has methods of its own. */
  private static String named(String method, Term term) {
    return method + (term.type().is(Type.Kind.GROUP) ? "Group(" : "(");
  }

  private String literal(Value value) {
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

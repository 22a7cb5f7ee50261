package dev.houserules.internal.backend.script;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes one rule as JavaScript, on the classes of numbers.js and running.js. No text of an admin's
 * is in it: only numbers, positions and fingerprints.
 */
public final class JavaScriptWriter {
  /** A taller expression is cut into functions, as a browser's parser has a small stack. */
  private static final int TALLEST = 40;

  private final CheckedRule rule;
  private final SharedDiceSteps shared;

  /** The name of each constant and table, by the code that makes it. */
  private final Map<String, String> constants = new LinkedHashMap<>();

  private final List<String> parts = new ArrayList<>();

  public JavaScriptWriter(CheckedRule rule) {
    this.rule = rule;
    shared = new SharedDiceSteps(rule);
  }

  /** Statements that end by returning the rule's function. */
  public String function() {
    List<String> body = new ArrayList<>();
    for (int i = 0; i < rule.steps().size(); i++) {
      String work = "() => " + code(rule.steps().get(i).body(), 0);
      body.add(
          "const step"
              + i
              + " = "
              + (shared.isRolledAfresh(i) ? work : "once(" + work + ")")
              + ";");
    }
    boolean isGroup = rule.formula().is(Term.Group.class);
    String returned =
        isGroup
            ? operands(rule.formula(), 1).stream()
                .collect(Collectors.joining(", () => ", "Group.of(only, [() => ", "])"))
            : code(rule.formula(), 0);
    body.add("return " + returned + ";");
    body.addAll(0, parts);
    if (rule.locals() > 0) {
      body.add(0, "const local = [];");
    }
    StringBuilder text = new StringBuilder();
    constants.forEach((code, name) -> text.append("  const " + name + " = " + code + ";\n"));
    text.append(isGroup ? "  return (run, input, only) => {\n" : "  return (run, input) => {\n");
    body.forEach(line -> text.append("    ").append(line).append('\n'));
    return text.append("  };\n").toString();
  }

  private String code(Term term, int depth) {
    if (depth > TALLEST) {
      String code = code(term, 0);
      parts.add("const part" + parts.size() + " = () => " + code + ";");
      return "part" + (parts.size() - 1) + "()";
    }
    return term.accept(new ScriptExpression(operands(term, depth + 1)));
  }

  /** One node, from the code of its operands. */
  private final class ScriptExpression implements TermVisitor<String> {
    private final List<String> operands;
    private final String all;

    ScriptExpression(List<String> operands) {
      this.operands = operands;
      all = String.join(", ", operands);
    }

    @Override
    public String constant(Term.Constant constant) {
      return named(literal(constant.value()));
    }

    @Override
    public String param(Term.ParamRef param) {
      return named(literal(param.value()));
    }

    @Override
    public String input(Term.InputRef input) {
      return "input[" + input.index() + "]";
    }

    @Override
    public String step(Term.StepRef step) {
      return "step" + step.index() + "()";
    }

    @Override
    public String local(Term.LocalRef local) {
      return "local[" + local.index() + "]";
    }

    @Override
    public String apply(Term.Apply apply) {
      String method = "." + apply.builtin().method() + "(";
      return apply.builtin().rollsDice() || operands.isEmpty()
          ? (operands.isEmpty() ? "Num" : "run") + method + all + ")"
          : operands.get(0)
              + method
              + String.join(", ", operands.subList(1, operands.size()))
              + ")";
    }

    @Override
    public String branch(Term.If branch) {
      return "(%s.isTrue() ? %s : %s)".formatted(operands.toArray());
    }

    @Override
    public String call(Term.Call call) {
      return "run.call(\"%s\", %s, [%s])"
          .formatted(call.callee().fingerprint(), call.targets(), all);
    }

    @Override
    public String lookup(Term.Lookup lookup) {
      return table(lookup.table()) + "(" + all + ")";
    }

    @Override
    public String fold(Term.Fold fold) {
      int ends = fold.source().size();
      String items =
          ends == 1
              ? operands.get(0)
              : "run.between(" + operands.get(0) + ", " + operands.get(1) + ")";
      String kept =
          operands.get(ends)
              + ".isTrue() ? "
              + (fold.isOfItems() ? "value" : operands.get(ends + 1))
              + " : null";
      return "run.fold(%s, \"%s\", %s, %s)%s"
          .formatted(
              sharedBy(List.of(fold.filter(), fold.value())),
              fold.folding().spelling(),
              items,
              round(fold.item(), kept),
              fold.type().is(Type.Kind.APPROXIMATE) ? ".widened()" : "");
    }

    @Override
    public String repeat(Term.Repeat repeat) {
      Term.RoundControl control = repeat.control();
      if (control == null) {
        return "run.repeat(%s, %s, %s, %s)"
            .formatted(
                sharedBy(List.of(repeat.next())),
                operands.get(0),
                operands.get(1),
                round(repeat.soFar(), operands.get(2)));
      }
      String afresh =
          control.steps().stream()
              .filter(step -> !shared.isRolledAfresh(step))
              .map(step -> "step" + step + ".forget(), ")
              .collect(Collectors.joining());
      return "run.rounds(%s, %s, %s, (value, index) => (local[%s] = value, local[%s] = index, %s%s.isTrue() ? null : %s))"
          .formatted(
              sharedBy(List.of(repeat)),
              operands.get(0),
              operands.get(1),
              repeat.soFar().index(),
              control.index().index(),
              afresh,
              operands.get(2),
              operands.get(3));
    }

    @Override
    public String pick(Term.Pick pick) {
      return operands.stream()
          .skip(1)
          .collect(Collectors.joining(", () => ", "[() => ", "][" + operands.get(0) + ".top]()"));
    }

    @Override
    public String group(Term.Group group) {
      return "new Group([" + all + "])";
    }

    @Override
    public String field(Term.MemberRef field) {
      return all + ".items[" + field.index() + "]";
    }

    @Override
    public String clause(Term.Clause clause) {
      return all;
    }
  }

  /** Where several operands roll dice, the odds of each are merged before they are combined. */
  private List<String> operands(Term term, int depth) {
    boolean merges =
        rule.rollsDice()
            && term.operands().size() > 1
            && term.operands().stream().filter(rule::rollsDice).count() > 1;
    List<String> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      String code = code(operand, depth);
      operands.add(
          merges && rule.rollsDice(operand)
              ? "run.merge(" + sharedBy(List.of(operand)) + ", () => " + code + ")"
              : code);
    }
    return operands;
  }

  private static String round(Term.LocalRef local, String code) {
    return "(value) => (local[" + local.index() + "] = value, " + code + ")";
  }

  private String sharedBy(List<Term> terms) {
    BitSet steps = new BitSet();
    terms.forEach(term -> steps.or(shared.readBy(term)));
    return terms.stream().anyMatch(rule::rollsDice)
        ? steps.stream().mapToObj(step -> "step" + step).collect(Collectors.joining(", ", "[", "]"))
        : "null";
  }

  private String table(Table table) {
    String cells =
        table.cells().entrySet().stream()
            .map(
                cell ->
                    "[\"%s\", \"%s\"]"
                        .formatted(
                            cell.getKey().stream()
                                .map(Num::toString)
                                .collect(Collectors.joining(" ")),
                            cell.getValue().typedText()))
            .sorted()
            .collect(Collectors.joining(", "));
    Num otherwise = table.otherwise();
    List<String> starts =
        table.bands().stream().map(side -> literal(new NumList(side.starts()))).toList();
    return named(
        "table(["
            + cells
            + "], "
            + (otherwise == null ? "null" : "\"" + otherwise.typedText() + "\"")
            + ", ["
            + String.join(", ", starts)
            + "])");
  }

  private static String literal(Value value) {
    if (value instanceof NumList list) {
      return list.items().stream()
          .map(JavaScriptWriter::literal)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    return "Num.exact(\"" + ((Num) value).typedText() + "\")";
  }

  private String named(String code) {
    return constants.computeIfAbsent(code, key -> "c" + constants.size());
  }
}

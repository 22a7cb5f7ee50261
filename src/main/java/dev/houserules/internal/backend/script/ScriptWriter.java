package dev.houserules.internal.backend.script;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes one rule as JavaScript or PHP, whose runtimes have the same classes and methods. No text
 * of an admin's is in its code: only numbers, positions and fingerprints.
 */
public final class ScriptWriter {
  /** A taller expression is cut into functions, as a browser's parser has a small stack. */
  private static final int TALLEST = 40;

  private final CheckedRule rule;
  private final ScriptDialect dialect;
  private final SharedDiceSteps shared;

  /** Only the site works out odds, for which its runtime must know which dice go together. */
  private final boolean forOdds;

  /** The position of each constant and table, by the code that makes it. */
  private final Map<String, Integer> constants = new LinkedHashMap<>();

  private final Map<FormulaId, Integer> sites = new LinkedHashMap<>();
  private final List<String> body = new ArrayList<>();

  private ScriptWriter(CheckedRule rule, ScriptDialect dialect) {
    this.rule = rule;
    this.dialect = dialect;
    shared = new SharedDiceSteps(rule);
    forOdds = dialect == ScriptDialect.JAVASCRIPT;
  }

  /** These rules and all that they call, each meaning once. */
  public static Collection<CheckedRule> withCallees(List<CheckedRule> rules) {
    Map<String, CheckedRule> found = new LinkedHashMap<>();
    for (Deque<CheckedRule> waiting = new ArrayDeque<>(rules); !waiting.isEmpty(); ) {
      CheckedRule rule = waiting.remove();
      if (found.putIfAbsent(rule.fingerprint(), rule) == null) {
        waiting.addAll(rule.callees());
      }
    }
    return found.values();
  }

  /**
   * The statement that defines a rule.
   *
   * @param places gives the file and line of a formula, where errors are to name them
   */
  public static String definition(
      CheckedRule rule, ScriptDialect dialect, @Nullable Function<FormulaId, String> places) {
    ScriptWriter writer = new ScriptWriter(rule, dialect);
    String function = writer.function();
    Map<String, Object> signature = RuleSignature.of(rule);
    if (places != null) {
      signature.put(
          "places",
          writer.sites.keySet().stream()
              .map(site -> List.of(places.apply(site), site.step()))
              .toList());
    }
    return "defineRule(\"%s\", %s, %s);\n"
        .formatted(rule.fingerprint(), dialect.data(signature), function);
  }

  private String function() {
    // The first place is the rule's own, for what goes wrong outside any formula.
    sites.put(new FormulaId("", 0), 0);
    if (rule.locals() > 0) {
      body.add(dialect.declaration("local", dialect.sharedArray()));
    }
    for (int i = 0; i < rule.steps().size(); i++) {
      CheckedRule.CheckedStep step = rule.steps().get(i);
      String work = thunk(placed(step.body(), step.name()));
      body.add(
          dialect.declaration("step" + i, shared.isRolledAfresh(i) ? work : "once(" + work + ")"));
    }
    String returned =
        rule.formula().is(Term.Group.class)
            ? dialect.staticMethod(
                "Group", "of", name("only") + ", " + thunks(operands(rule.formula(), 1)))
            : code(rule.formula(), 0);
    body.add("return " + returned + ";");
    String parameters = name("run") + ", " + name("input") + ", " + name("only");
    return dialect.function(
        "",
        null,
        dialect.declaration("c", list(constants.keySet()))
            + "\nreturn "
            + dialect.function(parameters, name("c"), String.join("\n", body))
            + ";");
  }

  private String placed(Term term, String step) {
    return code(
        term.is(Term.Clause.class) ? term : new Term.Clause(new FormulaId(step, 0), term), 0);
  }

  private String code(Term term, int depth) {
    if (depth > TALLEST) {
      String work = thunk(code(term, 0));
      String part = "part" + body.size();
      body.add(dialect.declaration(part, work));
      return name(part) + "()";
    }
    return term.accept(new ScriptExpression(operands(term, depth + 1)));
  }

  /** One node, from the code of its operands. */
  private final class ScriptExpression implements TermVisitor<String> {
    private final List<String> operands;

    ScriptExpression(List<String> operands) {
      this.operands = operands;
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
      return name("input") + "[" + input.index() + "]";
    }

    @Override
    public String step(Term.StepRef step) {
      return name("step" + step.index()) + "()";
    }

    @Override
    public String local(Term.LocalRef local) {
      return name("local") + "[" + local.index() + "]";
    }

    @Override
    public String apply(Term.Apply apply) {
      String method = apply.builtin().method();
      if (operands.isEmpty()) {
        return dialect.staticMethod("Num", method, "");
      }
      return apply.builtin().rollsDice()
          ? run(method, operands)
          : dialect.method(operands.get(0), method, operands.subList(1, operands.size()));
    }

    @Override
    public String branch(Term.If branch) {
      return choice(operands.get(0), operands.get(1), operands.get(2));
    }

    @Override
    public String call(Term.Call call) {
      return run(
          "call",
          List.of(
              dialect.data(call.callee().fingerprint()),
              dialect.data(call.targets()),
              list(operands)));
    }

    @Override
    public String lookup(Term.Lookup lookup) {
      return table(lookup.table()) + "(" + String.join(", ", operands) + ")";
    }

    @Override
    public String fold(Term.Fold fold) {
      int ends = fold.source().size();
      String kept =
          choice(
              operands.get(ends),
              fold.isOfItems() ? name("value") : operands.get(ends + 1),
              "null");
      String total =
          loop(
              "fold",
              List.of(fold.filter(), fold.value()),
              dialect.data(fold.folding().spelling()),
              ends == 1 ? operands.get(0) : run("between", operands.subList(0, 2)),
              round(fold.item(), kept));
      return fold.type().is(Type.Kind.APPROXIMATE)
          ? dialect.method(total, "widened", List.of())
          : total;
    }

    @Override
    public String repeat(Term.Repeat repeat) {
      Term.RoundControl control = repeat.control();
      if (control == null) {
        String next = round(repeat.soFar(), operands.get(2));
        return loop("repeat", List.of(repeat.next()), operands.get(0), operands.get(1), next);
      }
      List<String> round = new ArrayList<>();
      round.add(local(repeat.soFar()) + " = " + name("value"));
      round.add(local(control.index()) + " = " + name("index"));
      control.steps().stream()
          .filter(step -> !shared.isRolledAfresh(step))
          .forEach(step -> round.add(dialect.method(name("step" + step), "forget", List.of())));
      round.add(choice(operands.get(2), "null", operands.get(3)));
      String next = dialect.lambda(name("value") + ", " + name("index"), dialect.sequence(round));
      return loop("rounds", List.of(repeat), operands.get(0), operands.get(1), next);
    }

    @Override
    public String pick(Term.Pick pick) {
      return "%s[%s]()"
          .formatted(
              thunks(operands.subList(1, operands.size())), dialect.member(operands.get(0), "top"));
    }

    @Override
    public String group(Term.Group group) {
      return "(new Group(" + list(operands) + "))";
    }

    @Override
    public String field(Term.MemberRef field) {
      return dialect.member(operands.get(0), "items") + "[" + field.index() + "]";
    }

    @Override
    public String clause(Term.Clause clause) {
      int site = sites.computeIfAbsent(clause.site(), key -> sites.size());
      return run("at", List.of(String.valueOf(site), thunk(operands.get(0))));
    }

    private String round(Term.LocalRef local, String code) {
      return dialect.lambda(
          name("value"), dialect.sequence(List.of(local(local) + " = " + name("value"), code)));
    }
  }

  /** Where several operands roll dice, the odds of each are merged before they are combined. */
  private List<String> operands(Term term, int depth) {
    boolean merges =
        forOdds
            && rule.rollsDice()
            && term.operands().size() > 1
            && term.operands().stream().filter(rule::rollsDice).count() > 1;
    List<String> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      String code = code(operand, depth);
      operands.add(
          merges && rule.rollsDice(operand)
              ? run("merge", List.of(sharedBy(List.of(operand)), thunk(code)))
              : code);
    }
    return operands;
  }

  private String loop(String method, List<Term> rounds, String... arguments) {
    List<String> all = new ArrayList<>(List.of(arguments));
    if (forOdds) {
      all.add(0, sharedBy(rounds));
    }
    return run(method, all);
  }

  private String sharedBy(List<Term> terms) {
    BitSet steps = new BitSet();
    terms.forEach(term -> steps.or(shared.readBy(term)));
    return terms.stream().anyMatch(rule::rollsDice)
        ? list(steps.stream().mapToObj(step -> name("step" + step)).toList())
        : "null";
  }

  private String table(Table table) {
    Map<String, String> cells = new TreeMap<>();
    table
        .cells()
        .forEach(
            (keys, cell) ->
                cells.put(
                    keys.stream().map(Num::toString).collect(Collectors.joining(" ")),
                    cell.typedText()));
    Num otherwise = table.otherwise();
    return named(
        "table(%s, %s, %s)"
            .formatted(
                dialect.data(cells),
                dialect.data(otherwise == null ? null : otherwise.typedText()),
                list(
                    table.bands().stream()
                        .map(side -> literal(new NumList(side.starts())))
                        .toList())));
  }

  private String literal(Value value) {
    return value instanceof NumList list
        ? list(list.items().stream().map(this::literal).toList())
        : dialect.staticMethod("Num", "exact", dialect.data(((Num) value).typedText()));
  }

  private String named(String code) {
    return name("c") + "[" + constants.computeIfAbsent(code, key -> constants.size()) + "]";
  }

  private String choice(String test, String then, String otherwise) {
    return "(%s ? %s : %s)".formatted(dialect.method(test, "isTrue", List.of()), then, otherwise);
  }

  private String run(String method, List<String> arguments) {
    return dialect.method(name("run"), method, arguments);
  }

  private String thunk(String code) {
    return dialect.lambda("", code);
  }

  private String thunks(List<String> codes) {
    return list(codes.stream().map(this::thunk).toList());
  }

  private static String list(Collection<String> codes) {
    return "[" + String.join(", ", codes) + "]";
  }

  private String name(String variable) {
    return dialect.variable(variable);
  }
}

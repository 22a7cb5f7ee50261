package dev.houserules.internal.front.check;

import static dev.houserules.internal.front.check.RuleChecker.INVALID;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.BodyText.Formula;
import dev.houserules.internal.front.declare.BoolText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.syntax.PastedAdvice;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Term.If.Form;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns one formula's syntax into a typed term. */
final class FormulaChecker {
  private final RuleChecker rule;
  private final Formula formula;
  private final NameScope scope;
  private final Problems problems;
  private final TypeDemands types;
  private final IntFunction<SourcePosition> positions;

  FormulaChecker(RuleChecker rule, Formula formula, Map<String, LocalName> locals) {
    this.rule = rule;
    this.formula = formula;
    scope = new NameScope(rule, locals);
    problems = rule.set().problems();
    types = new TypeDemands(problems);
    positions = formula.source().positions();
  }

  NameScope scope() {
    return scope;
  }

  /** A step that is one call and no more may keep all its results, if it is read in parts. */
  Term check(boolean mayBeGroup) {
    Syntax syntax = formula.syntax();
    if (syntax == null) {
      rule.names().stream()
          .filter(formula.source().text()::contains)
          .forEach(name -> rule.excuse(name, formula.source().position()));
      return INVALID;
    }
    return mayBeGroup && syntax instanceof Syntax.Invocation call
        ? new CallChecker(rule, this, call).forAllResults()
        : check(syntax, null);
  }

  /** The expected type only tells which choice a quoted name belongs to. */
  Term check(Syntax syntax, @Nullable Type expected) {
    rule.set().descend(1, at(syntax));
    Term term = term(syntax, expected);
    rule.set().descend(-1, at(syntax));
    return term;
  }

  SourcePosition at(Syntax syntax) {
    return positions.apply(syntax.at());
  }

  SourcePosition at(int offset) {
    return positions.apply(offset);
  }

  /** What to write, where this name or call is another tool's. */
  Optional<String> pasted(Syntax syntax) {
    return PastedAdvice.at(formula.source().text(), syntax.at()).map(this::withHiddenBuiltin);
  }

  private String withHiddenBuiltin(String fix) {
    return CallChecker.builtinNames().stream()
        .filter(rule.set().text().rules()::containsKey)
        .filter(name -> Pattern.compile(" with .*(?<![\\w.])" + name + "\\(").matcher(fix).find())
        .findFirst()
        .map(name -> fix + "; first rename the rule '" + name + "', which hides that function")
        .orElse(fix);
  }

  private Term term(Syntax syntax, @Nullable Type expected) {
    if (syntax instanceof Syntax.Literal literal) {
      return new Term.Constant(literal.value(), Type.ofExact(literal.value()));
    }
    if (syntax instanceof Syntax.Quoted quoted) {
      return quoted(quoted, expected);
    }
    if (syntax instanceof Syntax.Name name) {
      return name(name);
    }
    if (syntax instanceof Syntax.Unary unary) {
      return unary(unary);
    }
    if (syntax instanceof Syntax.Binary binary) {
      return binary(binary);
    }
    if (syntax instanceof Syntax.Conditional branch) {
      return branch(branch.test(), branch.then(), branch.otherwise(), expected);
    }
    if (syntax instanceof Syntax.Index index) {
      return lookup(index);
    }
    if (syntax instanceof Syntax.Access access) {
      return access(access);
    }
    return syntax instanceof Syntax.Each each
        ? new FoldChecker(rule, this).check(each)
        : new CallChecker(rule, this, (Syntax.Invocation) syntax).check(expected);
  }

  private Term name(Syntax.Name syntax) {
    String name = syntax.name();

    Optional<Term> term = scope.value(name, at(syntax)).or(() -> bool(name));
    if (term.isEmpty()) {
      problems.error(
          at(syntax),
          "unknown name '" + name + "' in rule '" + rule.text().name() + "'",
          meant(syntax));
    }
    return term.orElse(INVALID);
  }

  /** A word such as {@code no} is more likely a choice's value, where there is one of that name. */
  private Optional<Term> bool(String word) {
    return BoolText.word(word)
        .filter(holds -> word.equalsIgnoreCase(holds.toString()) || choicesWith(word).isEmpty())
        .map(holds -> holds ? Term.Constant.TRUE : Term.Constant.FALSE);
  }

  private String meant(Syntax.Name syntax) {
    String name = syntax.name();
    String[] path = name.split("\\.", 2);
    if (path.length == 2 && !PastedAdvice.knows(name)) {
      return rule.table(path[0]).isPresent()
          ? "write " + path[0] + keyed(path[1])
          : rule.set().text().rules().containsKey(path[0])
              ? "write " + path[0] + "(...)." + path[1]
              : "a formula has no objects: make it an input, such as "
                  + name.replace('.', '_')
                  + "; "
                  + meant(new Syntax.Name(path[0], syntax.at()));
    }
    if (rule.table(name).isPresent()) {
      return "a table needs its keys: write " + name + "[key]";
    }
    if (rule.set().text().rules().containsKey(name) || CallChecker.builtinNames().contains(name)) {
      boolean bare = Builtin.function(name, 0).filter(each -> each.arity() == 0).isPresent();
      return "to call it, write " + name + (bare ? "()" : "(...)");
    }
    if (name.equals(ParentCall.NAME)) {
      return "for the value of what an override replaces, write parent()";
    }
    if (rule.set().text().inputs().containsKey(name)) {
      return "the set describes it: add '" + name + "' to this rule's inputs";
    }
    if (!choicesWith(name).isEmpty()) {
      return "a choice's value is written in quotes: '" + name + "'";
    }
    List<String> names = new ArrayList<>(rule.names());
    names.addAll(scope.localNames());
    names.addAll(rule.set().text().shared().parts().keySet());
    NameMatching.close(name, names).ifPresent(close -> rule.excuse(close, at(syntax)));
    Optional<String> constant = PastedAdvice.knows(name) ? pasted(syntax) : Optional.empty();
    if (constant.isPresent() && NameMatching.close(name, names).isEmpty()) {
      return constant.get();
    }
    return names.isEmpty()
        ? "add it under 'inputs:', 'params:' or 'steps:'"
        : NameMatching.suggest(name, names, "names");
  }

  /** How to write what follows a table's name and a dot: a row and maybe a column, or a column. */
  private String keyed(String path) {
    String row = path.split("\\.", 2)[0];
    return choicesWith(row).isEmpty()
        ? "[key]." + path
        : "['" + row + "']" + path.substring(row.length());
  }

  private Term quoted(Syntax.Quoted quoted, @Nullable Type expected) {
    String text = quoted.text();
    if (expected != null && expected.is(Type.Kind.INVALID)) {
      return INVALID;
    }
    boolean known = expected != null && expected.is(Type.Kind.CHOICE);
    List<Type> candidates = known ? List.of(expected) : choicesWith(text);
    if (candidates.size() == 1 && candidates.get(0).values().find(text) >= 0) {
      Type type = candidates.get(0);
      return new Term.Constant(Num.of(type.values().find(text)), type);
    }
    if (candidates.size() > 1) {
      problems.error(
          at(quoted),
          "several choices have a value '" + text + "'",
          "compare it directly with an input");
      return INVALID;
    }
    List<String> values =
        (known ? candidates : rule.set().choices())
            .stream().flatMap(type -> type.values().values().stream()).toList();
    problems.error(
        at(quoted),
        "'" + text + "' is not a value of " + (known ? candidates.get(0).declared() : "any choice"),
        values.isEmpty()
            ? "remove the quotes: they are only for a choice's values"
            : NameMatching.suggest(text, values, "values"));
    return INVALID;
  }

  private List<Type> choicesWith(String value) {
    return rule.set().choices().stream().filter(type -> type.values().find(value) >= 0).toList();
  }

  private Term unary(Syntax.Unary unary) {
    Term operand = check(unary.operand(), null);
    if (unary.operator().equals("+")) {
      return types.number(operand, at(unary.operand()), "'+'");
    }
    Builtin builtin =
        switch (unary.operator()) {
          case "⌊" -> Builtin.FLOOR;
          case "⌈" -> Builtin.CEIL;
          case "√" -> Builtin.SQRT;
          default -> Builtin.operator(unary.operator(), 1);
        };
    return apply(builtin, List.of(operand), List.of(unary.operand()), unary);
  }

  private Term binary(Syntax.Binary binary) {
    List<Syntax> sides = List.of(binary.left(), binary.right());
    List<Term> operands = pair(binary.left(), binary.right(), null);
    String operator = binary.operator();
    if (!operator.equals("&&") && !operator.equals("||")) {
      return apply(Builtin.operator(operator, 2), operands, sides, binary);
    }
    Term left = types.bool(operands.get(0), at(binary.left()), "'" + operator + "'");
    Term right = types.bool(operands.get(1), at(binary.right()), "'" + operator + "'");
    return operator.equals("&&")
        ? new Term.If(left, right, Term.Constant.FALSE, Form.AND, Type.BOOL)
        : new Term.If(left, Term.Constant.TRUE, right, Form.OR, Type.BOOL);
  }

  /** Checks two terms that go together, so that a quoted name takes the other's choice. */
  private List<Term> pair(Syntax first, Syntax second, @Nullable Type expected) {
    if (first instanceof Syntax.Quoted && expected == null) {
      Term other = check(second, null);
      return List.of(check(first, other.type()), other);
    }
    Term term = check(first, expected);
    return List.of(term, check(second, term.type()));
  }

  Term branch(Syntax test, Syntax then, Syntax otherwise, @Nullable Type expected) {
    Term condition = types.bool(check(test, null), at(test), "'if'");
    List<Term> sides = pair(then, otherwise, expected);
    Type type = types.common(sides, List.of(at(then), at(otherwise)));
    return new Term.If(
        condition,
        TypeDemands.widened(sides.get(0), type),
        TypeDemands.widened(sides.get(1), type),
        Form.IF,
        type);
  }

  Term apply(Builtin builtin, List<Term> operands, List<Syntax> written, Syntax whole) {
    Term term =
        new BuiltinChecker(rule, builtin).check(operands, written.stream().map(this::at).toList());
    rule.notePosition(term, at(whole));
    return term;
  }

  private Term access(Syntax.Access access) {
    if (access.owner() instanceof Syntax.Invocation call) {
      return new CallChecker(rule, this, call).forResult(access.name());
    }
    if (access.owner() instanceof Syntax.Index row && row.keys().size() == 1) {
      Optional<RulePart.TableText> table = rule.table(row.table());
      Syntax key = row.keys().get(0);
      if (table.isPresent()) {
        return rule.tables()
            .column(table.get(), check(key, null), at(key), access.name(), at(access));
      }
    }
    if (check(access.owner(), null).type().is(Type.Kind.INVALID)) {
      return INVALID;
    }
    problems.error(
        at(access),
        "'." + access.name() + "' has no meaning here",
        "only a rule's call or a table's row has named parts");
    return INVALID;
  }

  private Term pick(Syntax.Index index, Choice per) {
    Syntax written = index.keys().get(0);
    Term key = check(written, Type.of(per));
    if (index.keys().size() == 1 && key.type().equals(Type.of(per))) {
      return scope.pick(index.table(), per, key, at(index));
    }
    if (!key.type().is(Type.Kind.INVALID)) {
      problems.error(
          at(written),
          "'" + index.table() + "' takes one key, a value of " + per.name(),
          "write "
              + index.table()
              + "."
              + per.values().get(0)
              + ", or use a key of type "
              + per.name());
    }
    rule.excuse(index.table(), at(index));
    return INVALID;
  }

  private Term lookup(Syntax.Index index) {
    Optional<Choice> per = scope.per(index.table(), at(index));
    if (per.isPresent()) {
      return pick(index, per.get());
    }
    List<Term> keys = index.keys().stream().map(key -> check(key, null)).toList();
    Optional<RulePart.TableText> table = rule.table(index.table());
    if (table.isEmpty() && rule.names().contains(index.table())) {
      String name = index.table();
      rule.excuse(name, at(index));
      boolean isList =
          rule.input(name).filter(input -> input.type().is(Type.Kind.LIST)).isPresent();
      problems.error(
          at(index),
          "'"
              + name
              + (isList
                  ? "' is a list, and [ ] cannot pick one of its items"
                  : "' is one value, not a table"),
          isList
              ? "use its count, sum, min or max, as in sum("
                  + name
                  + "), or make that item an input of its own"
              : "to multiply, write "
                  + name
                  + " * (...); to look a number up, add a table under 'tables:'");
      return INVALID;
    }
    if (table.isEmpty()) {
      List<String> tables = rule.tableNames();
      NameMatching.close(index.table(), tables).ifPresent(rule::table);
      problems.error(
          at(index),
          "rule '" + rule.text().name() + "' has no table '" + index.table() + "'",
          NameMatching.suggest(index.table(), tables, "tables"));
      return INVALID;
    }
    return rule.tables().lookup(table.get(), keys, index.keys().stream().map(this::at).toList());
  }
}

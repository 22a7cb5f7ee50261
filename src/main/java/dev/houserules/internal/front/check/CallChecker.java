package dev.houserules.internal.front.check;

import static dev.houserules.internal.front.check.RuleChecker.INVALID;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.syntax.PastedAdvice;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.front.syntax.Syntax.Argument;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks one call, to a rule of the set or else to a built-in. */
final class CallChecker {
  private static final Set<String> CODE =
      Set.of(
          "exec",
          "eval",
          "exit",
          "system",
          "print",
          "println",
          "getClass",
          "__import__",
          "while",
          "for",
          "foreach");

  private final RuleChecker rule;
  private final FormulaChecker formula;
  private final Syntax.Invocation call;
  private final Problems problems;
  private final SourcePosition at;

  CallChecker(RuleChecker rule, FormulaChecker formula, Syntax.Invocation call) {
    this.rule = rule;
    this.formula = formula;
    this.call = call;
    problems = rule.set().problems();
    at = formula.at(call);
  }

  static List<String> builtinNames() {
    List<String> names = new ArrayList<>(Builtin.functionNames());
    names.addAll(
        List.of(
            "if",
            ListFolding.COUNT.spelling(),
            ListFolding.SUM.spelling(),
            ListFolding.PRODUCT.spelling()));
    return names;
  }

  /** All the results from one roll of the dice, where the rule has several. */
  Term forAllResults() {
    RuleText callee = rule.set().text().rules().get(call.name());
    return replaced()
        .orElseGet(
            () ->
                callee == null
                    ? check(null)
                    : toRule(callee, meaning -> Optional.of(meaning.whole())));
  }

  private Optional<Term> replaced() {
    return new ParentCallChecker(rule, at).check(call);
  }

  Term forResult(String name) {
    RuleText callee = rule.set().text().rules().get(call.name());
    Optional<Term> replaced = replaced();
    if (replaced.isPresent()) {
      return name.isEmpty()
          ? GroupMembers.single(replaced.get(), "parent()", at, problems)
          : GroupMembers.member(replaced.get(), name)
              .orElseGet(
                  () ->
                      refuse(
                          "what parent() replaces has no part '" + name + "'",
                          "write parent() alone"));
    }
    if (callee == null) {
      return builtinNames().contains(call.name())
          ? refuse("'" + call.name() + "' gives one value, which has no name", "remove ." + name)
          : unknown();
    }
    return GroupMembers.single(
        toRule(callee, meaning -> meaning.result(name, at, problems)),
        call.name() + "(...)" + (name.isEmpty() ? "" : "." + name),
        at,
        problems);
  }

  Term check(@Nullable Type expected) {
    if (rule.set().text().rules().containsKey(call.name()) || call.name().equals(ParentCall.NAME)) {
      return forResult("");
    }
    List<Syntax> arguments = call.arguments().stream().map(Argument::value).toList();
    Optional<Builtin> builtin = Builtin.function(call.name(), arguments.size());
    Optional<ListFolding> folding = ListFolding.named(call.name());
    if (builtin.isEmpty() && folding.isEmpty() && !call.name().equals("if")) {
      return unknown();
    }
    for (Argument argument : call.arguments()) {
      Syntax.Name name = argument.name();
      if (name != null && rule.names().contains(name.name())) {
        rule.excuse(name.name(), at);
        problems.error(
            formula.at(name), "a single '=' does not compare", "write " + name.name() + " == ...");
        return skip();
      }
    }
    if (call.passesOn() || call.arguments().stream().anyMatch(each -> each.name() != null)) {
      return refuse(
          "'" + call.name() + "' takes its arguments by position only",
          "remove the names and '...'");
    }
    if (call.name().equals("if")) {
      return arguments.size() == 3
          ? formula.branch(arguments.get(0), arguments.get(1), arguments.get(2), expected)
          : miscounted("if(test, then, else)");
    }
    if (folding.isPresent() && arguments.size() == 1) {
      return new FoldChecker(rule, formula).ofAll(folding.get(), arguments.get(0));
    }
    return builtin
        .map(each -> toBuiltin(each, arguments))
        .orElseGet(() -> miscounted(call.name() + "(list)"));
  }

  private Term toBuiltin(Builtin builtin, List<Syntax> arguments) {
    int extra = arguments.size() - builtin.arity();
    if (extra < 0 || (extra > 0 && !builtin.isVariadic())) {
      // For too many arguments, the longer form of round drops the fewest.
      Builtin longest = Builtin.function(call.name(), arguments.size() - 1).orElse(builtin);
      return miscounted(longest.usage());
    }
    Syntax.DecimalComma comma = call.decimalComma();
    // Many tools have a round and a log of one argument, which may hold a decimal comma.
    if (comma != null && (builtin == Builtin.ROUND_TO || builtin == Builtin.LOG)) {
      problems.add(comma.warning(formula.at(comma.at())));
    }
    rule.set().descend(extra, at);
    List<Term> operands = arguments.stream().map(each -> formula.check(each, null)).toList();
    rule.set().descend(-extra, at);
    return formula.apply(builtin, operands, arguments, call);
  }

  private Term toRule(RuleText callee, Function<RuleMeaning, Optional<CheckedRule>> wanted) {
    Set<String> names = callee.inputs().keySet();
    return call.arguments().size() > names.size()
        ? miscounted(callee.name() + "(" + String.join(", ", names) + ")")
        : new RuleCallChecker(rule, formula, call).check(callee, wanted);
  }

  private Term unknown() {
    String name = call.name();
    if (rule.names().contains(name)) {
      rule.excuse(name, at);
      return refuse(
          "'" + name + "' is not a rule or a function",
          rule.table(name).isPresent()
              ? "write " + name + "[key]"
              : "write * to multiply: " + name + " * (...)");
    }
    Set<String> rules = rule.set().text().rules().keySet();
    Optional<String> fix =
        formula
            .pasted(call)
            .or(
                () ->
                    NameMatching.close(name, rules)
                        .or(() -> mistyped(name))
                        .map(meant -> "did you mean '" + meant + "'?"));
    boolean isCode = CODE.contains(name) && fix.isEmpty();
    if (!rule.set().text().complete() && fix.isEmpty() && !isCode && !name.contains(".")) {
      return skip();
    }
    return refuse(
        "unknown rule or function '"
            + name
            + "'"
            + (isCode ? ": formulas are arithmetic only, and nothing ran" : ""),
        unlessDecimal(
            fix.orElse(
                "the functions are "
                    + String.join(", ", builtinNames())
                    + "; the rules are "
                    + NameMatching.list(rules))));
  }

  /**
   * The built-in that a slip of the fingers aimed at. A longer or numbered name is another
   * function.
   */
  private static Optional<String> mistyped(String name) {
    String typed = NameMatching.folded(name);
    return NameMatching.close(name, builtinNames())
        .filter(
            meant ->
                typed.equals(meant)
                    || (!PastedAdvice.knows(name)
                        && typed.charAt(0) == meant.charAt(0)
                        && !typed.contains(meant)
                        && typed.length() <= meant.length() + 1
                        && typed.replaceAll("\\D", "").equals(meant.replaceAll("\\D", ""))));
  }

  private Term miscounted(String usage) {
    int count = call.arguments().size();
    boolean isRule = rule.set().text().rules().containsKey(call.name());
    return refuse(
        "'" + call.name() + "' cannot take " + count + (count == 1 ? " argument" : " arguments"),
        unlessDecimal(
            isRule ? "write " + usage : formula.pasted(call).orElse("its form is " + usage)));
  }

  /** In {@code ARRONDI(x * 1,5)} there may be one argument, and advice for two would mislead. */
  private String unlessDecimal(String fix) {
    Syntax.DecimalComma comma = call.decimalComma();
    return comma == null
        ? fix
        : "if the comma is part of a number, write " + comma.number() + "; otherwise " + fix;
  }

  private Term refuse(String message, String fix) {
    problems.error(at, message, fix);
    return skip();
  }

  /** The arguments may hold mistakes of their own. */
  private Term skip() {
    for (Argument argument : call.arguments()) {
      formula.check(argument.value(), Type.INVALID);
      Syntax.Name compared = argument.name();
      if (compared != null) {
        rule.excuse(compared.name(), at);
      }
    }
    return INVALID;
  }
}

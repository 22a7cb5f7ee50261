package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;

/** The folds and repeats of one method, and the variables that outlive a round. */
final class PhpLoops {
  /** Calls outside a loop are not counted, and a method has room for only so many. */
  private static final int MOST_STEPS = Limits.STEPS - PhpStatements.MOST_WORK;

  private final PhpStatements code;
  private final PhpBuiltins builtins;
  private final PhpWord steps;
  private int depth;
  private int calls;

  /** The variable counts the evaluation's steps, never too few. */
  PhpLoops(PhpStatements code, PhpBuiltins builtins, PhpWord steps) {
    this.code = code;
    this.builtins = builtins;
    this.steps = steps;
  }

  int depth() {
    return depth;
  }

  void countCall() {
    calls++;
  }

  PhpValue variables(Type type) {
    List<PhpWord> words = new ArrayList<>();
    for (Type each : types(type)) {
      words.add(code.variable());
      boolean hasBottom = each.is(Type.Kind.FRACTION) || each.is(Type.Kind.APPROXIMATE);
      words.add(hasBottom ? code.variable() : PhpWord.ONE);
    }
    return new PhpValue(words, null);
  }

  /** All at once: no word sees a variable that has already changed. */
  void assign(PhpValue variables, PhpValue value) {
    List<PhpWord> words = new ArrayList<>();
    for (PhpWord word : code.held(value).words()) {
      int from = variables.words().stream().map(PhpWord::code).toList().indexOf(word.code());
      words.add(
          from >= 0 && from < words.size() && !word.is(PhpWord.ONE)
              ? code.stored("%s", word)
              : word);
    }
    for (int i = 0; i < words.size(); i++) {
      if (!variables.words().get(i).is(words.get(i))) {
        code.add("%s = %s;", variables.words().get(i), words.get(i));
      }
    }
  }

  PhpValue fold(Term.Fold fold, PhpLowering rule) {
    List<PhpWord> source =
        fold.source().stream().map(end -> code.held(rule.value(end).top())).toList();
    Type type = fold.type();
    Num empty = fold.folding().empty();
    PhpValue total = variables(type);
    assign(total, code.constant(type.is(Type.Kind.APPROXIMATE) ? empty.widened() : empty, type));
    PhpWord isEmpty = fold.folding().needsAnItem() ? code.stored("true") : PhpWord.FALSE;
    PhpWord item = code.variable();
    loop(
        source.size() == 1
            ? "foreach (%s as %s)".formatted(source.get(0), item)
            : counting(item, source.get(0), source.get(1)),
        rule,
        () -> {
          rule.set(fold.item(), new PhpValue(item));
          PhpWord kept = rule.value(fold.filter()).top();
          if (kept.is(PhpWord.TRUE)) {
            add(fold, rule, total, isEmpty);
          } else {
            code.block("if (" + kept + ")", () -> add(fold, rule, total, isEmpty));
          }
        });
    if (fold.folding().needsAnItem()) {
      code.leaveIf("%s", isEmpty);
    }
    return total;
  }

  private void add(Term.Fold fold, PhpLowering rule, PhpValue total, PhpWord isEmpty) {
    PhpValue given = code.held(rule.value(fold.value()));
    PhpValue added = fold.folding() == ListFolding.COUNT ? new PhpValue(PhpWord.ONE) : given;
    if (fold.folding().needsAnItem()) {
      code.block("if (" + isEmpty + ")", () -> assign(total, added));
      code.add("%s = false;", isEmpty);
    }
    Type type = fold.type();
    carry(total, builtins.apply(fold.folding().joining(), type, type, List.of(total, added)), type);
  }

  PhpValue repeat(Term.Repeat repeat, PhpLowering rule) {
    PhpWord count = code.held(rule.value(repeat.count()).top());
    Type type = repeat.soFar().type();
    PhpValue soFar = variables(type);
    assign(soFar, rule.value(repeat.start()));
    if (!count.natural()) {
      code.leaveIf("%s < 0", count);
    }
    Term.RoundControl control = repeat.control();
    PhpWord round = code.variable().natural(true);
    loop(
        counting(round, PhpWord.ONE, count),
        rule,
        () -> {
          rule.set(repeat.soFar(), soFar);
          if (control != null) {
            rule.set(control.index(), new PhpValue(round));
            rule.startRound(control.steps());
            code.add("if (%s) break;", rule.value(control.until()).top());
          }
          carry(soFar, rule.value(repeat.next()), type);
        });
    List<PhpWord> words = new ArrayList<>(soFar.words());
    if (control != null) {
      words.addAll(new PhpValue(code.stored("%s - 1", round).natural(true)).words());
    }
    return new PhpValue(words, null);
  }

  /** Past the greatest int, the counter would be a float that never passes the end. */
  private String counting(PhpWord counter, PhpWord first, PhpWord last) {
    if (last.whole() == null || last.is(PhpWord.of(Long.MAX_VALUE))) {
      code.leaveIf("%s === \\PHP_INT_MAX", last);
    }
    return "for (%1$s = %2$s; %1$s <= %3$s; ++%1$s)".formatted(counter, first, last);
  }

  private void loop(String head, PhpLowering rule, Runnable round) {
    code.block(
        head,
        () -> {
          StringBuilder counting = code.openLine();
          int before = calls;
          depth++;
          rule.apart(
              () -> {
                round.run();
                return round;
              });
          depth--;
          counting.append(
              "if ((%s += %s) > %s) goto exact;".formatted(steps, 1 + calls - before, MOST_STEPS));
          calls = before;
        });
  }

  private void carry(PhpValue variables, PhpValue next, Type type) {
    List<PhpWord> words = new ArrayList<>();
    List<Type> types = types(type);
    for (int i = 0; i < types.size(); i++) {
      PhpValue member = next.member(i);
      words.addAll(
          (types.get(i).is(Type.Kind.FRACTION) ? new PhpRatios(code).reduced(member) : member)
              .words());
    }
    assign(variables, new PhpValue(words, null));
  }

  private static List<Type> types(Type type) {
    return type.is(Type.Kind.GROUP)
        ? type.members().stream().map(Type.Member::type).toList()
        : List.of(type);
  }
}

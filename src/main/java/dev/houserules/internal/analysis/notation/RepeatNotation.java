package dev.houserules.internal.analysis.notation;

import static dev.houserules.internal.analysis.notation.BuiltinNotation.infix;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.prefixed;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.sign;
import static dev.houserules.internal.analysis.notation.BuiltinNotation.word;
import static dev.houserules.internal.analysis.notation.NotationBuilder.phrase;
import static dev.houserules.internal.analysis.notation.NotationBuilder.unbroken;

import dev.houserules.internal.analysis.notation.Notation.Compound;
import dev.houserules.internal.analysis.notation.Notation.Shape;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A repeat on a page: its start, count, index, end, steps and next values, a line for each. */
record RepeatNotation(NotationBuilder builder, TitledNames titled) {
  Notation rounds(Term.Repeat repeat) {
    Notation count = builder.of(repeat.count()).atLeast(Tightness.SUM);
    Term.RoundControl control = repeat.control();
    if (control == null) {
      return new Compound(
          Shape.STACKED,
          Tightness.ATOM,
          prefixed(word("math.start"), builder.of(repeat.start())),
          phrase(
              prefixed(word("math.then"), count), word("math.times"), builder.of(repeat.next())));
    }
    boolean ends = !control.until().equals(Term.Constant.FALSE);
    List<Notation> lines =
        new ArrayList<>(under("math.at_first", assigned(repeat, repeat.start())));
    lines.add(
        phrase(prefixed(word(ends ? "math.for_at_most" : "math.for"), count), word("math.rounds")));
    if (!control.index().name().isEmpty()) {
      lines.add(phrase(builder.of(control.index()), word("math.counts_rounds")));
    }
    if (ends) {
      lines.add(phrase(word("math.stop"), builder.of(control.until())));
    }
    lines.addAll(
        under(
            "math.with",
            control.steps().stream()
                .sorted()
                .map(titled.rule().checked().steps()::get)
                .map(step -> defined(builder.stepName(step.name()), "=", step.body()))
                .toList()));
    lines.addAll(under("math.next", assigned(repeat, repeat.next())));
    return new Compound(Shape.STACKED, Tightness.ATOM, lines);
  }

  /** A line for each of a repeat's values, without those that stay as they are. */
  private List<Notation> assigned(Term.Repeat repeat, Term group) {
    return IntStream.range(0, group.operands().size())
        .filter(i -> !group.operands().get(i).equals(new Term.MemberRef(repeat.soFar(), i)))
        .mapToObj(i -> defined(titled.member(repeat.soFar(), i), "←", group.operands().get(i)))
        .toList();
  }

  private Notation defined(Notation name, String link, Term body) {
    Notation value =
        body.type().is(Type.Kind.BOOL) ? builder.of(body).atLeast(Tightness.SUM) : builder.of(body);
    return infix(name, sign(link), unbroken(value), Tightness.PHRASE);
  }

  /** One line shares its heading's. */
  private static List<Notation> under(String heading, List<Notation> lines) {
    return lines.size() > 1
        ? Stream.concat(Stream.of(word(heading)), lines.stream()).toList()
        : lines.stream().map(line -> phrase(word(heading), unbroken(line))).toList();
  }
}

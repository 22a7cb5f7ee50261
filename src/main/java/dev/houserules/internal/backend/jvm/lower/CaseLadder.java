package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.KeyBands;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a long list of cases that compare one whole number with constants into a search. The
 * constants cut the numbers into bands, and a table gives each band's result, or its case.
 */
final class CaseLadder {
  /** Fewer are tested in turn. */
  private static final int FEWEST_CASES = 8;

  /** A comparison of the subject, as what it gives below, at and above a constant. */
  private record Threshold(Num constant, boolean below, boolean at, boolean above) {}

  private final CheckedRule rule;
  private final IdentityHashMap<Term, Threshold> thresholds = new IdentityHashMap<>();
  private @Nullable Term subject;

  private CaseLadder(CheckedRule rule) {
    this.rule = rule;
  }

  /** A term of the same value, where the branch starts such a list. */
  static Optional<Term> searched(Term.If branch, CheckedRule rule) {
    // Counted first, or each && of a long test would read all the others again.
    long cases =
        Stream.iterate(branch, Objects::nonNull, CaseLadder::nextCase).limit(FEWEST_CASES).count();
    return cases < FEWEST_CASES ? Optional.empty() : new CaseLadder(rule).search(branch);
  }

  private static Term.@Nullable If nextCase(Term.If branch) {
    return bare(branch.otherwise()).as(Term.If.class).orElse(null);
  }

  private Optional<Term> search(Term.If first) {
    List<Term> tests = new ArrayList<>();
    List<Term> results = new ArrayList<>();
    Term rest = first;
    for (Term.If branch = first;
        branch != null && isRung(branch.test());
        branch = nextCase(branch)) {
      tests.add(branch.test());
      results.add(branch.then());
      rest = branch.otherwise();
    }
    if (subject == null || tests.size() < FEWEST_CASES) {
      return Optional.empty();
    }
    results.add(rest);
    List<Num> starts =
        thresholds.values().stream()
            .flatMap(
                each -> Stream.of(each.constant().ceil(), each.constant().floor().plus(Num.ONE)))
            .distinct()
            .sorted()
            .toList();
    boolean constant =
        first.type().isNumber() && results.stream().allMatch(each -> constant(each) != null);
    BitSet left = new BitSet();
    left.set(0, starts.size() + 1);
    List<Num> byBand = new ArrayList<>(Collections.nCopies(starts.size() + 1, Num.ZERO));
    for (int i = 0; i < results.size(); i++) {
      BitSet taken = i < tests.size() ? bands(tests.get(i), starts) : (BitSet) left.clone();
      taken.and(left);
      left.andNot(taken);
      Num value = constant ? Objects.requireNonNull(constant(results.get(i))) : Num.of(i);
      taken.stream().forEach(band -> byBand.set(band, value));
    }
    Table table = table(starts, byBand);
    Term lookup = new Term.Lookup(table, List.of(subject), table.type());
    return Optional.of(constant ? lookup : new Term.Pick("", lookup, results, first.type()));
  }

  /** Neighbours of one value share a band. */
  private static Table table(List<Num> starts, List<Num> byBand) {
    List<Num> kept = new ArrayList<>();
    Map<List<Num>, Num> cells = new HashMap<>(Map.of(List.of(Num.ZERO), byBand.get(0)));
    for (int i = 0; i < starts.size(); i++) {
      if (i == 0 || !byBand.get(i + 1).equals(byBand.get(i))) {
        kept.add(starts.get(i));
        cells.put(List.of(Num.of(kept.size())), byBand.get(i + 1));
      }
    }
    return new Table("", "", List.of(Type.WHOLE), List.of(new KeyBands(kept)), cells, null);
  }

  /** Whether the test is made of comparisons of the subject, which the first of them sets. */
  private boolean isRung(Term written) {
    Term test = bare(written);
    if (test.is(Term.If.class)) {
      return test.operands().stream().allMatch(this::isRung);
    }
    Term.Apply apply = test.as(Term.Apply.class).orElse(null);
    if (apply == null) {
      return test.is(Term.Constant.class) && subject != null;
    }
    if (apply.builtin() == Builtin.NOT) {
      return isRung(apply.operands().get(0));
    }
    Builtin.Typing typing = apply.builtin().typing();
    if (typing != Builtin.Typing.ORDER && typing != Builtin.Typing.EQUALITY) {
      return false;
    }
    int side = constant(apply.operands().get(1)) != null ? 0 : 1;
    Term compared = apply.operands().get(side);
    Num constant = constant(apply.operands().get(1 - side));
    if (constant == null || constant.numeratorBits() > 62 || !isSubject(compared)) {
      return false;
    }
    IntPredicate holds =
        sign ->
            apply
                .builtin()
                .apply(new Num[] {Num.of(side == 0 ? sign : -sign), Num.ZERO}, new Dice(0))
                .isTrue();
    thresholds.put(test, new Threshold(constant, holds.test(-1), holds.test(0), holds.test(1)));
    return true;
  }

  private boolean isSubject(Term term) {
    if (subject == null
        && (term.type().is(Type.Kind.WHOLE) || term.type().is(Type.Kind.CHOICE))
        && (term.is(Term.StepRef.class) || !rule.rollsDice(term))) {
      subject = term;
    }
    return term.equals(subject);
  }

  /** The bands in which a test holds. */
  private BitSet bands(Term written, List<Num> starts) {
    Term test = bare(written);
    int count = starts.size() + 1;
    BitSet bands = new BitSet();
    Threshold threshold = thresholds.get(test);
    if (threshold != null) {
      int at = Collections.binarySearch(starts, threshold.constant().ceil()) + 1;
      int above = Collections.binarySearch(starts, threshold.constant().floor().plus(Num.ONE)) + 1;
      bands.set(0, at, threshold.below());
      bands.set(at, above, threshold.at());
      bands.set(above, count, threshold.above());
    } else if (test.operands().isEmpty()) {
      bands.set(0, count, Num.ONE.equals(constant(test)));
    } else {
      bands.or(bands(test.operands().get(0), starts));
      bands.flip(0, count);
      if (test.is(Term.If.class)) {
        BitSet then = bands(test.operands().get(1), starts);
        then.andNot(bands);
        bands.and(bands(test.operands().get(2), starts));
        bands.or(then);
      }
    }
    return bands;
  }

  /** The value of a literal or a param that fits two longs. */
  private static @Nullable Num constant(Term written) {
    Term term = bare(written);
    if (term.as(Term.Apply.class).filter(apply -> apply.builtin() == Builtin.NEGATE).isPresent()) {
      Num size = constant(term.operands().get(0));
      return size == null ? null : size.negated();
    }
    Value value =
        term.as(Term.Constant.class)
            .map(Term.Constant::value)
            .or(() -> term.as(Term.ParamRef.class).map(Term.ParamRef::value))
            .orElse(null);
    return value instanceof Num number && number.isSmall() ? number : null;
  }

  private static Term bare(Term term) {
    return term.as(Term.Clause.class).map(clause -> bare(clause.body())).orElse(term);
  }
}

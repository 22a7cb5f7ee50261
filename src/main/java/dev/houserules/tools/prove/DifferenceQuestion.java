package dev.houserules.tools.prove;

import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Where two rules differ, over all the inputs that either takes. With dice, a proof holds roll by
 * roll, and an example must also move the mean, since other rolls can make up for one.
 */
final class DifferenceQuestion {
  private enum Way {
    UP,
    DOWN,
    FAILS
  }

  private static final int GRID_POINTS = 200;
  private static final long MOST_ODDS_COST = 500_000_000;

  private final RulePair pair;
  private final List<CheckedRule> sides;

  DifferenceQuestion(RulePair pair) {
    this.pair = pair;
    sides = List.of(pair.a().checked(), pair.b().checked());
  }

  RuleProof answer(RuleFinding finding) {
    ChangeTally tally = finding.tally();
    if (!sides.stream().flatMap(side -> side.inputs().stream()).allMatch(this::fitsThePair)) {
      return new RuleProof(null, null, null, OpenReason.OTHER_INPUTS);
    }
    List<Value[]> likely =
        Stream.concat(tally.largestGap().stream(), tally.firstFailure().stream())
            .map(ComparedPoint::inputs)
            .collect(Collectors.toCollection(ArrayList::new));
    PointGrid grid = finding.grid();
    if (grid != null && tally.changed() > 0 && !pair.rollsDice()) {
      for (long i = 0; i < grid.size(); i += 1 + grid.size() / GRID_POINTS) {
        likely.addAll(grid.batch(i, 1));
      }
    }
    ExampleSearch.Found<ComparedPoint> up = search(Way.UP, likely);
    ExampleSearch.Found<ComparedPoint> down = search(Way.DOWN, likely);
    ExampleSearch.Found<ComparedPoint> fails = search(Way.FAILS, likely);
    return new RuleProof(
        up.example(),
        down.example(),
        fails.example(),
        Stream.of(up, down, fails)
            .map(ExampleSearch.Found::open)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null));
  }

  private boolean fitsThePair(RuleInput input) {
    Type shared =
        pair.inputs().stream()
            .filter(each -> each.name().equals(input.name()))
            .findFirst()
            .orElseThrow()
            .type();
    return shared.kind() == input.type().kind() || (shared.isNumber() && input.type().isNumber());
  }

  private ExampleSearch.Found<ComparedPoint> search(Way way, List<Value[]> likely) {
    return new ExampleSearch<ComparedPoint>(
            pair.inputs(),
            pair.rollsDice(),
            question -> differs(way, question),
            (point, seeds) -> replay(way, point, seeds))
        .run(likely);
  }

  private Optional<ComparedPoint> replay(Way way, Value[] point, LongStream seeds) {
    if (!pair.takes(point)) {
      return Optional.empty();
    }
    return seeds
        .mapToObj(seed -> pair.onMvel(point, seed))
        .filter(once -> goes(way, once))
        .findFirst()
        .flatMap(once -> pair.rollsDice() ? means(point) : Optional.of(once))
        .filter(shown -> goes(way, shown));
  }

  /** Nothing where the odds are too much work, as those of a fight that barely ends are. */
  private Optional<ComparedPoint> means(Value[] point) {
    AtomicLong spent = new AtomicLong();
    MeteredThread.Meter meter =
        cost -> {
          if (spent.addAndGet(cost) > MOST_ODDS_COST) {
            throw new MeteredThread.Stopped();
          }
        };
    Supplier<Optional<ComparedPoint>> odds =
        () -> {
          try {
            return Optional.of(pair.at(point));
          } catch (MeteredThread.Stopped tooMuch) {
            return Optional.empty();
          }
        };
    return CompletableFuture.supplyAsync(
            odds, task -> new MeteredThread(task, "houserules-odds", 0, meter).start())
        .join();
  }

  private static boolean goes(Way way, ComparedPoint point) {
    if (way == Way.FAILS || point.a().failed() || point.b().failed()) {
      return way == Way.FAILS && point.a().failed() != point.b().failed();
    }
    return point.gap().signum() == (way == Way.UP ? 1 : -1);
  }

  private BoolExpr differs(Way way, Z3Question question) {
    Z3Terms terms = question.terms;
    List<SymbolicCall> calls = List.of(question.call(), question.call());
    List<Map<String, Symbolic>> byName = List.of(new HashMap<>(), new HashMap<>());
    for (RuleInput shared : pair.inputs()) {
      Symbolic value = question.unknown(shared.type());
      BoolExpr omitted = pair.defaultsDiffer(shared) ? question.omitted() : terms.no;
      BoolExpr taken = terms.no;
      for (int side = 0; side < 2; side++) {
        int index = sides.get(side).indexOf(shared.name());
        if (index >= 0) {
          RuleInput own = sides.get(side).inputs().get(index);
          Symbolic converted = converted(value, shared.type(), own.type(), terms);
          BoolExpr fits = fits(value, converted, shared.type(), own.type(), terms);
          taken = terms.or(taken, terms.and(fits, terms.inRange(own, converted)));
          calls.get(side).failsIf(terms.not(terms.or(omitted, fits)));
          byName.get(side).put(own.name(), leftOut(omitted, own, converted, calls.get(side)));
        }
      }
      question.assume(taken);
    }
    List<ArithExpr<?>> results = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      CheckedRule rule = sides.get(side);
      results.add(
          terms.number(
              Z3Translator.result(
                  rule,
                  rule.inputNames().stream().map(byName.get(side)::get).toList(),
                  calls.get(side))));
      if (rule.type().is(Type.Kind.APPROXIMATE)) {
        calls.get(side).isApproximate();
      }
    }
    BoolExpr aFails = calls.get(0).doubts().fails();
    BoolExpr bFails = calls.get(1).doubts().fails();
    BoolExpr answered = terms.not(terms.or(aFails, bFails));
    return switch (way) {
      case UP -> terms.and(answered, terms.less(results.get(0), results.get(1)));
      case DOWN -> terms.and(answered, terms.less(results.get(1), results.get(0)));
      case FAILS -> terms.z3.mkXor(aFails, bFails);
    };
  }

  private static Symbolic leftOut(
      BoolExpr omitted, RuleInput input, Symbolic value, SymbolicCall call) {
    Value fallback = input.fallback();
    if (fallback instanceof Num) {
      return call.terms.either(omitted, call.terms.constant(fallback), value);
    }
    call.tooLongIf(omitted);
    return value;
  }

  /** As one side holds it. A choice's value that this side lacks is -1. */
  private static Symbolic converted(Symbolic value, Type shared, Type own, Z3Terms terms) {
    if (shared.equals(own)) {
      return value;
    }
    if (!own.is(Type.Kind.CHOICE)) {
      return Symbolic.of(terms.floor(terms.number(value)));
    }
    ArithExpr<?> position = terms.number(-1);
    List<String> names = shared.values().values();
    for (int i = 0; i < names.size(); i++) {
      position =
          terms.either(
              terms.same(terms.number(value), terms.number(i)),
              terms.number(own.values().find(names.get(i))),
              position);
    }
    return Symbolic.of(position);
  }

  private static BoolExpr fits(
      Symbolic value, Symbolic converted, Type shared, Type own, Z3Terms terms) {
    if (shared.equals(own)) {
      return terms.yes;
    }
    return own.is(Type.Kind.CHOICE)
        ? terms.atMost(terms.number(0), terms.number(converted))
        : terms.same(terms.number(value), terms.number(converted));
  }
}

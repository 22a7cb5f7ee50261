package dev.houserules.tools.prove;

import com.microsoft.z3.AlgebraicNum;
import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.IntNum;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.RatNum;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks Z3 whether some input makes a test true. */
final class Z3Question implements AutoCloseable {
  /** In Z3's own count of work, which is the same on every machine. Each try starts another way. */
  private static final List<Integer> EFFORTS = List.of(200_000, 500_000, 1_500_000);

  /** Z3 does not count all that it does. */
  private static final int MOST_MILLISECONDS = 5_000;

  private static final int SMALL = 1_000;

  /**
   * Some inputs, with the dice's outputs; or why there may be some; or neither, where it is proved
   * that there are none.
   */
  @SuppressWarnings("ArrayRecordComponent") // A call takes its inputs as an array.
  record Reply(Value @Nullable [] inputs, List<Num> draws, @Nullable OpenReason open) {
    Reply(@Nullable OpenReason open) {
      this(null, List.of(), open);
    }
  }

  final Z3Terms terms = new Z3Terms(new Context());
  final int depth;
  private final List<Symbolic> unknowns = new ArrayList<>();
  private final List<Type> types = new ArrayList<>();
  private final Map<Integer, BoolExpr> omissions = new HashMap<>();
  private final List<SymbolicCall> calls = new ArrayList<>();
  private BoolExpr facts = terms.yes;
  private BoolExpr small = terms.yes;

  Z3Question(int depth) {
    this.depth = depth;
  }

  /** Throws a LinkageError where Z3's jars or its native library cannot be loaded. */
  static void load() {
    new Context().close();
  }

  /** Any value of that type. A reply gives these in the order in which they were made. */
  Symbolic unknown(Type type) {
    String name = "input" + unknowns.size();
    Symbolic value =
        switch (type.kind()) {
          case BOOL -> Symbolic.of(terms.z3.mkBoolConst(name));
          case FRACTION, APPROXIMATE -> bounded(terms.z3.mkRealConst(name));
          case WHOLE, CHOICE -> bounded(terms.z3.mkIntConst(name));
          case LIST ->
              new Symbolic(
                  terms.z3.mkIntConst(name),
                  null,
                  IntStream.range(0, depth)
                      .mapToObj(i -> bounded(terms.z3.mkIntConst(name + "." + i)))
                      .toList());
          case GROUP, INVALID ->
              throw new IllegalArgumentException("no input is " + type.described());
        };
    if (type.is(Type.Kind.CHOICE)) {
      assume(terms.within(terms.number(value), 0, type.values().values().size() - 1));
    }
    unknowns.add(value);
    types.add(type);
    return value;
  }

  /** Whether the call leaves out the last unknown, which a reply then gives as null. */
  BoolExpr omitted() {
    return omissions.computeIfAbsent(
        unknowns.size() - 1, index -> terms.z3.mkBoolConst("omitted" + index));
  }

  private Symbolic bounded(ArithExpr<?> number) {
    small = terms.and(small, terms.within(number, -SMALL, SMALL));
    return Symbolic.of(number);
  }

  void assume(BoolExpr fact) {
    facts = terms.and(facts, fact);
  }

  /** All the calls of a question have one seed. */
  SymbolicCall call() {
    SymbolicCall call = new SymbolicCall(this);
    calls.add(call);
    return call;
  }

  /** Inputs that come with a reason are a guess, made on a rough meaning of the rule. */
  Reply find(BoolExpr wanted) {
    BoolExpr approximate =
        calls.stream().map(call -> call.doubts().approximate()).reduce(terms.no, terms::or);
    BoolExpr tooLong =
        calls.stream().map(call -> call.doubts().tooLong()).reduce(terms.no, terms::or);
    BoolExpr written = terms.and(wanted, terms.not(tooLong));
    BoolExpr exact = terms.and(written, terms.not(approximate));
    Reply reply = solve(exact, EFFORTS.size());
    if (reply.inputs() != null || reply.open() != null) {
      Reply smaller = solve(terms.and(exact, small), 1);
      if (smaller.inputs() != null || reply.inputs() != null) {
        return smaller.inputs() != null ? smaller : reply;
      }
    }
    if (isPossible(approximate)) {
      Reply guess = solve(written, 1);
      return new Reply(guess.inputs(), guess.draws(), OpenReason.APPROXIMATE);
    }
    return reply.open() == null && isPossible(tooLong) ? new Reply(OpenReason.TOO_LONG) : reply;
  }

  private boolean isPossible(BoolExpr test) {
    Reply reply = solve(test, 2);
    return reply.inputs() != null || reply.open() != null;
  }

  private Reply solve(BoolExpr test, int tries) {
    if (test.equals(terms.no)) {
      return new Reply(null);
    }
    for (int i = 0; i < tries; i++) {
      // In a new context, the search does not depend on which terms Java has collected so far.
      try (Context fresh = new Context()) {
        Solver solver = fresh.mkSimpleSolver();
        Params limits = fresh.mkParams();
        limits.add("rlimit", EFFORTS.get(i));
        limits.add("timeout", MOST_MILLISECONDS);
        limits.add("random_seed", i);
        solver.setParameters(limits);
        solver.add(new BoolExpr[] {(BoolExpr) terms.and(facts, test).translate(fresh)});
        Status status = solver.check();
        if (status != Status.UNKNOWN) {
          return status == Status.SATISFIABLE ? example(solver.getModel(), fresh) : new Reply(null);
        }
        if (solver.getReasonUnknown().equals("timeout")) {
          break;
        }
      }
    }
    return new Reply(OpenReason.OUT_OF_TIME);
  }

  private Reply example(Model model, Context context) {
    Function<Expr<?>, Num> read = expr -> number(model.eval(expr.translate(context), true));
    Value[] inputs = new Value[unknowns.size()];
    for (int i = 0; i < inputs.length; i++) {
      Symbolic unknown = unknowns.get(i);
      Num value = read.apply(unknown.expr());
      if (!read.apply(omissions.getOrDefault(i, terms.no)).isTrue()) {
        inputs[i] =
            types.get(i).is(Type.Kind.LIST)
                ? new NumList(
                    unknown.items().stream()
                        .limit(value.clamp(Num.ZERO, Num.of(depth)).numerator())
                        .map(item -> read.apply(item.expr()))
                        .toList())
                : value;
      }
    }
    return new Reply(
        inputs,
        calls.stream()
            .map(SymbolicCall::shares)
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of())
            .stream()
            .map(read)
            .toList(),
        null);
  }

  private static Num number(Expr<?> value) {
    if (value instanceof IntNum whole) {
      return Num.of(whole.getBigInteger());
    }
    if (value instanceof RatNum ratio) {
      return Num.of(ratio.getBigIntNumerator()).over(Num.of(ratio.getBigIntDenominator()));
    }
    return value instanceof AlgebraicNum root
        ? number(root.toUpper(12))
        : Num.truth(value.isTrue());
  }

  @Override
  public void close() {
    terms.z3.close();
  }
}

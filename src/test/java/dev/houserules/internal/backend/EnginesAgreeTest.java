package dev.houserules.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Engine;
import dev.houserules.Result;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.backend.RandomRule.Kind;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** A rule that fails is left in the folder. Run more with -Dengines.rules=20000. */
class EnginesAgreeTest {
  private static final int RULES = Integer.getInteger("engines.rules", 50);

  /** Past the 50 calls after which MVEL swaps its reflection for generated code. */
  private static final int CALLS = 70;

  private static final Path FOLDER = Path.of("target", "random-rules");
  private static final long[] EDGES = {
    Long.MAX_VALUE,
    Long.MIN_VALUE,
    1L << 62,
    -(1L << 62),
    1L << 53,
    1L << 32,
    3_037_000_500L,
    -3_037_000_500L,
    Integer.MIN_VALUE
  };
  private static final double[] DECIMALS = {
    0, -0.0, 1.15, 100 * 1.1, 0.1 + 0.2, 1e15, 1e-7, 1e-300, 1e300, -2.5, 1.0 / 3
  };

  interface Whole {
    long f(RandomGenerator dice, long a, long b, int n, double x, boolean t, long[] levels);
  }

  interface Decimal {
    double f(RandomGenerator dice, long a, long b, int n, double x, boolean t, long[] levels);
  }

  interface Bool {
    boolean f(RandomGenerator dice, long a, long b, int n, double x, boolean t, long[] levels);
  }

  @Test
  void bothEnginesAndAnIndependentEvaluationGiveOneValueOrOneError() {
    Random random = new Random(20261225);
    for (int i = 0; i < RULES; i++) {
      agreeOn(new RandomRule(random), random);
    }
  }

  private static void agreeOn(RandomRule rule, Random random) {
    RuleSet set = Sets.of(FOLDER, rule.toString());
    LoadedSet walked = Sets.loader(FOLDER).load("test");
    for (int i = 0; i < CALLS; i++) {
      Call call = new Call(random);
      String reference =
          outcome(
              () ->
                  shown(
                      set.on(Engine.MVEL).evaluate("f", call.inputs(), call.dice()), rule.kind()));
      String fast =
          outcome(
              () ->
                  shown(
                      set.on(Engine.BYTECODE).evaluate("f", call.inputs(), call.dice()),
                      rule.kind()));
      assertThat(fast).as("bytecode on %s", call).isEqualTo(reference);
      assertThat(outcome(() -> call.bound(set, rule.kind())))
          .as("bound on %s", call)
          .isEqualTo(
              outcome(
                  () ->
                      call.converted(
                          set.on(Engine.MVEL).evaluate("f", call.inputs(), call.dice()),
                          rule.kind())));
      try {
        assertThat(reference)
            .as("MVEL on %s", call)
            .isEqualTo(shown(rule.evaluate(call.exactInputs(), call.seed), rule.kind()));
      } catch (Undefined expected) {
        assertThat(reference)
            .as("MVEL on %s", call)
            .startsWith("error: ")
            .contains(expected.getMessage());
      }
      if (i % 10 == 0 && !reference.startsWith("error")) {
        assertThat(explain(walked, call)).startsWith("f: ");
      }
    }
  }

  /** An explanation refuses to print unless its own walk of the tree reaches MVEL's result. */
  private static String explain(LoadedSet set, Call call) {
    CallableRule rule = set.rule("f");
    Value[] inputs = rule.inputs(call.inputs());
    Num result = rule.call(inputs, call.seed, EngineChoice.MVEL);
    return Explainer.of(
            set,
            rule,
            inputs,
            call.inputs().keySet(),
            call.seed,
            result,
            new ExplanationWording("en"))
        .text();
  }

  private static String outcome(Supplier<String> call) {
    try {
      return call.get();
    } catch (RuleException e) {
      return "error: " + e.diagnostics().get(0).line() + " " + e.diagnostics().get(0).message();
    }
  }

  private static String shown(Result result, Kind kind) {
    boolean huge = result.text().length() > 300;
    return result.text() + (kind == Kind.BOOL || huge ? "" : " " + result.asDouble());
  }

  private static String shown(Object expected, Kind kind) {
    if (kind == Kind.BOOL) {
      return expected.toString();
    }
    String text =
        expected instanceof Exact exact
            ? exact.text()
            : Exact.of(new BigDecimal(Arithmetic.real(expected))).text();
    return text + (text.length() > 300 ? "" : " " + Arithmetic.real(expected));
  }

  private static final class Call {
    final long a;
    final long b;
    final int n;
    final double x;
    final boolean t;
    final long[] levels;
    final long seed;

    Call(Random random) {
      a = whole(random);
      b = whole(random);
      n = random.nextInt(6) - 1;
      x =
          switch (random.nextInt(4)) {
            case 0 -> DECIMALS[random.nextInt(DECIMALS.length)];
            case 1 -> random.nextDouble() * 200;
            default -> (random.nextInt(4000) - 1000) / 100.0;
          };
      t = random.nextBoolean();
      levels = new long[random.nextInt(4)];
      Arrays.setAll(levels, i -> whole(random));
      seed = random.nextLong();
    }

    private static long whole(Random random) {
      return switch (random.nextInt(6)) {
        case 0 -> EDGES[random.nextInt(EDGES.length)] + random.nextInt(3) - 1;
        case 1 -> random.nextLong() >> random.nextInt(64);
        default -> random.nextInt(12) - 3;
      };
    }

    RandomGenerator dice() {
      return () -> seed;
    }

    Map<String, Object> inputs() {
      return Map.of("a", a, "b", b, "n", n, "x", x, "t", t, "levels", levels);
    }

    Map<String, Object> exactInputs() {
      Exact decimal = Exact.of(new BigDecimal(x, new MathContext(15, RoundingMode.HALF_EVEN)));
      return Map.of(
          "a",
          Exact.of(a),
          "b",
          Exact.of(b),
          "n",
          Exact.of(n),
          "x",
          decimal,
          "t",
          t,
          "levels",
          Arrays.stream(levels).mapToObj(Exact::of).toList());
    }

    String bound(RuleSet set, Kind kind) {
      return switch (kind) {
        case WHOLE -> String.valueOf(set.bind(Whole.class).f(dice(), a, b, n, x, t, levels));
        case BOOL -> String.valueOf(set.bind(Bool.class).f(dice(), a, b, n, x, t, levels));
        default -> String.valueOf(set.bind(Decimal.class).f(dice(), a, b, n, x, t, levels));
      };
    }

    String converted(Result result, Kind kind) {
      return switch (kind) {
        case WHOLE -> String.valueOf(result.asLong());
        case BOOL -> String.valueOf(result.asBoolean());
        default -> String.valueOf(result.asDouble());
      };
    }

    @Override
    public String toString() {
      return "a=%d b=%d n=%d x=%s t=%s levels=%s --seed %d"
          .formatted(a, b, n, x, t, Arrays.toString(levels), seed);
    }
  }
}

package dev.houserules.tools.export;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.backend.script.php.NativePhpMethod;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.LocatedFault;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.TrialCall;
import java.nio.CharBuffer;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;

/**
 * What MVEL gives for one call, and the two things that may excuse an export from giving the same:
 * a function whose last bit differs on the host, and a number too wide for a PHP with no extension.
 */
final class ReferenceCall implements CallObserver {
  private static final int MOST_TERMS = 30_000;
  private static final Map<Builtin, DoubleUnaryOperator> FUNCTIONS =
      Map.of(
          Builtin.LN, StrictMath::log,
          Builtin.LOG, StrictMath::log,
          Builtin.LOG10, StrictMath::log10,
          Builtin.EXP, StrictMath::exp,
          Builtin.SIN, StrictMath::sin,
          Builtin.COS, StrictMath::cos,
          Builtin.CBRT, StrictMath::cbrt);

  /** A longer call would take more time than it is worth. */
  static final class TooMuchWork extends RuntimeException {}

  private final CallableRule rule;
  private final TrialCall call;
  private final IdentityHashMap<Term, Value> seen = new IdentityHashMap<>();
  private final Set<List<Object>> functions = new LinkedHashSet<>();
  private List<Num> results = List.of();
  private String error = "";
  private boolean isWide;
  private int terms;

  /** Nothing for a call that takes too long. */
  static Optional<ReferenceCall> of(CallableRule rule, TrialCall call) {
    try {
      return Optional.of(new ReferenceCall(rule, call));
    } catch (TooMuchWork skipped) {
      return Optional.empty();
    }
  }

  private ReferenceCall(CallableRule rule, TrialCall call) {
    this.rule = rule;
    this.call = call;
    call.inputs().forEach(this::measure);
    try {
      Value[] inputs = rule.inputs(call.named(rule));
      walk(inputs);
      Value value = rule.value(inputs, call.seed(), EngineChoice.MVEL);
      results = value instanceof NumList all ? all.items() : List.of((Num) value);
      results.forEach(result -> shown(result, Type.FRACTION));
    } catch (Refusal refusal) {
      SourcePosition at = refusal.problems().get(0).position();
      error =
          refusal.blame() == Refusal.Blame.CALL
              ? "error .*"
              : "error .*\\Q%s:%s: \\E.*"
                  .formatted(at.file().name().replaceAll(".*[/\\\\]", ""), at.line());
    } catch (Fault noDouble) {
      error = "error .*past the largest.*";
    }
  }

  private void walk(Value[] inputs) {
    try {
      DeepStack.call(
          () ->
              new Interpreter(rule.checked(), inputs, this)
                  .evaluate(rule.checked().formula(), new EvaluationState(call.seed())));
    } catch (LocatedFault | Fault failed) {
      isWide |= failed.getMessage().contains("limit");
    }
  }

  @Override
  public CallObserver entering(Term.Call callee, Value[] inputs) {
    return this;
  }

  @Override
  public void saw(Term term, Value value) {
    if (++terms > MOST_TERMS) {
      throw new TooMuchWork();
    }
    seen.put(term, value);
    measure(value);
    Builtin builtin = term.as(Term.Apply.class).map(Term.Apply::builtin).orElse(Builtin.PI);
    isWide |=
        builtin == Builtin.ROUND_TO && ((Num) seen.get(term.operands().get(1))).numeratorBits() > 3;
    if (builtin == Builtin.POWER && term.type().is(Type.Kind.APPROXIMATE)) {
      List<Double> both = operands(term);
      functions.add(List.of("pow", both, StrictMath.pow(both.get(0), both.get(1))));
    } else if (FUNCTIONS.containsKey(builtin)) {
      String name = builtin == Builtin.LN ? "log" : builtin.method();
      operands(term)
          .forEach(
              x ->
                  functions.add(
                      List.of(name, List.of(x), FUNCTIONS.get(builtin).applyAsDouble(x))));
    }
  }

  private List<Double> operands(Term term) {
    return term.operands().stream().map(operand -> ((Num) seen.get(operand)).toDouble()).toList();
  }

  /**
   * No operation on two numbers of 31 bits leaves 64, but for a power, whose result is measured.
   */
  private void measure(Value value) {
    if (value instanceof NumList list) {
      list.items().forEach(this::measure);
    } else if (value instanceof Num number && !number.isApproximate()) {
      isWide |= Math.max(number.numeratorBits(), number.denominatorBits()) > 31;
    }
  }

  /** The call, as the driver takes it. */
  List<Object> asked(ScriptDialect dialect) {
    Map<String, Object> inputs = new LinkedHashMap<>();
    for (DeclaredInput input : DeclaredInput.of(rule.checked())) {
      Map<String, Object> values = new LinkedHashMap<>();
      input
          .values()
          .forEach(
              each ->
                  values.put(
                      each.name().substring(each.name().indexOf('.') + 1),
                      code(
                          NativePhpMethod.argument(
                              each.type(), call.inputs().get(input.position() + values.size())),
                          dialect)));
      inputs.put(input.name(), input.first().per() == null ? values.get(input.name()) : values);
    }
    Object seed = code(NativePhpMethod.argument(Type.WHOLE, Num.of(call.seed())), dialect);
    return List.of(rule.checked().name(), inputs, seed, List.copyOf(functions));
  }

  /** Not a String, which would be quoted. */
  private static CharSequence code(String php, ScriptDialect dialect) {
    return CharBuffer.wrap(
        dialect == ScriptDialect.PHP ? php : php.replaceAll("(?<=^|[\\[ ])-?\\d{16,}", "$0n"));
  }

  /** Takes a line of the driver's. */
  boolean agreesWith(String line, ScriptHost host, boolean isContrived) {
    List<String> fields = List.of(line.split("\t"));
    boolean sameBits = Boolean.parseBoolean(fields.get(0));
    boolean hasExtension = Boolean.parseBoolean(fields.get(1));
    return fields.size() > 2
        && fields.stream()
            .skip(2)
            .allMatch(
                answer ->
                    answer.contains("neither the GMP nor the BCMath")
                        ? isWide && !hasExtension
                        : (!sameBits && isContrived)
                            || isAnswer(answer, host, sameBits ? 0 : 1e-12));
  }

  private boolean isAnswer(String answer, ScriptHost host, double tolerance) {
    if (!error.isEmpty() || answer.startsWith("error")) {
      return answer.matches(error);
    }
    List<String> values = List.of(answer.split(" "));
    Type type = rule.checked().type();
    boolean agrees = values.size() == results.size();
    for (int i = 0; agrees && i < values.size(); i++) {
      String value = values.get(i);
      Object wanted =
          shown(results.get(i), type.is(Type.Kind.GROUP) ? type.members().get(i).type() : type);
      if (wanted instanceof Num whole) {
        boolean isNative =
            host.isPhp() ? whole.isLong() : whole.numeratorBits() <= 53 && whole.isLong();
        agrees =
            value.equals(whole + (isNative ? "" : "n"))
                || (whole.numeratorBits() > 40
                    && tolerance > 0
                    && isNear(value.replace("n", ""), whole.toDouble(), tolerance));
      } else if (wanted instanceof Double number) {
        agrees = (value.contains(".") || !host.isPhp()) && isNear(value, number, tolerance);
      } else {
        agrees = value.equals(wanted.toString());
      }
    }
    return agrees;
  }

  private static boolean isNear(String text, double wanted, double tolerance) {
    return !text.equals("-0.0")
        && Math.abs(Double.parseDouble(text) - wanted) <= Math.abs(wanted) * tolerance;
  }

  private static Object shown(Num result, Type type) {
    if (type.is(Type.Kind.BOOL)) {
      return result.isTrue();
    }
    return result.isApproximate() || !result.isWhole() ? (Object) result.toDouble() : result;
  }

  @Override
  public String toString() {
    return ScriptDialect.PHP.data(asked(ScriptDialect.PHP).subList(0, 3))
        + " gives "
        + results
        + error;
  }
}

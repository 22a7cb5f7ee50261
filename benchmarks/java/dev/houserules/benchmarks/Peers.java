package dev.houserules.benchmarks;

import com.googlecode.aviator.AviatorEvaluator;
import com.googlecode.aviator.AviatorEvaluatorInstance;
import com.googlecode.aviator.Options;
import com.googlecode.aviator.runtime.function.AbstractFunction;
import com.googlecode.aviator.runtime.type.AviatorLong;
import com.googlecode.aviator.runtime.type.AviatorObject;
import java.io.IOException;
import java.io.Serializable;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.mvel2.MVEL;
import org.mvel2.ParserContext;
import org.mvel2.optimizers.OptimizerFactory;
import org.springframework.expression.EvaluationContext;
import org.springframework.expression.spel.SpelCompilerMode;
import org.springframework.expression.spel.SpelParserConfiguration;
import org.springframework.expression.spel.standard.SpelExpression;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.expression.spel.support.StandardEvaluationContext;
import org.yaml.snakeyaml.Yaml;

/** The other expression engines, each set up for speed, on the formulas of peers.yaml. */
final class Peers {
  private Peers() {}

  static Evaluator compile(String way, Subject subject) throws IOException {
    Map<String, Map<String, String>> all =
        new Yaml().load(Files.readString(Path.of("benchmarks/peers.yaml")));
    Map<String, String> formulas = all.get(subject.rule());
    Call[] calls = subject.calls();
    return switch (way) {
      case "spel" -> Spel.of(formulas.get("spel"), calls);
      case "mvel" -> new MvelOnObject(mvel(formulas.get("mvel"), calls[0]));
      case "mvelMap" -> new MvelOnMap(mvel(formulas.get("mvel"), calls[0]));
      case "aviator" -> Aviator.of(formulas.get("aviator"));
      default -> throw new IllegalArgumentException("no way named " + way);
    };
  }

  /** Compiled to bytecode, with one context for all calls. */
  private record Spel(SpelExpression expression, EvaluationContext context) implements Evaluator {
    static Spel of(String formula, Call[] calls) {
      SpelParserConfiguration settings =
          SpelParserConfiguration.builder().compilerMode(SpelCompilerMode.IMMEDIATE).build();
      Spel spel =
          new Spel(
              new SpelExpressionParser(settings).parseRaw(formula),
              new StandardEvaluationContext());
      // SpEL compiles only once it has seen the type of every branch.
      for (int i = 0; i < 50; i++) {
        spel.evaluate(calls[i]);
      }
      if (!spel.expression.compileExpression()) {
        throw new IllegalStateException("SpEL cannot compile " + formula);
      }
      return spel;
    }

    @Override
    public Object inputs(Call call) {
      return call;
    }

    @Override
    public double evaluate(Object inputs) {
      return ((Number) expression.getValue(context, inputs)).doubleValue();
    }
  }

  /** With strong typing and the ASM optimizer, and no import: one makes every call look it up. */
  private static Serializable mvel(String formula, Call sample) {
    OptimizerFactory.setDefaultOptimizer("ASM");
    ParserContext context = new ParserContext();
    context.setStrongTyping(true);

    Variables.forMvel(sample).forEach((name, value) -> context.addInput(name, declaredType(value)));
    return MVEL.compileExpression(formula, context);
  }

  private static Class<?> declaredType(Object value) {
    return value instanceof RandomGenerator
        ? RandomGenerator.class
        : MethodType.methodType(value.getClass()).unwrap().returnType();
  }

  private record MvelOnObject(Serializable expression) implements Evaluator {
    @Override
    public Object inputs(Call call) {
      return call;
    }

    @Override
    public double evaluate(Object inputs) {
      return ((Number) MVEL.executeExpression(expression, inputs)).doubleValue();
    }
  }

  private record MvelOnMap(Serializable expression) implements Evaluator {
    @Override
    public Object inputs(Call call) {
      return Variables.forMvel(call);
    }

    @Override
    public double evaluate(Object inputs) {
      return ((Number) MVEL.executeExpression(expression, (Map<?, ?>) inputs)).doubleValue();
    }
  }

  /** Optimised for evaluation, with its own functions, which use Math. */
  private record Aviator(com.googlecode.aviator.Expression expression) implements Evaluator {
    static Aviator of(String formula) {
      AviatorEvaluatorInstance aviator = AviatorEvaluator.newInstance();
      aviator.setOption(Options.OPTIMIZE_LEVEL, AviatorEvaluator.EVAL);
      aviator.addFunction(new NextInt());
      return new Aviator(aviator.compile(formula));
    }

    @Override
    public Object inputs(Call call) {
      return Variables.forAviator(call);
    }

    @Override
    @SuppressWarnings("unchecked")
    public double evaluate(Object inputs) {
      return ((Number) expression.execute((Map<String, Object>) inputs)).doubleValue();
    }
  }

  /** Spares Aviator a call by reflection. */
  private static final class NextInt extends AbstractFunction {
    @Override
    public String getName() {
      return "nextInt";
    }

    @Override
    public AviatorObject call(
        Map<String, Object> env, AviatorObject dice, AviatorObject low, AviatorObject bound) {
      RandomGenerator generator = (RandomGenerator) dice.getValue(env);
      return AviatorLong.valueOf(
          generator.nextInt(
              ((Number) low.getValue(env)).intValue(), ((Number) bound.getValue(env)).intValue()));
    }
  }
}

package dev.houserules.internal.backend.mvel;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.LargeNumberBudget;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mvel2.MVEL;
import org.mvel2.ParserConfiguration;
import org.mvel2.ParserContext;
import org.mvel2.compiler.ExecutableStatement;

/** A rule compiled by MVEL. Each part and each callee is compiled when first reached. */
public final class MvelRule {
  private final MvelProgram program;
  private final Function<CheckedRule, MvelRule> linker;
  private final AtomicReferenceArray<ExecutableStatement> statements;
  private final AtomicReferenceArray<MvelRule> callees;
  private volatile @Nullable MvelRule weighed;

  /** The linker gives the compiled form of a rule that this one calls. */
  public MvelRule(CheckedRule rule, Function<CheckedRule, MvelRule> linker) {
    this(MvelWriter.write(rule), linker);
  }

  private MvelRule(MvelProgram program, Function<CheckedRule, MvelRule> linker) {
    this.linker = linker;
    this.program = program;
    statements = new AtomicReferenceArray<>(program.parts().size());
    callees = new AtomicReferenceArray<>(program.calls().size());
  }

  /** The inputs must be in range. Throws a LocatedFault where the rule has no answer. */
  public Value run(Value[] inputs, EvaluationState evaluation) {
    long seed = evaluation.dice().state();
    try {
      return run(inputs, evaluation, null);
    } catch (MvelFrame.Outgrown large) {
      // Starting again spares the calls that have no large number any counting.
      return weighed().run(inputs, new EvaluationState(seed), new LargeNumberBudget());
    }
  }

  Value run(Value[] inputs, EvaluationState evaluation, @Nullable LargeNumberBudget weight) {
    return new MvelFrame(this, inputs, evaluation, weight).evaluate(program.result());
  }

  private MvelRule weighed() {
    MvelRule twin = weighed;
    if (twin == null) {
      twin =
          new MvelRule(
              MvelWriter.write(program.rule(), true), callee -> linker.apply(callee).weighed());
      weighed = twin;
    }
    return twin;
  }

  MvelProgram program() {
    return program;
  }

  ExecutableStatement statement(int part) {
    ExecutableStatement statement = statements.get(part);
    if (statement == null) {
      ParserConfiguration configuration = new ParserConfiguration();
      // MVEL would otherwise look for our classes from the thread's loader when it optimises.
      configuration.setClassLoader(MvelRule.class.getClassLoader());
      String text = program.parts().get(part).text();
      statement =
          (ExecutableStatement) MVEL.compileExpression(text, new ParserContext(configuration));
      statements.set(part, statement);
    }
    return statement;
  }

  MvelRule callee(int call) {
    MvelRule callee = callees.get(call);
    if (callee == null) {
      callee = linker.apply(program.calls().get(call).callee());
      callees.set(call, callee);
    }
    return callee;
  }
}

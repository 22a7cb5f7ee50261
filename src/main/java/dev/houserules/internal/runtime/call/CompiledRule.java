package dev.houserules.internal.runtime.call;

import dev.houserules.internal.backend.jvm.BytecodeCompiler;
import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.backend.mvel.MvelRule;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import java.lang.invoke.MethodHandle;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The compiled forms of one meaning, each made when first asked for. It knows no set or file. */
public final class CompiledRule {
  /** Fewer than the 50 calls after which MVEL generates classes of its own. */
  private static final int COLD_CALLS = 30;

  private final CheckedRule rule;
  private final CompiledRuleCache others;
  private final AtomicInteger coldCalls = new AtomicInteger();
  private final Map<CallShape, Optional<MethodHandle>> shaped = new ConcurrentHashMap<>();
  private volatile @Nullable MvelRule mvel;
  private volatile @Nullable GeneratedRule kernel;
  private volatile boolean kernelTried;

  CompiledRule(CheckedRule rule, CompiledRuleCache others) {
    this.rule = rule;
    this.others = others;
  }

  /** Throws a LocatedFault where the rule has no answer. */
  Value runOnMvel(Value[] inputs, long seed) {
    return withStack(() -> mvel().run(inputs, new EvaluationState(seed)).plain());
  }

  /** Counts a call, and says whether the rule is still too little used to be worth a class. */
  boolean isCold() {
    return !kernelTried && coldCalls.incrementAndGet() <= COLD_CALLS;
  }

  /** Null where the rule is too large for the bytecode engine. */
  @Nullable GeneratedRule kernel() {
    return kernelTried ? kernel : withStack(this::compileKernel).orElse(null);
  }

  /** Whether a call by name would get its answer with no help from MVEL. */
  public boolean answersInBytecode(Value[] inputs) {
    GeneratedRule code = kernel();
    try {
      return code != null && code.run(0, inputs) != null;
    } catch (RuntimeException handedOver) {
      return false;
    }
  }

  /** Has the first call compile it, where later ones are sure to follow. */
  public void skipMvel() {
    coldCalls.set(COLD_CALLS);
  }

  /** Compiles now, so that no call has to wait for it. */
  public void prepare() {
    kernel();
  }

  public Optional<MethodHandle> kernel(CallShape shape) {
    return shaped.computeIfAbsent(
        shape, key -> withStack(() -> BytecodeCompiler.compile(rule, shape)));
  }

  /** Runs work that recurses as deep as this rule goes. */
  public <T> T withStack(Supplier<T> work) {
    return others.withStackFor(rule, work);
  }

  private synchronized Optional<GeneratedRule> compileKernel() {
    if (!kernelTried) {
      kernel = BytecodeCompiler.compile(rule).orElse(null);
      kernelTried = true;
    }
    return Optional.ofNullable(kernel);
  }

  private MvelRule mvel() {
    MvelRule compiled = mvel;
    if (compiled == null) {
      compiled = new MvelRule(rule, callee -> others.get(callee).mvel());
      mvel = compiled;
    }
    return compiled;
  }
}

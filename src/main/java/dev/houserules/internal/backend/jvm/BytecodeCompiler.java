package dev.houserules.internal.backend.jvm;

import dev.houserules.internal.backend.jvm.emit.ClassEmitter;
import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.Estimating;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.backend.jvm.linked.PackedTable;
import dev.houserules.internal.backend.jvm.lower.InputWindow;
import dev.houserules.internal.backend.jvm.optimise.MethodTier;
import dev.houserules.internal.backend.jvm.optimise.QuickTierSearch;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Table;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;

/**
 * Compiles a rule to a method of a hidden class, which is unloaded once nothing refers to it. The
 * method tries its tiers in turn, and throws where MVEL must take the call. A rule that is too
 * large gives nothing.
 */
public final class BytecodeCompiler {
  /** For each tier of a bound method. A call by name spends its time elsewhere, and gets none. */
  private static final int MOST_TABLES = 4;

  /** Past this cost, a tier for an overflow that is not likely takes too long to compile. */
  private static final int MOST_COST_TO_WIDEN = 10_000;

  private final CheckedRule rule;
  private final CallShape shape;
  private final int tables;
  private final IdentityHashMap<Table, PackedTable> grids = new IdentityHashMap<>();

  private BytecodeCompiler(CheckedRule rule, CallShape shape, int tables) {
    this.rule = rule;
    this.shape = shape;
    this.tables = tables;
  }

  /** A method of the type that the shape gives. */
  public static Optional<MethodHandle> compile(CheckedRule rule, CallShape shape) {
    BytecodeCompiler compiler = new BytecodeCompiler(rule, shape, MOST_TABLES);
    MethodType type = shape.methodType();
    return compiler.defined(
        () -> {
          List<MethodTier> tiers = compiler.generalTiers();
          new QuickTierSearch(
                  rule, shape, windows -> compiler.tier(windows, Estimating.WHERE_LIKELY))
              .quickTier(tiers.get(0))
              .ifPresent(quick -> tiers.add(0, quick));
          MethodHandles.Lookup defined = ClassEmitter.withStaticMethod(type, tiers);
          return defined.findStatic(defined.lookupClass(), ClassEmitter.METHOD, type);
        });
  }

  public static Optional<GeneratedRule> compile(CheckedRule rule) {
    CallShape shape = CallShape.ofValues(rule, JavaCarrier.NUM, List.of());
    BytecodeCompiler compiler = new BytecodeCompiler(rule, shape, 0);
    return compiler.defined(() -> ClassEmitter.asGeneratedRule(compiler.generalTiers()));
  }

  private interface Definition<T> {
    T define() throws ReflectiveOperationException;
  }

  private <T> Optional<T> defined(Definition<T> definition) {
    try {
      return Optional.of(definition.define());
    } catch (MethodBuilder.TooLarge
        | MethodTooLargeException
        | ClassTooLargeException
        | LimitExceededException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  /** The exact tier, and the wide one where that can help: first, if an overflow is likely. */
  private List<MethodTier> generalTiers() {
    MethodTier exact = tier(Map.of(), Estimating.NEVER);
    boolean likely = exact.code().expectsOverflow();
    List<MethodTier> tiers = new ArrayList<>(List.of(exact));
    if (likely || (exact.mayOverflow() && exact.cost() <= MOST_COST_TO_WIDEN)) {
      wideTier().ifPresent(wide -> tiers.add(likely ? 0 : 1, wide));
    }
    return tiers;
  }

  /** Nothing where it would estimate nothing, or would have to give an estimate as a fraction. */
  private Optional<MethodTier> wideTier() {
    try {
      return Optional.of(tier(Map.of(), Estimating.WHERE_POSSIBLE))
          .filter(wide -> wide.code().readsEstimate());
    } catch (MethodBuilder.TooLarge e) {
      return Optional.empty();
    }
  }

  private MethodTier tier(Map<Integer, InputWindow> windows, Estimating estimating) {
    return MethodTier.of(
        rule, new MethodBuilder(shape.firstFreeSlot(), tables, grids, estimating), shape, windows);
  }
}

package dev.houserules.internal.backend.jvm;

import dev.houserules.internal.backend.jvm.emit.ClassEmitter;
import dev.houserules.internal.backend.jvm.ir.CallShape;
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
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;

/**
 * Compiles a rule to a method of a hidden class, which is unloaded once nothing refers to it. The
 * method throws where MVEL must take the call. A rule too large for one method gives nothing.
 */
public final class BytecodeCompiler {
  /** For each tier of a bound method. A call by name spends its time elsewhere, and gets none. */
  private static final int MOST_TABLES = 4;

  private final CheckedRule rule;
  private final IdentityHashMap<Table, PackedTable> grids = new IdentityHashMap<>();

  private BytecodeCompiler(CheckedRule rule) {
    this.rule = rule;
  }

  /** A method of the type that the shape gives. */
  public static Optional<MethodHandle> compile(CheckedRule rule, CallShape shape) {
    BytecodeCompiler compiler = new BytecodeCompiler(rule);
    MethodType type = shape.methodType();
    try {
      MethodTier general = compiler.tier(shape, Map.of());
      Optional<MethodTier> quick =
          new QuickTierSearch(rule, shape, windows -> compiler.tier(shape, windows))
              .quickTier(general);
      MethodHandles.Lookup defined = ClassEmitter.withStaticMethod(type, quick, general);
      return Optional.of(defined.findStatic(defined.lookupClass(), ClassEmitter.METHOD, type));
    } catch (MethodBuilder.TooLarge | MethodTooLargeException | LimitExceededException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  public static Optional<GeneratedRule> compile(CheckedRule rule) {
    int count = rule.inputs().size();
    CallShape shape =
        new CallShape(
            Collections.nCopies(count, JavaCarrier.VALUE),
            IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> i, i -> i)),
            JavaCarrier.NUM,
            List.of());
    try {
      MethodBuilder code = new MethodBuilder(shape.firstFreeSlot(), 0, new IdentityHashMap<>());
      MethodTier tier = MethodTier.of(rule, code, shape, Map.of());
      return Optional.of(ClassEmitter.asGeneratedRule(tier));
    } catch (MethodBuilder.TooLarge | MethodTooLargeException | LimitExceededException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  private MethodTier tier(CallShape shape, Map<Integer, InputWindow> windows) {
    return MethodTier.of(
        rule, new MethodBuilder(shape.firstFreeSlot(), MOST_TABLES, grids), shape, windows);
  }
}

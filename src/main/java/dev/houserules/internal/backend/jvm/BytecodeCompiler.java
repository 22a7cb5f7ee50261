package dev.houserules.internal.backend.jvm;

import dev.houserules.internal.backend.jvm.emit.ClassEmitter;
import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Raw;
import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.backend.jvm.linked.PackedTable;
import dev.houserules.internal.backend.jvm.lower.InputWindow;
import dev.houserules.internal.backend.jvm.lower.ParameterReader;
import dev.houserules.internal.backend.jvm.optimise.MethodTier;
import dev.houserules.internal.backend.jvm.optimise.QuickTierSearch;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Table;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;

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
    // The slots of GeneratedRule.run: this, the seed, the inputs.
    Raw values = new Raw(3, Opcodes.ALOAD);
    MethodBuilder code = new MethodBuilder(4, 0, new IdentityHashMap<>());
    try {
      MethodTier tier =
          MethodTier.of(
              rule,
              code,
              1,
              (from, i) -> from.element(rule.inputs().get(i), values, i),
              JavaCarrier.NUM);
      return Optional.of(ClassEmitter.asGeneratedRule(tier));
    } catch (MethodBuilder.TooLarge | MethodTooLargeException | LimitExceededException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  private MethodTier tier(CallShape shape, Map<Integer, InputWindow> windows) {
    MethodTier.Reader reader =
        new MethodTier.Reader() {
          @Override
          public LoweredValue read(ParameterReader from, int input) {
            return from.read(
                rule.inputs().get(input),
                shape.inputs().get(input),
                shape.slot(input),
                windows.get(input));
          }

          @Override
          public boolean isPassed(int input) {
            return shape.inputs().get(input) != JavaCarrier.ABSENT;
          }
        };
    MethodBuilder code = new MethodBuilder(shape.slot(shape.inputs().size()), MOST_TABLES, grids);
    return MethodTier.of(rule, code, 0, reader, shape.result());
  }
}

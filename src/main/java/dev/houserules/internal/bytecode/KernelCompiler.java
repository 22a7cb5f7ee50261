package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Raw;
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
public final class KernelCompiler {
  /** For each tier of a bound method. A call by name spends its time elsewhere, and gets none. */
  private static final int MOST_TABLES = 4;

  private final CheckedRule rule;
  private final IdentityHashMap<Table, Grid> grids = new IdentityHashMap<>();

  private KernelCompiler(CheckedRule rule) {
    this.rule = rule;
  }

  /** A method of the type that the shape gives. */
  public static Optional<MethodHandle> compile(CheckedRule rule, Shape shape) {
    KernelCompiler compiler = new KernelCompiler(rule);
    MethodType type = shape.methodType();
    try {
      Tier general = compiler.tier(shape, Map.of());
      Optional<Tier> quick =
          new Narrowing(rule, shape, windows -> compiler.tier(shape, windows)).quickTier(general);
      MethodHandles.Lookup defined = ClassEmitter.withStaticMethod(type, quick, general);
      return Optional.of(defined.findStatic(defined.lookupClass(), ClassEmitter.METHOD, type));
    } catch (Code.TooLarge | MethodTooLargeException | LimitExceededException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  public static Optional<Kernel> compile(CheckedRule rule) {
    // The slots of Kernel.run: this, the seed, the inputs.
    Raw values = new Raw(3, Opcodes.ALOAD);
    Code code = new Code(4, 0, new IdentityHashMap<>());
    try {
      Tier tier =
          Tier.of(
              rule,
              code,
              1,
              (from, i) -> from.element(rule.inputs().get(i), values, i),
              Carrier.NUM);
      Class<?> defined = ClassEmitter.asKernel(tier).lookupClass();
      return Optional.of(defined.asSubclass(Kernel.class).getConstructor().newInstance());
    } catch (Code.TooLarge | MethodTooLargeException | LimitExceededException e) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the code of " + rule.name(), e);
    }
  }

  private Tier tier(Shape shape, Map<Integer, Window> windows) {
    Tier.Reader reader =
        new Tier.Reader() {
          @Override
          public Lowered read(Parameters from, int input) {
            return from.read(
                rule.inputs().get(input),
                shape.inputs().get(input),
                shape.slot(input),
                windows.get(input));
          }

          @Override
          public boolean isPassed(int input) {
            return shape.inputs().get(input) != Carrier.ABSENT;
          }
        };
    Code code = new Code(shape.slot(shape.inputs().size()), MOST_TABLES, grids);
    return Tier.of(rule, code, 0, reader, shape.result());
  }
}

package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import org.objectweb.asm.Opcodes;

/** A bool, kept as a comparison of two words or two reals until a jump needs it. */
public record Condition(Operand left, Relation relation, Operand right) implements LoweredValue {
  public static final Condition NEVER = isSet(Word.ZERO);

  public enum Relation {
    LESS(Opcodes.IFLT),
    AT_MOST(Opcodes.IFLE),
    GREATER(Opcodes.IFGT),
    AT_LEAST(Opcodes.IFGE),
    SAME(Opcodes.IFEQ),
    DIFFERENT(Opcodes.IFNE);

    public final int jump;

    Relation(int jump) {
      this.jump = jump;
    }

    Relation opposite() {
      return switch (this) {
        case LESS -> AT_LEAST;
        case AT_MOST -> GREATER;
        case GREATER -> AT_MOST;
        case AT_LEAST -> LESS;
        case SAME -> DIFFERENT;
        case DIFFERENT -> SAME;
      };
    }
  }

  public static Condition isSet(Word flag) {
    return new Condition(flag, Relation.DIFFERENT, Word.ZERO);
  }

  public Condition opposite() {
    return new Condition(left, relation.opposite(), right);
  }

  /** Whether the operands' bounds are enough to show that it holds. */
  public boolean alwaysHolds() {
    if (left instanceof Real a && right instanceof Real b) {
      return switch (relation) {
        case LESS -> a.high() < b.low();
        case AT_MOST -> a.high() <= b.low();
        case GREATER -> a.low() > b.high();
        case AT_LEAST -> a.low() >= b.high();
        case SAME -> false;
        case DIFFERENT -> a.high() < b.low() || a.low() > b.high();
      };
    }
    if (!(left instanceof Word a && right instanceof Word b)) {
      return false;
    }
    return switch (relation) {
      case LESS -> a.high() < b.low();
      case AT_MOST -> a.high() <= b.low();
      case GREATER -> a.low() > b.high();
      case AT_LEAST -> a.low() >= b.high();
      case SAME -> a.isSameAs(b);
      case DIFFERENT -> a.high() < b.low() || a.low() > b.high();
    };
  }
}

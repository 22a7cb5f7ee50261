package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import org.objectweb.asm.Opcodes;

/** A bool, kept as a comparison of two words or two reals until a jump needs it. */
record Test(Operand left, Relation relation, Operand right) implements Lowered {
  static final Test NEVER = isSet(Word.ZERO);

  enum Relation {
    LESS(Opcodes.IFLT),
    AT_MOST(Opcodes.IFLE),
    GREATER(Opcodes.IFGT),
    AT_LEAST(Opcodes.IFGE),
    SAME(Opcodes.IFEQ),
    DIFFERENT(Opcodes.IFNE);

    final int jump;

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

  static Test isSet(Word flag) {
    return new Test(flag, Relation.DIFFERENT, Word.ZERO);
  }

  Test opposite() {
    return new Test(left, relation.opposite(), right);
  }

  /** Whether the operands' bounds are enough to show that it holds. */
  boolean alwaysHolds() {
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

package dev.houserules.internal.backend.jvm.optimise;

import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.lower.InputWindow;
import dev.houserules.internal.tree.CheckedRule;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a quick tier: a version of the method for inputs of the sizes that games use. One test
 * at its start spares it most checks for overflow. Other inputs go on to the next tier.
 */
public final class QuickTierSearch {
  /** The sizes of window that are tried for an int, from the narrowest. */
  private static final int[] BITS = {14, 16, 18, 20, 24};

  /** A host that declares a long expects large numbers. */
  private static final int MORE_FOR_A_LONG = 24;

  /** About the bits of a short decimal's denominator. */
  private static final int MORE_FOR_A_DOUBLE = 13;

  /** The largest window whose numbers all have at most 15 digits. */
  private static final int MOST_FOR_A_DOUBLE = 49;

  /** The instructions that a narrower window must save to be worth the calls that it turns away. */
  private static final int WORTH = 2;

  /** Past this cost a call's checks hardly count, and the search would slow a reload. */
  private static final int MOST_COST = 2_000;

  private record Attempt(Map<Integer, InputWindow> windows, MethodTier tier) {}

  private final CheckedRule rule;
  private final CallShape shape;
  private final Function<Map<Integer, InputWindow>, MethodTier> lowering;

  /** The lowering takes windows by the position of their inputs. */
  public QuickTierSearch(
      CheckedRule rule, CallShape shape, Function<Map<Integer, InputWindow>, MethodTier> lowering) {
    this.rule = rule;
    this.shape = shape;
    this.lowering = lowering;
  }

  /** Nothing where no tier would be quicker than the general one. */
  public Optional<MethodTier> quickTier(MethodTier general) {
    Attempt best = general.cost() > MOST_COST ? null : attempt(windows(BITS[0]));
    if (best == null) {
      return Optional.empty();
    }
    long least = best.tier().cost();
    for (int i = 1; i < BITS.length; i++) {
      best = wider(best, windows(BITS[i]), least + WORTH - 1);
    }
    // An array's items keep one size of window: trying each alone would slow a reload.
    Set<Integer> alone = new TreeSet<>(windows(BITS[0]).keySet());
    alone.removeAll(shape.items().keySet());
    for (int input : alone) {
      Map<Integer, InputWindow> windows = new TreeMap<>(best.windows());
      if (shape.inputs().get(input) == JavaCarrier.DOUBLE) {
        windows.put(
            input, InputWindow.of(rule.inputs().get(input), JavaCarrier.DOUBLE, MOST_FOR_A_DOUBLE));
      } else {
        windows.remove(input);
      }
      best = wider(best, windows, best.tier().cost());
    }
    return Optional.of(best.tier()).filter(tier -> tier.cost() + WORTH <= general.cost());
  }

  private Attempt wider(Attempt best, Map<Integer, InputWindow> windows, long mostCost) {
    Attempt other = attempt(windows);
    return other != null && other.tier().cost() <= mostCost ? other : best;
  }

  private @Nullable Attempt attempt(Map<Integer, InputWindow> windows) {
    try {
      return new Attempt(windows, lowering.apply(windows));
    } catch (MethodBuilder.TooLarge e) {
      return null;
    }
  }

  private Map<Integer, InputWindow> windows(int bits) {
    Map<Integer, InputWindow> windows = new TreeMap<>();
    for (int i = 0; i < shape.inputs().size(); i++) {
      JavaCarrier carrier = shape.inputs().get(i);
      int size =
          switch (carrier) {
            case INT -> bits;
            case LONG -> bits + MORE_FOR_A_LONG;
            case DOUBLE -> bits + MORE_FOR_A_DOUBLE;
            default -> 0;
          };
      if (size > 0) {
        windows.put(i, InputWindow.of(rule.inputs().get(i), carrier, size));
      }
    }
    return windows;
  }
}

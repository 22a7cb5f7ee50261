package dev.houserules.internal.front.check;

import dev.houserules.internal.front.declare.WarningText;
import dev.houserules.internal.tree.CheckedRule;
import org.jspecify.annotations.Nullable;

/**
 * A warning to players, ready to try.
 *
 * @param test gives a bool on the rule's inputs; absent where the warning always holds
 */
public record CheckedWarning(WarningText text, @Nullable CheckedRule test) {}

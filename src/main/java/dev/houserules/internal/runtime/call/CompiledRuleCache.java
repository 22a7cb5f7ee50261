package dev.houserules.internal.runtime.call;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.tree.CheckedRule;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compiled rules by fingerprint, shared by sets and across reloads. An entry goes once no set holds
 * it, and its classes with it.
 */
public final class CompiledRuleCache {
  private static final int MOST_RULES = 100_000;

  /** The depth that the stack of any host's thread is trusted to hold. */
  private static final int SHALLOW = 100;

  /** What reading one result of a rule can add to its depth. */
  private static final int RESULT_DEPTH = 4;

  private @Nullable DeepStack deepStack;

  private final Cache<String, CompiledRule> cache =
      Caffeine.newBuilder().maximumSize(MOST_RULES).weakValues().executor(Runnable::run).build();

  public CompiledRule get(CheckedRule rule) {
    return cache.get(rule.fingerprint(), fingerprint -> new CompiledRule(rule, this));
  }

  /** Starts the threads that a deep rule will need as it loads, so that no call has to. */
  void prepareStackFor(CheckedRule whole) {
    if (whole.depth() + RESULT_DEPTH > SHALLOW) {
      deepStack();
    }
  }

  <T> T withStackFor(CheckedRule rule, Supplier<T> work) {
    return rule.depth() > SHALLOW ? deepStack().run(work) : work.get();
  }

  private synchronized DeepStack deepStack() {
    if (deepStack == null) {
      deepStack = new DeepStack();
    }
    return deepStack;
  }
}

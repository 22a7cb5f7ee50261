package dev.houserules.internal.runtime.call;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.houserules.internal.tree.CheckedRule;

/**
 * Compiled rules by fingerprint, shared by sets and across reloads. An entry goes once no set holds
 * it, and its classes with it.
 */
public final class CompiledRuleCache {
  private static final int MOST_RULES = 100_000;

  private final Cache<String, CompiledRule> cache =
      Caffeine.newBuilder().maximumSize(MOST_RULES).weakValues().executor(Runnable::run).build();

  public CompiledRule get(CheckedRule rule) {
    return cache.get(rule.fingerprint(), fingerprint -> new CompiledRule(rule, this));
  }
}

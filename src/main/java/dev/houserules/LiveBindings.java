package dev.houserules;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.bind.HostInterface;
import dev.houserules.internal.runtime.bind.SwappableBinding;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The interfaces that a server has bound, which every later set must fit. */
final class LiveBindings {
  private final Set<Class<?>> types = ConcurrentHashMap.newKeySet();
  private final Map<Class<?>, SwappableBinding<?>> following = new ConcurrentHashMap<>();

  /** Notes an interface that was bound to a set, pinned or not. */
  void add(Class<?> type) {
    types.add(type);
  }

  /** Binds them all ahead of use. Throws a Refusal with all that does not fit. */
  void prepare(List<RuleSet> sets) {
    prepare(sets, types, Refusal.Blame.RULES);
  }

  static void prepare(List<RuleSet> sets, Set<Class<?>> types, Refusal.Blame blame) {
    Problems problems = new Problems();
    for (RuleSet set : sets) {
      for (Class<?> type : types) {
        try {
          set.implementation(type);
        } catch (Refusal refusal) {
          refusal.problems().forEach(problem -> problems.add(problem.during("in " + set.name())));
        }
      }
    }
    if (problems.hasErrors()) {
      throw new Refusal(blame, problems.sorted());
    }
  }

  /** The implementation that follows every swap, where one has been made. */
  <T> @Nullable T follower(Class<T> type) {
    SwappableBinding<?> found = following.get(type);
    return found == null ? null : type.cast(found.front());
  }

  <T> T follow(Class<T> type, RuleSet set) {
    SwappableBinding<T> created =
        new SwappableBinding<>(
            new HostInterface<>(type, new PublicBindingHost()), set.implementation(type));
    following.put(type, created);
    return created.front();
  }

  /** The set has been prepared. */
  void swap(RuleSet set) {
    following.forEach((type, each) -> each.swap(set.implementation(type)));
  }
}

package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.odds.DiceSampling;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.tools.terminal.ProgressBar;
import dev.houserules.tools.terminal.Terminal;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that can estimate odds. */
final class SampleOptions {
  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Estimate from N seeded calls, in place of exact odds. The error is shown.")
  @Nullable Integer calls;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "With --sample: other dice. Default: 1, so each run gives the same figures.")
  @Nullable Long seed;

  /** Null where the odds are to be exact. */
  @Nullable DiceSampling sampling(int threads) {
    if (calls == null) {
      if (seed != null) {
        throw Refusal.ofCall("exact odds have no seed", "leave out --seed, or add --sample 100000");
      }
      return null;
    }
    if (calls < 2) {
      throw Refusal.ofCall("--sample needs at least 2 calls", "write --sample 100000");
    }
    return new DiceSampling(calls, seed == null ? 1 : seed, new ForkJoinPool(threads));
  }

  /** The odds of one call, exact unless a sample was asked for. */
  Distribution odds(CallableRule rule, Value[] inputs, Terminal terminal) {
    DiceSampling sampling = sampling(Runtime.getRuntime().availableProcessors());
    if (sampling == null) {
      return Distribution.of(rule, inputs);
    }
    try (ProgressBar progress =
        new ProgressBar(
            terminal.err(), terminal.showsProgress(), rule.checked().name(), sampling.calls())) {
      return sampling.of(rule, inputs, progress);
    }
  }
}

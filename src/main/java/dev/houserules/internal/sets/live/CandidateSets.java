package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The sets that a config asks for: read, checked, their examples run, and compiled.
 *
 * @param config absent where a last good set stands in for a config that cannot be read
 * @param variant present where the config has an experiment
 */
public record CandidateSets(
    @Nullable ServerConfig config,
    LoadedSet main,
    @Nullable LoadedSet variant,
    List<Problem> warnings) {
  /** What results call the overlay of the config's params. */
  private static final String ORIGIN = "config";

  /**
   * Throws a Refusal with the mistakes of both sets.
   *
   * @param instead a set to use in place of the config's
   */
  public static CandidateSets load(
      ServerConfig config, @Nullable String instead, CompiledRuleCache cache) {
    return load(config, instead, new SetLoader(RulesFolder.at(config.rules()), cache));
  }

  /** The same, from a loader of the config's folder. */
  public static CandidateSets load(
      ServerConfig config, @Nullable String instead, SetLoader loader) {
    if (instead != null) {
      loader.requireExisting(instead);
    }
    Problems problems = new Problems();
    problems.addAll(config.warnings());
    LoadedSet main =
        instead == null
            ? prepare(loader, config.use().text(), config.use().position(), config, problems)
            : prepare(loader, instead, null, config, problems);
    ServerConfig.Experiment experiment = config.experiment();
    LoadedSet variant =
        experiment == null
            ? null
            : prepare(
                loader,
                experiment.variant().text(),
                experiment.variant().position(),
                config,
                problems);
    if (main == null || problems.hasErrors()) {
      throw new Refusal(Refusal.Blame.RULES, problems.sorted());
    }
    return new CandidateSets(config, main, variant, problems.sorted());
  }

  /** In the form that a host answers from. */
  public <S> SetsInUse<S> as(Function<LoadedSet, S> form) {
    S first = form.apply(main);
    return new SetsInUse<>(this, first, variant == null ? first : form.apply(variant));
  }

  private static boolean hasParam(LoadedSet set, List<String> name) {
    if (name.size() == 1) {
      return set.text().shared().parts().get(name.get(0)) instanceof RulePart.ParamText;
    }
    RuleText rule = set.text().rules().get(name.get(0));
    return rule != null && rule.parts().get(name.get(1)) instanceof RulePart.ParamText;
  }

  /** The examples run before the config's params, which are meant to change their results. */
  private static @Nullable LoadedSet prepare(
      SetLoader loader,
      String name,
      @Nullable SourcePosition namedAt,
      ServerConfig config,
      Problems problems) {
    try {
      LoadedSet written = loader.load(name);
      problems.addAll(SetCheck.failedExamples(loader, written));
      problems.addAll(written.warnings());
      LoadedSet set = written.withParams(ORIGIN, config.params());
      problems.addAll(set.warnings());
      problems.addAll(config.serverKeys().strayParams(param -> hasParam(set, param)));
      set.rules().values().forEach(rule -> rule.compiled().prepare());
      return set;
    } catch (Refusal refusal) {
      for (Problem problem : refusal.problems()) {
        problems.add(
            problem.position() == null
                ? Problem.error(namedAt, problem.message(), problem.fix())
                : problem);
      }
      return null;
    }
  }
}

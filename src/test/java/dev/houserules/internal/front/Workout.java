package dev.houserules.internal.front;

import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.ProblemText;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseText;
import dev.houserules.internal.sets.release.ReleaseWriter;
import dev.houserules.internal.tree.RuleResults;
import dev.houserules.internal.tree.Type;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Takes sets through all that a user can ask of them. Whatever is thrown is a finding: only a
 * result or a diagnostic is allowed, and the same one from both engines.
 */
final class Workout {
  private static final long SEED = 7;

  private Workout() {}

  /** Each text is the set.yaml of one set: s0, s1 and so on. */
  static void run(List<byte[]> sets) {
    try {
      Path folder = Files.createTempDirectory("houserules-fuzz");
      List<Path> written = new ArrayList<>(List.of(folder));
      try {
        for (int i = 0; i < sets.size(); i++) {
          written.add(0, Files.createDirectory(folder.resolve("s" + i)));
          written.add(0, Files.write(written.get(0).resolve("set.yaml"), sets.get(i)));
        }
        SetLoader loader = new SetLoader(RulesFolder.at(folder), new CompiledRuleCache());
        loader.folder().setNames().forEach(name -> check(SetCheck.of(loader, name)));
      } finally {
        for (Path path : written) {
          Files.delete(path);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void requirePlaced(List<Problem> problems) {
    String text = ProblemText.plain(problems);
    if (problems.stream().anyMatch(problem -> problem.position() == null)) {
      throw new AssertionError("a diagnostic names no place: " + text);
    }
  }

  private static void check(SetCheck report) {
    requirePlaced(report.problems());
    report.loaded().ifPresent(Workout::use);
  }

  private static void use(LoadedSet set) {
    for (CallableRule rule : set.rules().values()) {
      call(set, rule);
      RuleResults results = rule.definition().results();
      if (results != null) {
        call(set, rule.whole());
        call(set, rule.result(results.names().get(results.names().size() - 1)));
      }
    }
    String release = ReleaseText.of(set, "", LocalDate.EPOCH, "");
    if (release.length() < Limits.FILE_BYTES / 4) {
      ReleaseWriter.verified(release);
    }
  }

  private static void call(LoadedSet set, CallableRule rule) {
    Value[] inputs = new Value[rule.checked().inputs().size()];
    for (int i = 0; i < inputs.length; i++) {
      List<Value> typical = rule.definition().typical().get(i);
      boolean fits = set.warnings().stream().noneMatch(each -> each.message().contains("typical"));
      inputs[i] =
          fits && !typical.isEmpty() ? typical.get(0) : rule.checked().inputs().get(i).anyValue();
    }
    Object reference = outcome(rule, inputs, EngineChoice.MVEL);
    Object fast = outcome(rule, inputs, EngineChoice.BYTECODE);
    if (!reference.equals(fast)) {
      throw new AssertionError(reference + " on MVEL, and " + fast + " on bytecode");
    }
    if (reference instanceof Value result) {
      Explainer.of(set, rule, inputs, Set.of(), SEED, result, new ExplanationWording("en"));
    }
    try {
      if (!rule.checked().type().is(Type.Kind.GROUP)) {
        Distribution.of(rule, inputs).mean();
      }
    } catch (Refusal refusal) {
      requirePlaced(refusal.problems());
    }
  }

  private static Object outcome(CallableRule rule, Value[] inputs, EngineChoice mode) {
    try {
      return rule.value(inputs, SEED, mode);
    } catch (Refusal refusal) {
      requirePlaced(refusal.problems());
      return ProblemText.plain(refusal.problems());
    }
  }
}

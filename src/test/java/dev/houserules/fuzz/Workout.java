package dev.houserules.fuzz;

import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.ProblemText;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.explain.Explanation;
import dev.houserules.internal.explain.Wording;
import dev.houserules.internal.load.CheckReport;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.number.Limits;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.odds.Distribution;
import dev.houserules.internal.release.ReleaseText;
import dev.houserules.internal.release.Releases;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.run.Mode;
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
        SetLoader loader = new SetLoader(RulesFolder.at(folder), new CompiledRules());
        loader.folder().setNames().forEach(name -> check(CheckReport.of(loader, name)));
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

  private static void check(CheckReport report) {
    requirePlaced(report.problems());
    report.loaded().ifPresent(Workout::use);
  }

  private static void use(LoadedSet set) {
    set.rules().values().forEach(rule -> call(set, rule));
    String release = ReleaseText.of(set, "", LocalDate.EPOCH, "");
    if (release.length() < Limits.FILE_BYTES / 4) {
      Releases.verified(release);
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
    Object reference = outcome(rule, inputs, Mode.MVEL);
    Object fast = outcome(rule, inputs, Mode.BYTECODE);
    if (!reference.equals(fast)) {
      throw new AssertionError(reference + " on MVEL, and " + fast + " on bytecode");
    }
    if (reference instanceof Num result) {
      Explanation.of(set, rule, inputs, Set.of(), SEED, result, new Wording("en"));
    }
    try {
      Distribution.of(rule, inputs).mean();
    } catch (Refusal refusal) {
      requirePlaced(refusal.problems());
    }
  }

  private static Object outcome(CallableRule rule, Value[] inputs, Mode mode) {
    try {
      return rule.call(inputs, SEED, mode);
    } catch (Refusal refusal) {
      requirePlaced(refusal.problems());
      return ProblemText.plain(refusal.problems());
    }
  }
}

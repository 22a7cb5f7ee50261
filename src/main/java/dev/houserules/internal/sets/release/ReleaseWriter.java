package dev.houserules.internal.sets.release;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.VersionCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Freezes sets. */
public final class ReleaseWriter {
  private static final String COMMENT =
      "A release, written by 'houserules release'. It no longer loads if its rules are edited.";

  private ReleaseWriter() {}

  /** Writes the set's next release, and returns its name. Throws a Refusal where it is not fit. */
  public static String create(SetLoader loader, String name, LocalDate date, String note) {
    LoadedSet set = loader.load(name);
    if (set.release().isPresent()) {
      throw Refusal.ofCall(set.name() + " is already a release", "name the set without the @");
    }
    List<Problem> errors = new ArrayList<>(SetCheck.failedExamples(loader, set));
    GuaranteeTrial.of(set, GuaranteeTrial.ON_CHECK).stream()
        .filter(Problem::isError)
        .forEach(errors::add);
    VersionCheck.of(loader, set).ifPresent(versions -> errors.addAll(versions.staleVersions(true)));
    if (!errors.isEmpty()) {
      throw new Refusal(Refusal.Blame.RULES, errors);
    }
    byte[] content = verified(ReleaseText.of(set, COMMENT, date, note));
    RulesFolder folder = loader.folder();
    Path counter = folder.releaseCounter(set.name());
    if (!folder.holds(counter)
        || !folder.holds(Objects.requireNonNull(folder.releaseFile(set.name(), 1).getParent()))) {
      throw Refusal.ofCall(
          "the release would be written outside the rules folder",
          "replace the link in the set's folder with what it leads to");
    }
    try { // Whoever takes a number first keeps it, and the other moves on to the next.
      for (int number = Math.max(folder.lastRelease(set.name()), lastGiven(counter)) + 1;
          ;
          number++) {
        if (AtomicFile.create(folder.releaseFile(set.name(), number), content)) {
          if (number > lastGiven(counter)) {
            AtomicFile.replace(counter, (number + "\n").getBytes(StandardCharsets.UTF_8));
          }
          return set.name() + "@" + number;
        }
      }
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot write the release: " + TextFile.why(e),
          "check that the set's folder can be written to");
    }
  }

  /** A deleted release keeps its number: a config or a log may still name it. */
  private static int lastGiven(Path counter) throws IOException {
    String text =
        Files.isRegularFile(counter)
            ? Files.readString(counter, StandardCharsets.ISO_8859_1).strip()
            : "";
    return text.matches("\\d{1,8}") ? Integer.parseInt(text) : 0;
  }

  /** The text as bytes, once it is known to load back with the same fingerprint. */
  public static byte[] verified(String text) {
    byte[] content = text.getBytes(StandardCharsets.UTF_8);
    if (content.length > Limits.FILE_BYTES) {
      throw Refusal.ofRules(
          Problem.error(
              null,
              "as one file this set is over the limit of 4 MiB",
              "split it into smaller sets"));
    }
    SetLoader.loadRelease(new SourceFile("(the new release)", text), new CompiledRuleCache());
    return content;
  }
}

package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.front.declare.ReleaseHeader;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.terminal.ReleaseChangesText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "history",
    description = "List a set's releases, oldest first, with the rules that each changed.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class HistoryCommand extends Subcommand {
  @Parameters(
      paramLabel = "SET",
      description = "A set; or SET@N, for its history up to that release.")
  String setName;

  private final List<JsonObject> entries = new ArrayList<>();
  private @Nullable LoadedSet previous;
  private int status = Main.DONE;

  @Override
  public Integer call() {
    SetLoader loader = top.loader();
    String typed = RulesFolder.normalised(setName);
    String set = typed.replaceFirst("@\\d+$", "");
    List<String> releases = loader.folder().releasesOf(set);
    if (releases.isEmpty() || !set.equals(typed)) {
      loader.requireExisting(setName);
    }
    releases
        .subList(0, set.equals(typed) ? releases.size() : releases.indexOf(typed) + 1)
        .forEach(this::release);
    List<ReleaseChange> pending =
        previous == null || !set.equals(typed)
            ? List.of()
            : loader
                .tryLoad(set)
                .map(now -> ReleaseChange.between(previous, now))
                .orElse(List.of());
    if (top.json()) {
      new JsonObject()
          .with("set", set)
          .with("releases", entries)
          .with("unreleased", pending.stream().map(ReleaseChangesText::json).toList())
          .print(out());
    } else if (releases.isEmpty()) {
      out().println(set + " has no release yet. 'houserules release " + set + "' makes the first.");
    } else if (!pending.isEmpty()) {
      out().println(terminal().bold("Not released yet"));
      ReleaseChangesText.print(out(), pending, false);
    }
    return status;
  }

  /** A release that does not load is reported, and hides none of the others. */
  private void release(String name) {
    JsonObject entry =
        new JsonObject().with("release", name).with("number", RulesFolder.numberOf(name));
    entries.add(entry);
    try {
      // A loader keeps all that it has read, and only two releases are needed at a time.
      LoadedSet release = new SetLoader(top.loader().folder(), new CompiledRuleCache()).load(name);
      ReleaseHeader header = release.release().orElseThrow();
      List<ReleaseChange> changes = ReleaseChange.between(previous, release);
      entry
          .with("date", header.date())
          .with("note", header.note())
          .with("fingerprint", header.fingerprint())
          .with("changes", changes.stream().map(ReleaseChangesText::json).toList());
      if (!top.json()) {
        out()
            .println(
                (terminal().bold(name) + "  " + header.date() + "  " + header.note())
                    .stripTrailing());
        ReleaseChangesText.print(out(), changes, previous == null);
      }
      previous = release;
    } catch (Refusal broken) {
      entry.with("broken", true);
      terminal().report(broken.problems());
      status = Main.RULES_WRONG;
    }
  }
}

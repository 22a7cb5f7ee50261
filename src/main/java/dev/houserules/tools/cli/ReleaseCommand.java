package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.VersionCheck;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.internal.sets.release.ReleaseWriter;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.terminal.ReleaseChangesText;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "release", description = "Freeze a set, with all that it inherits, as SET@N.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReleaseCommand extends Subcommand {
  @Parameters(paramLabel = "SET", description = "The set to freeze.")
  String setName;

  @Option(
      names = {"-m", "--note"},
      paramLabel = "TEXT",
      description = "What this release is for; history shows it.")
  String note = "";

  @Override
  public Integer call() {
    if (top.usesBuiltInSets()) {
      throw Refusal.ofCall(
          "the built-in sets cannot be released", "copy them with 'houserules init' first");
    }
    SetLoader loader = top.loader();
    LoadedSet set = top.set(setName);
    LoadedSet previous = VersionCheck.of(loader, set).map(VersionCheck::released).orElse(null);
    String name =
        ReleaseWriter.create(loader, setName, LocalDate.now(ZoneId.systemDefault()), note);
    int number = RulesFolder.numberOf(name);
    RulesFolder folder = loader.folder();
    String file = folder.nameOf(folder.releaseFile(set.name(), number));
    List<ReleaseChange> changes = ReleaseChange.between(previous, set);
    if (top.json()) {
      new JsonObject()
          .with("set", set.name())
          .with("release", name)
          .with("number", number)
          .with("file", file)
          .with("fingerprint", set.fingerprint())
          .with("changes", changes.stream().map(ReleaseChangesText::json).toList())
          .print(out());
    } else {
      out().println("Released " + terminal().bold(name) + " in " + file);
      ReleaseChangesText.print(out(), changes, previous == null);
    }
    return Main.DONE;
  }
}

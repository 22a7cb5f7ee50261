package dev.houserules.tools.cli;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.export.ExportFile;
import dev.houserules.tools.export.ExportedSets;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.terminal.TextColumns;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write a set as one file of PHP or JavaScript, for a server with no Java.",
    footer = {"", "Example: houserules export SET --to php --out rules.php"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExportCommand extends Subcommand {
  enum Target {
    PHP,
    JS
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "SET",
      description = "A set, or SET@N. With --config, the config's by default.")
  @Nullable String setName;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "TARGET",
      description = "php, or js for an ES module.")
  Target target;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The file to write. Only an earlier export is ever replaced.")
  Path file;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Export what this server runs: its set, params, events and experiment.")
  @Nullable Path config;

  @Override
  public Integer call() {
    String name = FileNames.text(file);
    if (name.matches(target == Target.PHP ? "(?is).*\\.m?js" : "(?is).*\\.php")) {
      throw Refusal.ofCall(
          name + " is named for another language than --to asks for", "change --to, or --out");
    }
    ExportedSets sets = config == null ? asWritten() : asConfigured(config);
    ScriptDialect dialect = target == Target.PHP ? ScriptDialect.PHP : ScriptDialect.JAVASCRIPT;
    ExportFile.write(file, ExportFile.text(sets, dialect, top.language()));
    LoadedSet set = sets.main();
    if (top.json()) {
      new JsonObject()
          .with("set", set.name())
          .with("release", sets.release())
          .with("fingerprint", set.fingerprint())
          .with("file", name)
          .with("rules", set.rules().size())
          .print(out());
    } else {
      String rules = TextColumns.counted(set.rules().size(), "rule");
      out().println("Exported " + rules + " of " + terminal().bold(set.name()) + " to " + name);
    }
    return Main.DONE;
  }

  private ExportedSets asWritten() {
    if (setName == null) {
      throw Refusal.ofCall(
          "there is no set to export", "name one, or give the server's config with --config");
    }
    return ExportedSets.checked(top.set(setName).name(), top.loader());
  }

  private ExportedSets asConfigured(Path path) {
    ServerConfig read = ConfigOption.read(path, setName, top);
    SetLoader loader = new SetLoader(RulesFolder.at(read.rules()), new CompiledRuleCache());
    CandidateSets candidates = CandidateSets.load(read, setName, loader);
    terminal().report(candidates.warnings());
    return new ExportedSets(candidates, loader);
  }
}

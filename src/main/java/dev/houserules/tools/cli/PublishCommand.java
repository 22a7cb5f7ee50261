package dev.houserules.tools.cli;

import dev.houserules.internal.config.Config;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.live.Candidate;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.store.FileNames;
import dev.houserules.tools.json.Json;
import dev.houserules.tools.site.Ancestry;
import dev.houserules.tools.site.Site;
import dev.houserules.tools.site.SiteFolder;
import dev.houserules.tools.terminal.Columns;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "publish",
    description = "Write the players' site of a set: each formula, with a calculator.",
    footer = {"", "Example: houserules publish SET --out site --lang fr"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PublishCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SET",
      description = "A set, or SET@N. With --config, the config's by default.")
  @Nullable String setName;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The site's folder. Other files in it are left alone.")
  Path folder;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Publish what this server runs: its set, with its params.")
  @Nullable Path config;

  @Override
  public Integer call() {
    Ancestry ancestry = config == null ? asWritten() : asConfigured(config);
    SiteFolder.Written written = new SiteFolder(folder).write(new Site(ancestry, top.language()));
    LoadedSet set = ancestry.set();
    String entry = FileNames.text(folder.resolve(Site.ENTRY));
    if (top.json()) {
      new Json()
          .with("set", set.name())
          .with("fingerprint", set.fingerprint())
          .with("index", entry)
          .with("rules", set.rules().size())
          .with("files", written.files())
          .with("removed", written.removed())
          .print(out());
    } else {
      out()
          .println(
              "Published "
                  + Columns.counted(set.rules().size(), "rule")
                  + " of "
                  + terminal().bold(set.name())
                  + (written.removed() == 0
                      ? ""
                      : ", and removed " + Columns.counted(written.removed(), "old page"))
                  + ". Open "
                  + entry);
    }
    return Main.DONE;
  }

  private Ancestry asWritten() {
    if (setName == null) {
      throw Refusal.ofCall(
          "there is no set to publish", "name one, or give the server's config with --config");
    }
    return Ancestry.load(top.set(setName).name(), top.loader());
  }

  private Ancestry asConfigured(Path file) {
    Config read = ConfigOption.read(file, setName, top);
    CompiledRules cache = new CompiledRules();
    Candidate candidate = Candidate.load(read, setName, cache);
    terminal().report(candidate.warnings());
    return Ancestry.of(candidate.main(), new SetLoader(RulesFolder.at(read.rules()), cache));
  }
}

package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.site.PlayersSite;
import dev.houserules.tools.site.SetAncestry;
import dev.houserules.tools.site.SiteFolder;
import dev.houserules.tools.terminal.TextColumns;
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
      description = "Publish what this server runs: its set, its params and its events.")
  @Nullable Path config;

  @Override
  public Integer call() {
    SiteFolder site = new SiteFolder(folder);
    String language = top.namesLanguage() ? top.language() : site.language().orElse(top.language());
    if (config == null) {
      SetAncestry ancestry = asWritten();
      return tell(ancestry.set(), site.write(new PlayersSite(ancestry, language)));
    }
    ServerConfig read = ConfigOption.read(config, setName, top);
    SetLoader loader = new SetLoader(RulesFolder.at(read.rules()), new CompiledRuleCache());
    CandidateSets server = CandidateSets.load(read, setName, loader);
    terminal().report(server.warnings());
    ServerConfig.Experiment experiment = read.experiment();
    if (experiment != null) {
      terminal()
          .remark(
              "the site leaves out the experiment %s, which puts %s %% of the players on %s"
                  .formatted(experiment.name(), experiment.percent(), experiment.variant().text()));
    }
    return tell(server.main(), site.write(new PlayersSite(server, loader, language)));
  }

  private int tell(LoadedSet set, SiteFolder.Written written) {
    terminal()
        .report(
            written.kept().stream()
                .map(
                    path ->
                        Problem.warning(
                            null,
                            FileNames.text(folder.resolve(path))
                                + " is no longer part of the site, but it was edited, so it stays",
                            "delete it, or players who have its link will read an old rule"))
                .toList());
    String entry = FileNames.text(folder.resolve(PlayersSite.ENTRY));
    if (top.json()) {
      new JsonObject()
          .with("set", set.name())
          .with("fingerprint", set.fingerprint())
          .with("index", entry)
          .with("rules", set.rules().size())
          .with("files", written.files())
          .with("removed", written.removed())
          .with("kept", written.kept())
          .print(out());
    } else {
      out()
          .println(
              "Published "
                  + TextColumns.counted(set.rules().size(), "rule")
                  + " of "
                  + terminal().bold(set.name())
                  + (written.removed() == 0
                      ? ""
                      : ", and removed " + TextColumns.counted(written.removed(), "old page"))
                  + ". Open "
                  + entry);
    }
    return Main.DONE;
  }

  private SetAncestry asWritten() {
    if (setName == null) {
      throw Refusal.ofCall(
          "there is no set to publish", "name one, or give the server's config with --config");
    }
    return SetAncestry.load(top.set(setName).name(), top.loader());
  }
}

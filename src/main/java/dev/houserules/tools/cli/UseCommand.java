package dev.houserules.tools.cli;

import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ConfigEditor;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.tools.json.JsonObject;
import java.nio.file.Path;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "use",
    description =
        "Check a set, then make a server's config use it. To roll back, use an earlier SET@N.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class UseCommand extends Subcommand {
  @Parameters(paramLabel = "SET", description = "A set of the config's rules folder, or SET@N.")
  String setName;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A .yaml, .properties or .ini file. Default: houserules.yaml.")
  Path file = FileNames.path("houserules.yaml");

  @Override
  public Integer call() {
    String shown = FileNames.text(file);
    ServerConfig config = ConfigOption.read(file, setName, top);
    CandidateSets candidate = CandidateSets.load(config, setName, new CompiledRuleCache());
    terminal().report(candidate.warnings());
    String name = candidate.main().name();
    String before = config.use().text();
    if (!name.equals(before) && !ConfigEditor.setUse(new ConfigFile(file), name)) {
      terminal()
          .remark(
              shown
                  + " is read-only, so a new file took its place. A container that mounts this one"
                  + " file keeps the old set until it is restarted.");
    }
    ConfigEditor.variable(config.use())
        .ifPresent(
            variable ->
                terminal()
                    .remark(
                        "A server whose environment has " + variable + " uses that set instead."));
    config.calendar().at(Instant.now()).stream()
        .filter(event -> event.use() != null)
        .forEach(
            event ->
                terminal()
                    .remark(
                        "The event "
                            + event.name()
                            + " is on, and its own set stays until it ends."));
    if (top.json()) {
      new JsonObject()
          .with("config", shown)
          .with("set", name)
          .with("previous", before)
          .print(out());
    } else if (name.equals(before)) {
      out()
          .println(
              shown
                  + " already uses "
                  + name
                  + ". A server that was told another set from its own console keeps that one.");
    } else {
      out().println(shown + " now uses " + terminal().bold(name) + ", in place of " + before + ".");
      out()
          .println(
              config.watch()
                  ? "A running server picks it up by itself."
                  : "A running server picks it up at its next reload.");
    }
    return Main.DONE;
  }
}

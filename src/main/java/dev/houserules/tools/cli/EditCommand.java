package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.tools.editor.EditedFolder;
import dev.houserules.tools.editor.EditorServer;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.server.RulesServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "edit",
    description =
        "Edit the rules in your browser, and see what each edit does before players feel it.")
final class EditCommand extends Subcommand {
  /** A browser keeps unsaved edits by port, so the same one is taken whenever it is free. */
  private static final int USUAL_PORT = 8091;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The server's config, which names the rules folder. Default: houserules.yaml.")
  @Nullable Path config;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: 8091, or any free port if that is taken. 0 takes any free port.")
  @Nullable Integer port;

  @Option(names = "--no-browser", description = "Only print the address.")
  boolean noBrowser;

  @Override
  public Integer call() throws InterruptedException {
    ServeCommand.requirePort(port == null ? USUAL_PORT : port, USUAL_PORT);
    RulesServer.quietLogs();
    Path file = config == null ? FileNames.path("houserules.yaml") : config;
    try (EditedFolder folder = new EditedFolder(rulesFolder(file), file);
        EditorServer server = listening(folder)) {
      if (top.json()) {
        new JsonObject().with("url", server.url()).print(out());
      } else {
        out().println("The editor is at " + terminal().bold(server.url()));
        out()
            .println(
                "Whoever has this address can change your rules. Ctrl+C stops it, as does Quit in the page.");
      }
      out().flush();
      if (!noBrowser) {
        openBrowser(server.url());
      }
      server.await();
      return Main.DONE;
    }
  }

  /** The page can start a missing config, and shows what is wrong with another. */
  private Path rulesFolder(Path file) {
    if (!Files.exists(file) && new ConfigFile(file).isYaml()) {
      return top.rules == null ? file.resolveSibling("rules") : top.rules;
    }
    if (config == null && top.rules != null) {
      return top.rules;
    }
    try {
      return ConfigOption.read(file, null, top).rules();
    } catch (Refusal unusable) {
      return EditedFolder.namedByBroken(file).orElseThrow(() -> unusable);
    }
  }

  private EditorServer listening(EditedFolder folder) {
    try {
      return new EditorServer(folder, port == null ? USUAL_PORT : port);
    } catch (Refusal taken) {
      if (port != null) {
        throw taken;
      }
      return new EditorServer(folder, 0);
    }
  }

  /** Java's own Desktop needs GNOME's libraries on Linux, and a Java with a display everywhere. */
  private void openBrowser(String url) {
    String system = System.getProperty("os.name");
    ProcessBuilder opener =
        system.startsWith("Windows")
            ? new ProcessBuilder("rundll32", "url.dll,FileProtocolHandler", url)
            : new ProcessBuilder(system.startsWith("Mac") ? "open" : "xdg-open", url);
    try {
      opener
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException noOpener) {
      terminal().remark("No browser could be started: open the address above in yours.");
    }
  }
}

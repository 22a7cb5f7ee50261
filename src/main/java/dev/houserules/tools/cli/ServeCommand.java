package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.server.RulesServer;
import dev.houserules.tools.server.ServedRules;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Serve the players' sites, comparisons and the JSON API, following the files as they are saved.")
final class ServeCommand extends Subcommand {
  private static final int HIGHEST_PORT = 65_535;

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes any free port.")
  int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on. Default: 127.0.0.1, for this machine alone. 0.0.0.0 lets anyone in.")
  String host = "127.0.0.1";

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "A server's config. A request that names no set uses its set, params and experiment.")
  @Nullable Path config;

  @Override
  public Integer call() throws InterruptedException {
    requirePort(port, 8080);
    RulesServer.quietLogs();
    try (ServedRules rules = rules();
        RulesServer server = RulesServer.start(rules, host, port, top.language())) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "houserules-stop"));
      announce(server);
      new CountDownLatch(1).await();
      return Main.DONE;
    }
  }

  static void requirePort(int port, int usual) {
    if (port < 0 || port > HIGHEST_PORT) {
      throw Refusal.ofCall(
          "--port must be from 0 to " + HIGHEST_PORT, "leave it out to use " + usual);
    }
  }

  private ServedRules rules() {
    if (config != null) {
      ServerConfig read = ConfigOption.read(config, null, top);
      if (read.recording() != null) {
        terminal().remark("'record' is not used: serve writes no file");
      }
      return ServedRules.ofConfig(config, read, this::report);
    }
    if (top.usesBuiltInSets()) {
      terminal()
          .remark(
              "There is no ./rules here, so these are the built-in sets. 'houserules init' makes a folder to edit.");
      return ServedRules.fixed(top.loader(), this::report);
    }
    return ServedRules.ofFolder(top.rulesFolder(), this::report);
  }

  private void announce(RulesServer server) {
    if (top.json()) {
      new JsonObject().with("url", server.url()).print(out());
    } else {
      out().println("Serving on " + terminal().bold(server.url()) + " (Ctrl+C stops)");
    }
    out().flush();
    if (server.isOpenToOthers()) {
      terminal()
          .remark(
              "Whoever can reach " + host + " can read and run these rules: there is no password.");
    }
  }

  private void report(List<String> renewed, List<Problem> problems) {
    if (!renewed.isEmpty()) {
      terminal().remark("Reloaded " + NameMatching.list(renewed));
    }
    terminal().report(problems);
    if (problems.stream().anyMatch(Problem::isError)) {
      terminal().remark("Until this is mended, the last good rules answer where there are any.");
    }
  }

  /** Being asked to stop is no failure, though Java would exit with 143. */
  private void stop(RulesServer server) {
    server.close();
    terminal().remark("Stopped.");
    Runtime.getRuntime().halt(Main.DONE);
  }
}

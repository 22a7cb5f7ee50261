package dev.houserules.benchmarks;

import dev.houserules.LiveRules;
import dev.houserules.Reload;
import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Loading a set, and reloading one in which a rule has changed. */
@Fork(1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
public class LoadBenchmark extends Timed {
  /** A made-up set of this many rules. */
  @State(Scope.Benchmark)
  public static class Folder {
    @Param({"500", "5000"})
    public int rules;

    private Path path;

    @Setup
    public void write() throws IOException {
      path = Files.createTempDirectory(Path.of("target"), "load");
      MadeUpSet.write(path, rules);
    }
  }

  /** A running server, whose admin changes one rule before each reload. */
  @State(Scope.Benchmark)
  public static class Server {
    @Param({"dofus/house", "500", "5000"})
    public String rules;

    private Path folder;
    private LiveRules live;
    private int edits;

    @Setup
    public void start() throws IOException {
      LogManager.getLogManager().reset();
      folder = Files.createTempDirectory(Path.of("target"), "reload");
      if (isShipped()) {
        try (Stream<Path> shipped = Files.walk(Path.of("rules/dofus"))) {
          for (Path each : shipped.toList()) {
            Files.copy(each, folder.resolve(Path.of("rules").relativize(each)));
          }
        }
      } else {
        MadeUpSet.write(folder, Integer.parseInt(rules));
      }
      edit();
      live =
          LiveRules.open(
              Map.of("rules", folder.toString(), "use", isShipped() ? rules : MadeUpSet.NAME));
      if (isShipped()) {
        live.bind(Dofus.class);
      }
    }

    @Setup(Level.Invocation)
    public void edit() throws IOException {
      edits++;
      if (isShipped()) {
        Files.writeString(
            folder.resolve("dofus/house/edited.yaml"),
            "overrides: {raw_damage: {version: 1, formula: boosted_roll + fixed_damage + "
                + edits
                + "}}");
      } else {
        MadeUpSet.writeFile(folder, 0, edits);
      }
    }

    @TearDown
    public void stop() {
      live.close();
    }

    private boolean isShipped() {
      return rules.contains("/");
    }
  }

  /** Reads, merges and checks. */
  @Benchmark
  public RuleSet load(Folder folder) {
    return RuleBook.load(folder.path).set(MadeUpSet.NAME);
  }

  /** Also runs the examples, compiles the change, binds again and swaps. */
  @Benchmark
  public Reload reload(Server server) {
    String before = server.live.current().fingerprint();
    Reload reload = server.live.reload();
    if (!reload.applied() || before.equals(server.live.current().fingerprint())) {
      throw new IllegalStateException("the edit did not take effect: " + reload);
    }
    return reload;
  }
}

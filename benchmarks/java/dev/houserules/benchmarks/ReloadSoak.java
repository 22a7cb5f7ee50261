package dev.houserules.benchmarks;

import dev.houserules.Engine;
import dev.houserules.LiveRules;
import dev.houserules.RuleSet;
import dev.houserules.tools.cli.Main;
import dev.houserules.tools.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.LogManager;

/**
 * Reloads dofus/house with a new formula each time, calls it on both engines, and prints what the
 * JVM holds after a collection. Each tenth reload is broken. Its argument is the number of reloads.
 */
public final class ReloadSoak {
  /** Past the 50 calls after which MVEL generates classes of its own. */
  private static final int CALLS = 100;

  private ReloadSoak() {}

  public static void main(String[] arguments) throws IOException {
    LogManager.getLogManager().reset();
    int reloads = arguments.length == 0 ? 10_000 : Integer.parseInt(arguments[0]);
    Path folder = Files.createTempDirectory(Path.of("target"), "soak");
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(
        Terminal.plain(InputStream.nullInputStream(), nowhere, nowhere),
        "init",
        folder.resolve("rules").toString());
    Path edited = Files.createDirectories(folder.resolve("rules/soak")).resolve("set.yaml");
    Files.writeString(edited, rules("0"));
    Path config =
        Files.writeString(
            folder.resolve("houserules.yaml"), "use: soak\nrecord: {folder: calls, one_in: 100}\n");

    System.out.println("reloads  heap MiB  metaspace MiB  classes  threads  ms a reload");
    try (LiveRules live = LiveRules.open(config)) {
      Dofus combat = live.bind(Dofus.class);
      int period = Math.max(reloads / 10, 1);
      long nanos = 0;
      for (int reload = 1; reload <= reloads; reload++) {
        boolean broken = reload % 10 == 0;
        Files.writeString(edited, rules(broken ? "oops" : String.valueOf(reload)));
        long start = System.nanoTime();
        boolean applied = live.reload().applied();
        nanos += System.nanoTime() - start;
        call(
            live.current().on(Engine.MVEL),
            combat,
            applied == !broken,
            broken ? reload - 1 : reload);
        if (reload % period == 0) {
          report(reload, nanos / 1e6 / period);
          nanos = 0;
        }
      }
    }
  }

  private static String rules(String bonus) {
    return "format: 1\nextends: dofus/house\noverrides:\n  raw_damage:\n    version: 1\n    formula: boosted_roll + fixed_damage + "
        + bonus
        + "\n";
  }

  private static void call(RuleSet onMvel, Dofus combat, boolean asExpected, int bonus) {
    for (int roll = 0; roll < CALLS; roll++) {
      if (!asExpected
          || combat.rawDamage(roll, 0, 0, 0) != roll + bonus
          || onMvel.evaluate("raw_damage", Map.of("roll", roll)).asInt() != roll + bonus) {
        throw new IllegalStateException("wrong rules in use after reload " + bonus);
      }
    }
  }

  private static void report(int reloads, double millis) {
    System.gc();
    System.gc();
    long metaspace =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Metaspace"))
            .mapToLong(pool -> pool.getUsage().getUsed())
            .sum();
    System.out.printf(
        "%7d  %8.1f  %13.1f  %7d  %7d  %11.1f%n",
        reloads,
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 0x1p20,
        metaspace / 0x1p20,
        ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
        ManagementFactory.getThreadMXBean().getThreadCount(),
        millis);
  }
}

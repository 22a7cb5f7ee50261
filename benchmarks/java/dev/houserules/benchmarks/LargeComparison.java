package dev.houserules.benchmarks;

import dev.houserules.Difference;
import dev.houserules.RuleBook;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Compares the two removal chances on a grid of as many million points as its argument says. It
 * prints the time since the JVM started and, on Linux, the most memory that the process has held.
 */
public final class LargeComparison {
  private LargeComparison() {}

  public static void main(String[] arguments) throws IOException {
    int millions = Integer.parseInt(arguments[0]);
    RuleBook book = RuleBook.load(Path.of("rules"));
    Map<String, List<String>> grid =
        Map.of(
            "points_left", List.of("1..10"),
            "points_max", List.of("10"),
            "wisdom", List.of("1.." + 100 * millions),
            "dodge", List.of("1..1000"));
    Difference result =
        book.set("dofus/official").compare(book.set("dofus/house"), "point_removal_chance", grid);
    double seconds = ManagementFactory.getRuntimeMXBean().getUptime() / 1000.0;
    System.gc();
    System.out.printf(
        "%d points in %.1f s; heap after a collection %.1f MiB; %s%n",
        result.points(),
        seconds,
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 0x1p20,
        peakMemory());
  }

  private static String peakMemory() throws IOException {
    Path status = Path.of("/proc/self/status");
    return !Files.exists(status)
        ? "peak memory unknown"
        : Files.readAllLines(status).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .findFirst()
            .orElse("")
            .replaceFirst("VmHWM:\\s*", "peak resident ");
  }
}

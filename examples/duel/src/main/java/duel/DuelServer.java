package duel;

import dev.houserules.LiveRules;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.SplittableRandom;

/** Reads commands from the console. Its one argument is the config. */
public final class DuelServer {
  private static final Fighter IOP = new Fighter("Iop", "iop", 600, 400, 10);
  private static final Fighter FECA = new Fighter("Feca", "feca", 550, 250, 70);

  private DuelServer() {}

  public static void main(String[] arguments) throws IOException {
    Path config = Path.of(arguments.length == 0 ? "duel.properties" : arguments[0]);
    SplittableRandom dice = new SplittableRandom(seed(config));
    BufferedReader console =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    try (LiveRules live = LiveRules.open(config)) {
      live.bind(Combat.class); // Checked now, and at every reload.
      System.out.println(live.lastReload() + "\nType duel, help or quit.");

      for (String line; (line = console.readLine()) != null && !line.equals("quit"); ) {
        if (line.equals("duel")) {
          Combat forThisFight = live.current().bind(Combat.class);
          System.out.println(new Duel(forThisFight, dice).fight(IOP, FECA));
        } else {
          System.out.println(live.command(line));
        }
      }
    }
  }

  private static long seed(Path config) throws IOException {
    Properties own = new Properties();
    try (Reader reader = Files.newBufferedReader(config)) {
      own.load(reader);
    }
    return Long.parseLong(own.getProperty("duel.seed", "0"));
  }
}

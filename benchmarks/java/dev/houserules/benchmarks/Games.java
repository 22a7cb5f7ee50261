package dev.houserules.benchmarks;

import dev.houserules.LiveRules;
import dev.houserules.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** The three interfaces, of which only that of the game being measured is present. */
public record Games(Dofus dofus, Ogame ogame, Travian travian) {
  private static final Path SOURCE =
      Path.of("benchmarks/java", HandWritten.class.getName().replace('.', '/') + ".java");

  static Games of(String way, RuleSet set) throws Exception {
    return switch (set.name()) {
      case "dofus/house" -> new Games(implement(way, set, Dofus.class), null, null);
      case "ogame/house" -> new Games(null, implement(way, set, Ogame.class), null);
      default -> new Games(null, null, implement(way, set, Travian.class));
    };
  }

  private static <T> T implement(String way, RuleSet set, Class<T> type) throws Exception {
    return switch (way) {
      case "java" -> type.cast(new HandWritten());
      case "math" -> type.cast(new HandWrittenOnMath());
      case "janino" -> type.cast(onJanino());
      case "bound" -> set.bind(type);
      // It stays open for as long as the JVM runs.
      case "live" -> LiveRules.open(Map.of("rules", "rules", "use", set.name())).bind(type);
      default -> throw new IllegalArgumentException("no way named " + way);
    };
  }

  private static Object onJanino()
      throws IOException, CompileException, ReflectiveOperationException {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.cook(Files.readString(SOURCE).replace("class HandWritten", "class OnJanino"));
    return compiler
        .getClassLoader()
        .loadClass(Games.class.getPackageName() + ".OnJanino")
        .getConstructor()
        .newInstance();
  }
}

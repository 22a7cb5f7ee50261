package dev.houserules.benchmarks;

import dev.houserules.LiveRules;
import dev.houserules.RuleBook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** The three interfaces, all implemented in one way. */
public record Games(Dofus dofus, Ogame ogame, Travian travian) {
  private static final Path SOURCE =
      Path.of("benchmarks/java", HandWritten.class.getName().replace('.', '/') + ".java");

  static Games of(String way) throws Exception {
    return switch (way) {
      case "java" -> from(new HandWritten());
      case "math" -> from(new HandWrittenOnMath());
      case "janino" -> from(onJanino());
      case "bound" -> bound(RuleBook.load(Path.of("rules")));
      case "live" ->
          new Games(
              live("dofus/house", Dofus.class),
              live("ogame/house", Ogame.class),
              live("travian/house", Travian.class));
      default -> throw new IllegalArgumentException("no way named " + way);
    };
  }

  private static Games from(Object all) {
    return new Games((Dofus) all, (Ogame) all, (Travian) all);
  }

  private static Games bound(RuleBook book) {
    return new Games(
        book.set("dofus/house").bind(Dofus.class),
        book.set("ogame/house").bind(Ogame.class),
        book.set("travian/house").bind(Travian.class));
  }

  /** It stays open for as long as the JVM runs, and has been through one swap. */
  private static <T> T live(String set, Class<T> type) {
    LiveRules live =
        LiveRules.open(Map.of("rules", "rules", "use", set.replace("house", "official")));
    T bound = live.bind(type);
    if (!live.use(set).applied()) {
      throw new IllegalStateException(live.lastReload().toString());
    }
    return bound;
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

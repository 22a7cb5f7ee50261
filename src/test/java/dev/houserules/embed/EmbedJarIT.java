package dev.houserules.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongBiFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbedJarIT {
  private static final Path JAR = Path.of("target/houserules-embed.jar");
  private static final Path OLD_SNAKEYAML = Path.of("target/host-libs/snakeyaml-1.11.jar");
  private static final Path PLUGIN = Path.of("target/test-classes");

  @TempDir Path folder;

  @Test
  void itIsSmallAndHoldsOnlyOurPackages() throws IOException {
    assertThat(Files.size(JAR)).isLessThan(4_000_000);
    try (ZipFile jar = new ZipFile(JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName)).allMatch(name -> name.contains("/"));
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(
              name ->
                  name.startsWith("dev/houserules/") && !name.startsWith("dev/houserules/tools/"));
    }
  }

  /** The plugin shares the jar's loader, or sits in one below it. */
  @ParameterizedTest
  @CsvSource({
    "MVEL, true, dofus/house",
    "MVEL, false, test",
    "BYTECODE, true, test",
    "BYTECODE, false, dofus/house"
  })
  @SuppressWarnings("unchecked")
  void itRunsInAChildLoaderBehindAnOldSnakeYaml(String engine, boolean shared, String set)
      throws Exception {
    Sets.write(
        folder.resolve("test/set.yaml"),
        "format: 1\nrules:\n  raw_damage: {version: 1, returns: int, inputs: {roll: int, stat: int}, formula: floor(roll * (1 + stat / 100))}\n");
    Path rules = set.equals("test") ? folder : Path.of("rules").toAbsolutePath();
    Path config =
        Sets.write(folder.resolve("houserules.yaml"), "rules: " + rules + "\nuse: " + set + "\n");
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader server = loader(ClassLoader.getPlatformClassLoader(), OLD_SNAKEYAML);
        URLClassLoader library = shared ? loader(server, JAR, PLUGIN) : loader(server, JAR);
        URLClassLoader plugin = loader(library, PLUGIN)) {
      Thread.currentThread().setContextClassLoader(server);
      assertThat(plugin.loadClass("org.yaml.snakeyaml.Yaml").getClassLoader()).isSameAs(server);
      var damage =
          (ToLongBiFunction<Path, String>)
              plugin.loadClass(Plugin.class.getName()).getConstructor().newInstance();
      assertThat(damage.applyAsLong(config, engine)).isEqualTo(3L * 4999 * 5000);
    } finally {
      Thread.currentThread().setContextClassLoader(context);
    }
  }

  private static URLClassLoader loader(ClassLoader parent, Path... paths) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path path : paths) {
      urls.add(path.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), parent);
  }
}

package dev.houserules.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.houserules.ChildJava;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import picocli.CommandLine;

/**
 * The jars of a release, or today's. Each has a class loader of its own, because a JVM for each of
 * several hundred commands would take minutes.
 */
final class ProductBuild implements AutoCloseable {
  private static final String MAIN = "dev.houserules.tools.cli.Main";

  record Printed(int status, String out, String err) {}

  /** Shares picocli alone, so that the tests can read each build's model of its commands. */
  private static final class PicocliLoader extends ClassLoader {
    PicocliLoader() {
      super(ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (!name.startsWith("picocli.")) {
        throw new ClassNotFoundException(name);
      }
      return Class.forName(name);
    }
  }

  private final Path project;
  private final URLClassLoader loader;
  private final Method run;

  private ProductBuild(Path project) throws Exception {
    this.project = project.toAbsolutePath();
    URL tests = HostProgram.class.getProtectionDomain().getCodeSource().getLocation();
    loader = new URLClassLoader(new URL[] {cliJar().toUri().toURL(), tests}, new PicocliLoader());
    run =
        Stream.of(loader.loadClass(MAIN).getDeclaredMethods())
            .filter(method -> method.getName().equals("run"))
            .findFirst()
            .orElseThrow();
  }

  static ProductBuild released() throws Exception {
    String folder = System.getProperty("released");
    assertThat(folder).as("the release's folder; run these tests with .ci/promises").isNotNull();
    return new ProductBuild(Path.of(folder));
  }

  static ProductBuild today() throws Exception {
    return new ProductBuild(Path.of(""));
  }

  /** A file of this build's source tree. */
  Path file(String path) {
    return project.resolve(path);
  }

  Printed run(Object... arguments) throws Exception {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = texts(arguments).toArray(String[]::new);
    int status = (int) run.invoke(null, terminal(out, err), words);
    return new Printed(status, out.toString(), err.toString());
  }

  /** The answer of a command that must succeed. */
  JsonNode json(Object... arguments) throws Exception {
    Printed printed = run(Stream.concat(texts(arguments), Stream.of("--format=json")).toArray());
    assertThat(printed.status()).as("%s of %s: %s", List.of(arguments), project, printed).isZero();
    return JsonFacts.parse(printed.out());
  }

  CommandLine commands() throws Exception {
    Class<?> top = loader.loadClass("dev.houserules.tools.cli.Houserules");
    Constructor<?> constructor = top.getDeclaredConstructor(run.getParameterTypes()[0]);
    Method all = top.getDeclaredMethod("commandLine", String.class);
    constructor.setAccessible(true);
    all.setAccessible(true);
    Object terminal = terminal(new StringWriter(), new StringWriter());
    return (CommandLine) all.invoke(constructor.newInstance(terminal), "");
  }

  /** Runs {@link HostProgram} on this build's library. */
  @SuppressWarnings("unchecked")
  Map<String, Object> host(Path config, List<Map<String, Object>> calls) throws Exception {
    Object program = loader.loadClass(HostProgram.class.getName()).getConstructor().newInstance();
    return ((BiFunction<Path, List<Map<String, Object>>, Map<String, Object>>) program)
        .apply(config, calls);
  }

  /** For a command that never ends, or that reads the working folder. */
  ProcessBuilder process(Object... arguments) {
    return java(Stream.concat(Stream.of("-jar", cliJar()), texts(arguments)).toArray());
  }

  static ProcessBuilder java(Object... arguments) {
    return new ProcessBuilder(ChildJava.command(texts(arguments).toArray(String[]::new)));
  }

  private static Stream<String> texts(Object... arguments) {
    return Stream.of(arguments).map(String::valueOf);
  }

  private Path cliJar() {
    return file("target/houserules-cli.jar");
  }

  private Object terminal(StringWriter out, StringWriter err) throws Exception {
    return run.getParameterTypes()[0]
        .getMethod("plain", InputStream.class, PrintWriter.class, PrintWriter.class)
        .invoke(null, InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err));
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}

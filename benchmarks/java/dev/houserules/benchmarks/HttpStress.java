package dev.houserules.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** What benchmarks/http-stress runs. It starts the server that it loads, and uses the JDK alone. */
public final class HttpStress {
  private static final int STALLED_OF_EACH_KIND = 100;
  private static final int AT_ONCE = 24;
  private static final int MIB = 1024 * 1024;
  private static final int SLOWEST_MILLIS = 1_000;
  private static final int PATIENCE_MILLIS = 30_000;
  private static final String CALL =
      "{'set':'dofus/house','rule':'raw_damage','inputs':{'roll':30,'stat':200}}";
  private static final String CHEAP = post(CALL);
  private static final String HEALTH = get("/health");
  private static final String COSTLY =
      post(
          "{'set':'travian/official','rule':'level_after',"
              + "'inputs':{'level':499999,'points':'1e-19000','durability':'1e-9000'}}");

  /** Of all bodies, one of tiny values takes the most memory once parsed. It earns a 413. */
  private static final String LARGE = post("[" + "{},".repeat(MIB / 3 - 2) + "{}]");

  private final int port;
  private final Map<String, Map<String, Integer>> statuses = new ConcurrentSkipListMap<>();

  private HttpStress(int port) {
    this.port = port;
  }

  /** Takes the server's class path, and the seconds to run. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    int seconds = Integer.parseInt(arguments[1]);
    Path log = Files.createTempFile("houserules-stress", ".log");
    Process server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-Xlog:gc:stderr",
                "-cp",
                arguments[0],
                "dev.houserules.tools.cli.Main",
                "serve",
                "--host",
                "127.0.0.1",
                "--port",
                "0")
            .redirectError(log.toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
    inBackground(
        () -> {
          Thread.sleep((seconds + 90) * 1000L);
          System.out.println("FAILED: the run did not end");
          System.exit(1);
        });
    String announced = String.valueOf(server.inputReader(UTF_8).readLine());
    if (!announced.startsWith("Serving on ")) {
      throw new IOException("serve did not start:\n" + Files.readString(log));
    }
    int port = URI.create(announced.replaceFirst("Serving on (\\S+) .*", "$1")).getPort();
    boolean answered = new HttpStress(port).run(seconds);
    boolean held = server.isAlive();
    System.out.printf(
        "Memory %s; most heap in use after a collection: %d MiB%n",
        held ? "held" : "ran out",
        Pattern.compile("->(\\d+)M")
            .matcher(Files.readString(log))
            .results()
            .mapToInt(found -> Integer.parseInt(found.group(1)))
            .max()
            .orElse(0));
    Files.delete(log);
    System.out.println(answered && held ? "Passed" : "FAILED");
    System.exit(answered && held ? 0 : 1);
  }

  private boolean run(int seconds) throws InterruptedException {
    for (int warming = 0; warming < 100; warming++) {
      status(CHEAP, PATIENCE_MILLIS);
      status(HEALTH, PATIENCE_MILLIS);
    }
    String script = get("/sets/dofus/house/assets/site.js");
    status(script, PATIENCE_MILLIS);
    String upload = LARGE.substring(0, 200);
    for (int i = 0; i < STALLED_OF_EACH_KIND; i++) {
      stall("GET /health HTTP/1.1\r\nHost: local", false);
      stall(upload, false);
      stall(i % 2 == 0 ? upload : "GET /health HTTP/1.1\r\nX-Slow: ", true);
      // More answers than the sockets' buffers hold, and none is read.
      stall(script.repeat(100), false);
    }
    for (int i = 0; i < AT_ONCE; i++) {
      repeat("Bodies of 1 MiB", LARGE);
      repeat("Costly calls", COSTLY);
    }
    List<Long> millis = new ArrayList<>();
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    while (System.nanoTime() < end) {
      millis.add(timed("/health", HEALTH, 5 * SLOWEST_MILLIS));
      millis.add(timed("Cheap calls", CHEAP, 5 * SLOWEST_MILLIS));
      Thread.sleep(50);
    }
    millis.sort(null);
    long slowest = millis.get(millis.size() - 1);
    statuses.forEach((kind, counts) -> System.out.println(kind + ", by status: " + counts));
    System.out.printf(
        "/health and cheap calls: median %d ms, slowest %d ms%n",
        millis.get(millis.size() / 2), slowest);
    return slowest <= SLOWEST_MILLIS
        && got("/health", "200")
        && got("Cheap calls", "200")
        && got("Bodies of 1 MiB", "413", "503")
        && got("Costly calls", "200", "422", "503");
  }

  private boolean got(String kind, String... allowed) {
    return statuses.containsKey(kind) && Set.of(allowed).containsAll(statuses.get(kind).keySet());
  }

  private void stall(String start, boolean drips) {
    inBackground(
        () -> {
          while (true) {
            try (Socket socket = connect(PATIENCE_MILLIS)) {
              socket.getOutputStream().write(start.getBytes(UTF_8));
              while (true) {
                Thread.sleep(1_000);
                socket.getOutputStream().write(drips ? new byte[] {' '} : new byte[0]);
              }
            } catch (IOException dropped) {
              Thread.sleep(1_000);
            }
          }
        });
  }

  private void repeat(String kind, String request) {
    inBackground(
        () -> {
          while (true) {
            timed(kind, request, PATIENCE_MILLIS);
            Thread.sleep(1_000);
          }
        });
  }

  private long timed(String kind, String request, int patience) {
    long start = System.nanoTime();
    String status = status(request, patience);
    statuses
        .computeIfAbsent(kind, key -> new ConcurrentSkipListMap<>())
        .merge(status, 1, Integer::sum);
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }

  private String status(String request, int patience) {
    try (Socket socket = connect(patience)) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      String line = new String(socket.getInputStream().readNBytes(12), UTF_8);
      return line.length() == 12 ? line.substring(9) : "none";
    } catch (IOException e) {
      return "none";
    }
  }

  private Socket connect(int patience) throws IOException {
    Socket socket = new Socket();
    socket.setSoTimeout(patience);
    socket.setReceiveBufferSize(4096);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), patience);
    return socket;
  }

  private static String get(String path) {
    return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
  }

  private static String post(String body) {
    return "POST /v1/evaluate HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
        + body.length()
        + "\r\n\r\n"
        + body.replace('\'', '"');
  }

  private interface StressClient {
    void run() throws InterruptedException;
  }

  private static void inBackground(StressClient client) {
    Thread thread =
        new Thread(
            () -> {
              try {
                client.run();
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}

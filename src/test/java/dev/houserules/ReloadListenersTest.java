package dev.houserules;

import static dev.houserules.ServerFolder.hit;
import static dev.houserules.ServerFolder.letWatcherSettle;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReloadListenersTest {
  private static final String WATCHED = "use: house\nwatch: true\n";

  @TempDir Path folder;

  private final BlockingQueue<Integer> heard = new LinkedBlockingQueue<>();

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void raise(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private static Stream<Consumer<Reload>> unruly() {
    return Stream.of(
        reload -> raise(new IOException("offline")),
        reload -> raise(new StackOverflowError()),
        reload -> raise(new InterruptedException()),
        reload -> raise(new Throwable()),
        reload -> Thread.currentThread().interrupt());
  }

  @Test
  void theWatcherOutlivesWhateverListenersThrowOrInterrupt() throws InterruptedException {
    ServerFolder server = new ServerFolder(folder).create();
    try (LiveRules live = server.open(WATCHED)) {
      unruly().forEach(live::onReload);
      live.onReload(
          reload -> heard.add(Thread.currentThread().isInterrupted() ? -1 : hit(reload.set())));
      for (int power = 21; power <= 22; power++) {
        server.setPower(power);
        assertThat(heard.take()).isEqualTo(power);
      }
    }
  }

  @Test
  void theHostsReloadTellsOnItsOwnThreadAndKeepsItsInterruptFlag() {
    try (LiveRules live = new ServerFolder(folder).create().open("use: house")) {
      List<Thread> told = new ArrayList<>();
      unruly().forEach(live::onReload);
      live.onReload(reload -> told.add(Thread.currentThread()));
      assertThat(live.reload().applied()).isTrue();
      assertThat(Thread.interrupted()).isTrue();
      assertThat(told).containsExactly(Thread.currentThread());
    }
  }

  @Test
  void whileAListenerBlocksEditsApplyAndTheLast64WaitForIt() throws InterruptedException {
    ServerFolder server = new ServerFolder(folder).create();
    Semaphore gate = new Semaphore(0);
    try (LiveRules live = server.open(WATCHED)) {
      live.onReload(
          reload -> {
            heard.add(hit(reload.set()));
            gate.acquireUninterruptibly();
          });
      server.setPower(21);
      assertThat(heard.take()).isEqualTo(21);
      for (int power = 100; power < 170; power++) {
        // Each edit changes the file's size, so none hides within a tick of its date.
        server.setPower(power + " ".repeat(power));
        while (hit(live.current()) != power) {
          letWatcherSettle(live);
        }
      }
    }
    assertThat(heard).isEmpty();
    gate.release(1000);
    List<Integer> late = new ArrayList<>();
    while (!late.contains(169)) {
      late.add(heard.take());
    }
    assertThat(late).isEqualTo(IntStream.range(106, 170).boxed().toList());
  }
}

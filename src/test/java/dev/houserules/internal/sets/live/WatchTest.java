package dev.houserules.internal.sets.live;

import static dev.houserules.ServerFolder.hit;
import static dev.houserules.ServerFolder.letWatcherSettle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.Reload;
import dev.houserules.ServerFolder;
import dev.houserules.tools.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
  @TempDir Path folder;

  private final BlockingQueue<Reload> reloads = new LinkedBlockingQueue<>();

  @Test
  void itFollowsEditorsNewFoldersAndTheConfig() throws Exception {
    ServerFolder server = new ServerFolder(folder).create();
    try (LiveRules live = server.open("use: house\nwatch: true\n")) {
      live.onReload(reloads::add);

      Path house = folder.resolve("rules/house/set.yaml");
      Files.move(
          server.write("rules/house/.set.yaml.swp", ServerFolder.house(21)),
          house,
          StandardCopyOption.ATOMIC_MOVE);
      // No look is taken for it here: this is the watcher's own thread, at its own pace.
      awaitHit(21);

      server.setPower("oops");
      letWatcherSettle(live);
      assertThat(next().applied()).isFalse();
      server.setPower(22);
      letWatcherSettle(live);
      awaitHit(22);

      // An upload that stalls leaves a config that is valid, and does not ask to be watched.
      server.config("use: base\n");
      letWatcherSettle(live);
      awaitHit(10);
      server.config("use: house\nwatch: true\n");
      letWatcherSettle(live);
      awaitHit(22);

      server.write("rules/new/season/set.yaml", ServerFolder.house(23));
      assertThat(
              Run.of("use", "new/season", "--config", folder.resolve("houserules.yaml").toString())
                  .status())
          .isZero();
      letWatcherSettle(live);
      awaitHit(23);
      server.write("rules/new/season/set.yaml", ServerFolder.house(24));
      letWatcherSettle(live);
      awaitHit(24);

      server.write("rules/mod/set.yaml", ServerFolder.house(25));
      server.write("rules/new/season/set.yaml", "format: 1\nextends: [base, mod]\n");
      letWatcherSettle(live);
      awaitHit(25);
      server.write("rules/mod/set.yaml", ServerFolder.house(26));
      letWatcherSettle(live);
      awaitHit(26);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void itFollowsASwappedLinkAndACopyThatKeepsSizeAndDate() throws Exception {
    new ServerFolder(folder.resolve("v1")).create();
    Path second = new ServerFolder(folder.resolve("v2")).create().setPower(21);
    Files.createSymbolicLink(folder.resolve("current"), Path.of("v1"));
    try (LiveRules live =
        new ServerFolder(folder).open("rules: current/rules\nuse: house\nwatch: true\n")) {
      live.onReload(reloads::add);
      Files.move(
          Files.createSymbolicLink(folder.resolve("next"), Path.of("v2")),
          folder.resolve("current"),
          StandardCopyOption.ATOMIC_MOVE);
      letWatcherSettle(live);
      awaitHit(21);

      FileTime date = Files.getLastModifiedTime(second);
      Files.setLastModifiedTime(Files.writeString(second, ServerFolder.house(22)), date);
      letWatcherSettle(live);
      awaitHit(22);
    }
  }

  private void awaitHit(int damage) throws InterruptedException {
    Reload reload = next();
    while (hit(reload.set()) != damage) {
      reload = next();
    }
    assertThat(reload.applied()).isTrue();
  }

  private Reload next() throws InterruptedException {
    Reload reload = reloads.poll(60, TimeUnit.SECONDS);
    assertThat(reload).as("a reload by the watcher").isNotNull();
    return reload;
  }
}

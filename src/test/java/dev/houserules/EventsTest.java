package dev.houserules;

import static dev.houserules.ServerFolder.hit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.ServerFolder.Combat;
import dev.houserules.internal.sets.config.ConfigFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** A server whose clock the test moves. 2026-12-18 and 2026-12-25 are Fridays. */
@Isolated
class EventsTest {
  private static final String WEEKEND =
      """
      use: house
      time_zone: UTC
      events:
        weekend: {from: friday 18:00, until: monday 06:00, params: {hit: {power: 40}}}
      """;
  private static final String CHRISTMAS =
      "  christmas: {from: 2026-12-24 18:00, until: 2026-12-26 06:00, use: festive}\n";

  @TempDir Path folder;
  private final List<LiveRules> opened = new ArrayList<>();
  private volatile Instant now = Instant.parse("2026-12-18T12:00:00Z");
  private ServerFolder server;

  @BeforeEach
  void writeRules() {
    server = new ServerFolder(folder).create();
    festive("parent() + 1");
  }

  @AfterEach
  void close() {
    opened.forEach(LiveRules::close);
  }

  private void festive(String formula) {
    server.write(
        "rules/festive/set.yaml",
        "format: 1\nextends: house\noverrides:\n  hit: {version: 1, formula: " + formula + "}\n");
  }

  private LiveRules open(String config) {
    opened.add(new LiveRules(new ConfigFile(server.config(config)), () -> now));
    return opened.get(opened.size() - 1);
  }

  private void moveTo(String december) {
    now = Instant.parse("2026-12-" + december + "Z");
    opened.forEach(live -> live.reloader.tick());
  }

  @Test
  void anEventStartsAndEndsUnaskedAndListenersHearOfIt() throws InterruptedException {
    LiveRules live = open(WEEKEND);
    Combat combat = live.bind(Combat.class);
    RuleSet pinned = live.current();
    BlockingQueue<Reload> heard = new LinkedBlockingQueue<>();
    live.onReload(heard::add);
    moveTo("18T17:59:59");
    assertThat(combat.hit(1)).isEqualTo(20);

    now = Instant.parse("2026-12-18T18:00:00Z");
    Reload start = heard.poll(1, TimeUnit.MINUTES);
    assertThat(start).hasToString("Now using house, with the event weekend.");
    assertThat(start.events()).containsExactly("weekend");
    assertThat(List.of(combat.hit(1), hit(start.set()), hit(pinned))).containsExactly(40, 40, 20);
    assertThat(live.current().evaluate("hit", Map.of("roll", 1)).definedIn())
        .isEqualTo("event weekend");

    moveTo("21T05:59:59");
    assertThat(combat.hit(1)).isEqualTo(40);
    moveTo("21T06:00:00");
    assertThat(combat.hit(1)).isEqualTo(20);
    assertThat(heard.poll(1, TimeUnit.MINUTES)).hasToString("Now using house.");
    assertThat(heard).isEmpty();
  }

  @Test
  void anEventsParamsLieOverTheConfigsAndOverAnotherEventsSet() {
    Combat combat = open(WEEKEND + CHRISTMAS + "params: {hit: {power: 30}}").bind(Combat.class);
    List<Integer> hits = new ArrayList<>();
    for (String day : List.of("23T20:00:00", "24T20:00:00", "25T20:00:00", "26T20:00:00")) {
      moveTo(day);
      hits.add(combat.hit(1));
    }
    assertThat(hits).containsExactly(30, 31, 41, 40);
  }

  @Test
  void aRestartOrAReloadInTheMiddleOfAnEventKeepsItOn() {
    moveTo("19T12:00:00");
    LiveRules live = open(WEEKEND);
    assertThat(hit(live.current())).isEqualTo(40);
    server.setPower(25);
    assertThat(hit(live.reload().set())).isEqualTo(40);
    moveTo("22T12:00:00");
    assertThat(hit(live.current())).isEqualTo(25);
  }

  @Test
  void anEventEndsWhileTheConfigIsBrokenAndTheRefusalStaysOnRecord() {
    moveTo("19T12:00:00");
    LiveRules live = open(WEEKEND);
    server.config("use: [");
    assertThat(live.reload().toString())
        .startsWith("Refused; still using the last good house, with the event weekend.");
    moveTo("22T12:00:00");
    assertThat(hit(live.current())).isEqualTo(20);
    assertThat(live.lastReload().applied()).isFalse();
  }

  @Test
  void theLastGoodSetTakesEventsParamsAndNeverKeepsThem() {
    moveTo("25T20:00:00");
    open(WEEKEND + CHRISTMAS).close();
    server.setPower("[");
    LiveRules live = open(WEEKEND + CHRISTMAS);
    assertThat(hit(live.current())).isEqualTo(40);
    assertThat(live.command("status")).contains("Event christmas: due now, but off");
    moveTo("29T12:00:00");
    assertThat(hit(live.current())).isEqualTo(20);

    moveTo("25T20:00:00");
    assertThat(hit(open("use: [").current())).isEqualTo(20);
  }

  @Test
  void theVariantTakesAnEventsParamsAndKeepsItsOwnSet() {
    LiveRules live =
        open(WEEKEND + CHRISTMAS + "experiment: {name: e, variant: base, percent: 100}");
    moveTo("24T20:00:00");
    assertThat(List.of(hit(live.current()), hit(live.forKey("ann")))).containsExactly(21, 10);
    moveTo("25T20:00:00");
    assertThat(List.of(hit(live.current()), hit(live.forKey("ann")))).containsExactly(41, 40);
  }

  @Test
  void aSetChosenByHandWinsOverAnEventsUntilItIsTakenBack() {
    moveTo("24T20:00:00");
    LiveRules live = open(WEEKEND + CHRISTMAS);
    assertThat(hit(live.use("base").set())).isEqualTo(10);
    assertThat(live.command("status")).contains("'use house' goes back to the config");
    moveTo("25T20:00:00");
    assertThat(hit(live.current())).isEqualTo(40);
    assertThat(hit(live.use("house").set())).isEqualTo(41);
  }

  @Test
  void anEventThatIsNotOnYetIsCheckedAndBound() {
    assertThatThrownBy(() -> open(WEEKEND.replace("power", "powr")))
        .hasMessageContaining("houserules.yaml:4:")
        .hasMessageContaining("did you mean 'power'");
    assertThatThrownBy(() -> open(WEEKEND + CHRISTMAS.replace("festive", "festiv")))
        .hasMessageContaining("houserules.yaml:5:")
        .hasMessageContaining("did you mean 'festive'");

    LiveRules live = open(WEEKEND + CHRISTMAS);
    live.bind(Combat.class);
    server.write("rules/festive/set.yaml", ServerFolder.BASE.replace("roll", "die"));
    assertThat(live.reload().toString()).startsWith("Refused").contains("(in festive)");

    LiveRules restarted = open(WEEKEND + CHRISTMAS);
    Combat combat = restarted.bind(Combat.class);
    moveTo("25T20:00:00");
    assertThat(combat.hit(1)).isEqualTo(40);
    assertThat(restarted.lastReload().toString()).startsWith("Refused").contains("(in festive)");
  }

  @Test
  void eventsThatAreRightAloneAndWrongTogetherAreRefused() {
    server.write("rules/festive/set.yaml", ServerFolder.BASE.replace("power", "might"));
    assertThatThrownBy(() -> open(WEEKEND + CHRISTMAS))
        .hasMessageContaining("(during the events weekend, christmas)");
    assertThat(open(WEEKEND + CHRISTMAS.replace("12-26", "12-25")).lastReload().applied()).isTrue();
  }

  @Test
  void aThreadRunsOnlyWhileTheConfigHasEvents() throws InterruptedException {
    Set<Thread> others = timers();
    LiveRules live = open("use: house");
    assertThat(others).containsAll(timers());
    server.config(WEEKEND);
    live.reload();
    Set<Thread> started = timers();
    started.removeAll(others);
    assertThat(started).hasSize(1);
    server.config("use: house");
    live.reload();
    Thread timer = started.iterator().next();
    timer.join(TimeUnit.MINUTES.toMillis(1));
    assertThat(timer.isAlive()).isFalse();
  }

  private static Set<Thread> timers() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("houserules-events"))
        .collect(Collectors.toSet());
  }

  @Test
  void theRepeatedHourOfAutumnDoesNotBringAnEventBack() {
    LiveRules live =
        open(
            WEEKEND
                .replace("UTC", "Europe/Paris")
                .replace("friday 18:00", "saturday 18:00")
                .replace("monday 06:00", "sunday 02:30"));
    List<Integer> hits = new ArrayList<>();
    // The clocks show 02:29, 02:30, 02:15 for the second time, and 02:45.
    for (String utc : List.of("00:29", "00:30", "01:15", "01:45")) {
      now = Instant.parse("2026-10-25T" + utc + ":00Z");
      live.reloader.tick();
      hits.add(hit(live.current()));
    }
    assertThat(hits).containsExactly(40, 20, 20, 20);
  }

  @Test
  void statusSaysWhatIsOnAndWhatComes() {
    moveTo("19T12:00:00");
    assertThat(
            open(WEEKEND
                    + CHRISTMAS
                    + CHRISTMAS.replace("2026", "2025").replace("christmas", "last_year")
                    + "fallback: base\nexperiment: {name: softer, variant: base, percent: 2.5}")
                .command("status"))
        .isEqualTo(
            """
            Using house.
            Event weekend: on until Monday 2026-12-21 06:00 (UTC).
            Event christmas: starts Thursday 2026-12-24 18:00 (UTC).
            Event last_year: over.
            Experiment softer: 2.5% on base.
            Fallback base: calls answered: 0.\
            """);
  }
}

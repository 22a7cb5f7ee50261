package dev.houserules.tools.editor;

import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.live.ActiveSets;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.tools.json.JsonObject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What players get differently from one state of a config to the next, and when.
 *
 * @param before absent where there was no config, or none that a server would take
 */
record PlayerEffects(
    @Nullable CandidateSets before, CandidateSets after, String language, TimeBudget budget) {
  List<JsonObject> json(Instant now) {
    ActiveSets current = after.at(now);
    if (before == null) {
      return List.of(audience("now", current.main()).with("changes", List.of()));
    }
    ActiveSets earlier = before.at(now);
    List<JsonObject> audiences = new ArrayList<>();
    List<String> atOnce = difference(earlier.main(), current.main());
    List<String> usually = difference(before.main(), after.main());
    boolean isLasting = atOnce.equals(usually) || current.events().isEmpty();
    tell(
        audiences,
        List.of(),
        audience(isLasting ? "now" : "on", current.main()).with("events", current.events()),
        earlier.main(),
        current.main());
    tell(audiences, atOnce, audience("usual", after.main()), before.main(), after.main());
    Set<String> told = new HashSet<>(current.events());
    for (CandidateSets sets : List.of(after, before)) {
      for (List<String> events : sets.byEvents().keySet()) {
        if (!told.containsAll(events) && !isOver(sets, events, now)) {
          told.addAll(events);
          LoadedSet later = during(after, events);
          tell(
              audiences,
              usually,
              audience(after.byEvents().containsKey(events) ? "event" : "cancelled", later)
                  .with("events", events),
              during(before, events),
              later);
        }
      }
    }
    if (earlier.variant() != null && current.variant() != null) {
      tell(
          audiences,
          atOnce,
          audience("variant", current.variant()),
          earlier.variant(),
          current.variant());
    }
    if (!earlier.fallbacks().isEmpty() && !current.fallbacks().isEmpty()) {
      tell(
          audiences,
          atOnce,
          audience("fallback", current.fallbacks().get(0)),
          earlier.fallbacks().get(0),
          current.fallbacks().get(0));
    }
    return audiences;
  }

  /** With those of the events that this config has. */
  private static LoadedSet during(CandidateSets sets, List<String> events) {
    Set<String> known = new HashSet<>();
    sets.byEvents().keySet().forEach(known::addAll);
    return sets.byEvents()
        .getOrDefault(events.stream().filter(known::contains).toList(), sets.usual())
        .main();
  }

  private static boolean isOver(CandidateSets sets, List<String> events, Instant now) {
    EventCalendar calendar = Objects.requireNonNull(sets.config()).calendar();
    return calendar.events().stream()
        .anyMatch(
            event -> events.contains(event.name()) && calendar.nextChange(event, now).isEmpty());
  }

  private static JsonObject audience(String who, LoadedSet set) {
    return new JsonObject().with("who", who).with("set", set.name());
  }

  /** Unless it is the very change that a wider audience has been told of. */
  private void tell(
      List<JsonObject> audiences,
      List<String> told,
      JsonObject audience,
      LoadedSet earlier,
      LoadedSet later) {
    List<String> difference = difference(earlier, later);
    if (!difference.isEmpty() && !difference.equals(told)) {
      audiences.add(audience.with("changes", new RuleReach(earlier, later, language).json(budget)));
    }
  }

  /** What each rule that changes meant, and now means. */
  private static List<String> difference(LoadedSet earlier, LoadedSet later) {
    return ReleaseChange.between(earlier, later).stream()
        .flatMap(change -> Stream.of(earlier, later).map(set -> set.rules().get(change.rule())))
        .map(rule -> rule == null ? "" : rule.definition().whole().fingerprint())
        .toList();
  }
}

package dev.houserules.tools.editor;

import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.live.ActiveSets;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.tools.json.JsonObject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What players get differently from one state of a config to the next, and when.
 *
 * @param before absent where there was no config, or none that a server would take
 */
record PlayerEffects(
    @Nullable CandidateSets before, CandidateSets after, String language, TimeBudget budget) {
  List<JsonObject> json(Instant now) {
    List<JsonObject> audiences = new ArrayList<>();
    ActiveSets current = after.at(now);
    if (before == null) {
      return List.of(audience("now", current.main()).with("changes", List.of()));
    }
    ActiveSets earlier = before.at(now);
    Set<List<Object>> told = new HashSet<>();
    tell(
        audiences,
        told,
        audience(current.events().isEmpty() ? "now" : "on", current.main())
            .with("events", current.events()),
        earlier.main(),
        current.main());
    tell(audiences, told, audience("usual", after.main()), before.main(), after.main());
    Set<String> known = new HashSet<>();
    before.byEvents().keySet().forEach(known::addAll);
    Set<String> seen = new HashSet<>();
    for (ActiveSets during : after.byEvents().values()) {
      if (seen.addAll(during.events())) {
        ActiveSets then =
            before
                .byEvents()
                .getOrDefault(
                    during.events().stream().filter(known::contains).toList(), before.usual());
        tell(
            audiences,
            told,
            audience("event", during.main()).with("events", during.events()),
            then.main(),
            during.main());
      }
    }
    if (earlier.variant() != null && current.variant() != null) {
      tell(
          audiences,
          told,
          audience("variant", current.variant()),
          earlier.variant(),
          current.variant());
    }
    if (!earlier.fallbacks().isEmpty() && !current.fallbacks().isEmpty()) {
      tell(
          audiences,
          told,
          audience("fallback", current.fallbacks().get(0)),
          earlier.fallbacks().get(0),
          current.fallbacks().get(0));
    }
    return audiences;
  }

  private static JsonObject audience(String who, LoadedSet set) {
    return new JsonObject().with("who", who).with("set", set.name());
  }

  /** The same change is told once, for its first audience. */
  private void tell(
      List<JsonObject> audiences,
      Set<List<Object>> told,
      JsonObject audience,
      LoadedSet earlier,
      LoadedSet later) {
    RuleReach reach = new RuleReach(earlier, later, language);
    List<Object> meanings = new ArrayList<>();
    for (ReleaseChange change : reach.changes()) {
      CallableRule rule = later.rules().get(change.rule());
      meanings.add(rule == null ? change.rule() : rule.definition().whole().fingerprint());
    }
    if (!meanings.isEmpty() && told.add(meanings)) {
      audiences.add(audience.with("changes", reach.json(budget)));
    }
  }
}

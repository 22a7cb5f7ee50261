package dev.houserules.tools.site;

import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.SetLoader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The set that a site shows while no event is on, and while each combination of events is.
 *
 * @param byEvents by the names of those that are on, starting with none
 */
record SiteCalendar(ScriptCalendar times, Map<List<String>, SetAncestry> byEvents) {
  static SiteCalendar of(SetAncestry ancestry) {
    return new SiteCalendar(ScriptCalendar.of(null), Map.of(List.of(), ancestry));
  }

  static SiteCalendar of(CandidateSets candidates, SetLoader loader) {
    Map<List<String>, SetAncestry> byEvents = new LinkedHashMap<>();
    candidates
        .byEvents()
        .forEach((on, sets) -> byEvents.put(on, SetAncestry.of(sets.main(), loader)));
    return new SiteCalendar(ScriptCalendar.of(candidates.config()), byEvents);
  }

  SetAncestry usual() {
    return Objects.requireNonNull(byEvents.get(List.of()));
  }
}

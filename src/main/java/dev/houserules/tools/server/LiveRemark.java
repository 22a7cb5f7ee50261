package dev.houserules.tools.server;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.SetsInUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Why the figures of a config's set are not every player's, or not every day's.
 *
 * @param path where to see the other figures; empty where there is no such page
 */
record LiveRemark(String text, String path, String link) {
  /** For the site of the main set, or that of the experiment's variant. */
  static List<LiveRemark> of(
      SetsInUse<ServedSet> sets, boolean onVariant, String language, ExplanationWording wording) {
    List<LiveRemark> remarks = new ArrayList<>();
    sets.experiment()
        .ifPresent(
            experiment ->
                remarks.add(
                    new LiveRemark(
                        wording.say(
                            "experiment",
                            experiment.name(),
                            share(experiment, onVariant, wording),
                            share(experiment, !onVariant, wording),
                            (onVariant ? sets.main() : sets.variant()).title(language)),
                        (onVariant ? PageRoutes.LIVE : PageRoutes.VARIANT) + language + ".html",
                        wording.say("their_rules"))));
    events(sets, language, wording).forEach(text -> remarks.add(new LiveRemark(text, "", "")));
    return remarks;
  }

  /** One sentence, or none while no event is on. */
  static List<String> events(
      SetsInUse<ServedSet> sets, String language, ExplanationWording wording) {
    Map<String, Translations> titles = sets.main().set().text().site().titles();
    List<String> on =
        sets.active().events().stream()
            .map(name -> titles.getOrDefault(name, Translations.NONE).in(language, name))
            .toList();
    return on.isEmpty()
        ? List.of()
        : List.of(wording.say(on.size() == 1 ? "event" : "events", String.join(", ", on)));
  }

  /** The percent of the players who are on one side. */
  static String share(
      ServerConfig.Experiment experiment, boolean onVariant, ExplanationWording wording) {
    Num percent = experiment.percent();
    return wording.decimal((onVariant ? percent : Num.of(100).minus(percent)).toString());
  }
}

package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.SetStatus;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.internal.sets.load.LoadedSet;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the home page's template reads.
 *
 * @param live the config's set and its experiment's variant, where there is a config
 * @param refusal present on the bare page that carries one
 */
record HomePage(
    String language,
    Map<String, String> words,
    List<Card> live,
    List<String> events,
    List<Card> sets,
    List<SetOption> choices,
    @Nullable Refused refusal) {
  /**
   * @param share which players get it, where not all do
   * @param badge what is wrong with it, in a word; the reason says more
   */
  record Card(String name, String title, String path, String share, String badge, String reason) {}

  /** A set or a release, in the comparison's two lists. */
  record SetOption(String name, boolean isA, boolean isB) {}

  record Refused(String heading, String problems) {}

  static HomePage of(ServedSnapshot shelf, String language, ExplanationWording wording) {
    List<Card> cards = new ArrayList<>();
    List<String> names = new ArrayList<>();
    shelf
        .sets()
        .forEach(
            (name, slot) -> {
              ServedSet set = slot.lastGood();
              cards.add(
                  card(
                      name,
                      set == null ? name : set.title(language),
                      PageRoutes.SETS + encoded(name) + "/" + language + ".html",
                      "",
                      slot,
                      wording));
              names.add(name);
              names.addAll(shelf.releasesOf(name));
            });
    Optional<SetsInUse<ServedSet>> config = shelf.configured();
    return new HomePage(
        language,
        wording.section("page."),
        config.map(sets -> live(sets, shelf.config(), language, wording)).orElse(List.of()),
        config.map(sets -> LiveRemark.events(sets, language, wording)).orElse(List.of()),
        cards,
        choices(shelf, names),
        null);
  }

  static HomePage refusing(HttpProblem problem, String language, ExplanationWording wording) {
    String heading =
        wording.say(
            switch (problem.status()) {
              case NOT_FOUND -> "not_found";
              case SERVICE_UNAVAILABLE -> "unavailable";
              default -> "refused";
            });
    return new HomePage(
        language,
        wording.section("page."),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        new Refused(heading, PageSurround.text(problem.problems())));
  }

  boolean hasNoConfig() {
    return live.isEmpty();
  }

  private static List<Card> live(
      SetsInUse<ServedSet> sets, SetStatus<?> slot, String language, ExplanationWording wording) {
    Optional<ServerConfig.Experiment> running = sets.experiment();
    List<Card> cards = new ArrayList<>();
    for (boolean isVariant : running.isPresent() ? List.of(false, true) : List.of(false)) {
      ServedSet set = isVariant ? sets.variant() : sets.main();
      String share =
          running
              .map(
                  experiment ->
                      wording.say(
                          isVariant ? "variant_share" : "main_share",
                          LiveRemark.share(experiment, isVariant, wording),
                          experiment.name()))
              .orElse("");
      cards.add(
          card(
              set.set().name(),
              set.title(language),
              (isVariant ? PageRoutes.VARIANT : PageRoutes.LIVE) + language + ".html",
              share,
              slot,
              wording));
    }
    return cards;
  }

  /** A slot's only warning is that its set has left the folder. */
  private static Card card(
      String name,
      String title,
      String path,
      String share,
      SetStatus<?> slot,
      ExplanationWording wording) {
    if (slot.problems().isEmpty()) {
      return new Card(name, title, path, share, "", "");
    }
    // The config is refused as a whole, so one of its sets may have no mistake of its own.
    String stale = path.startsWith(PageRoutes.LIVE) ? "card.held" : "card.stale";
    String state =
        slot.problems().stream().noneMatch(Problem::isError)
            ? "card.gone"
            : slot.lastGood() == null ? "card.broken" : stale;
    return new Card(name, title, path, share, wording.say(state), wording.say(state + "_reason"));
  }

  /** The form starts on an overlay and its parent: the config's, or else the first. */
  private static List<SetOption> choices(ServedSnapshot shelf, List<String> names) {
    Optional<LoadedSet> overlay =
        Stream.concat(
                shelf.configured().map(config -> config.main().set().name()).stream(),
                shelf.sets().keySet().stream())
            .filter(shelf::isInFolder)
            .flatMap(name -> shelf.slot(name).map(SetStatus::lastGood).stream())
            .map(served -> served.set())
            .filter(set -> !set.parents().isEmpty())
            .findFirst();
    String a = overlay.map(set -> set.parents().get(0)).orElse("");
    String b = overlay.map(set -> set.text().name()).orElse("");
    return names.stream().map(name -> new SetOption(name, name.equals(a), name.equals(b))).toList();
  }

  static String encoded(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
  }
}

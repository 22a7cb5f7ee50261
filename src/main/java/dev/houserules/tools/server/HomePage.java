package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.sets.live.SetStatus;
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
 * @param live the config's set, where there is a config
 * @param refused true for the bare page that carries a refusal
 */
record HomePage(
    String language,
    Map<String, String> words,
    @Nullable Card live,
    List<Card> sets,
    List<SetOption> choices,
    boolean refused) {
  record Card(String name, String title, String path, boolean stale) {}

  /** A set or a release, in the comparison's two lists. */
  record SetOption(String name, boolean isA, boolean isB) {}

  static HomePage of(ServedSnapshot shelf, String language, Map<String, String> words) {
    List<Card> cards = new ArrayList<>();
    List<String> names = new ArrayList<>();
    shelf
        .sets()
        .forEach(
            (name, slot) -> {
              cards.add(
                  card(
                      name,
                      slot.lastGood(),
                      PageRoutes.SETS + encoded(name) + "/",
                      slot,
                      language));
              names.add(name);
              names.addAll(shelf.releasesOf(name));
            });
    Card live =
        shelf
            .configured()
            .map(
                config ->
                    card(
                        config.main().set().name(),
                        config.main(),
                        PageRoutes.LIVE,
                        shelf.config(),
                        language))
            .orElse(null);
    return new HomePage(language, words, live, cards, choices(shelf, names), false);
  }

  static HomePage bare(String language, Map<String, String> words) {
    return new HomePage(language, words, null, List.of(), List.of(), true);
  }

  private static Card card(
      String name, @Nullable ServedSet set, String folder, SetStatus<?> slot, String language) {
    String title = set == null ? name : set.set().text().title().in(language, name);
    return new Card(name, title, folder + language + ".html", !slot.problems().isEmpty());
  }

  /** The form starts on an overlay and its parent: the config's, or else the first. */
  private static List<SetOption> choices(ServedSnapshot shelf, List<String> names) {
    Optional<LoadedSet> overlay =
        Stream.concat(
                shelf.configured().map(config -> config.main().set().name()).stream(),
                shelf.sets().keySet().stream())
            .flatMap(name -> shelf.slot(name).map(SetStatus::lastGood).stream())
            .map(served -> served.set())
            .filter(set -> !set.parents().isEmpty())
            .findFirst();
    String a = overlay.map(set -> set.parents().get(0)).orElse("");
    String b = overlay.map(set -> set.text().name()).orElse("");
    return names.stream().map(name -> new SetOption(name, name.equals(a), name.equals(b))).toList();
  }

  private static String encoded(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
  }
}

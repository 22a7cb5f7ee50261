package dev.houserules.tools.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.Browser;
import dev.houserules.tools.InBrowser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Measures every equation of the three games. To spare a load for each rule, the sections that hold
 * them are gathered in one rule's page, where they have the same width.
 */
class EquationsFitTest extends InBrowser {
  private static final Pattern SECTION =
      Pattern.compile("(?s)<section aria-labelledby=\"(?:formula|example)\">.*?</section>");

  /** A box hides what goes past any of its sides, and a scroll only tells of one. */
  private static final String MEASURE =
      """
      const isCut = (box) => {
        const room = box.getBoundingClientRect();
        if ([...box.querySelectorAll("mfrac, msup")].some((each) => each.childElementCount !== 2)) return true;
        return box.scrollWidth > box.clientWidth + 1 || [...box.firstElementChild.querySelectorAll("mi, mn, mo, mtext, span")].some((token) => {
          const it = token.getBoundingClientRect();
          return it.width > 0 && Math.max(room.left - it.left, it.right - room.right, room.top - it.top, it.bottom - room.bottom) > 1;
        });
      };
      const boxes = [...document.querySelectorAll(".equation .scroll")];
      return {width: innerWidth, count: boxes.length, cut: boxes.filter(isCut).map((box) => box.textContent)};
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void gather() {
    SetLoader loader = Sets.SHIPPED_LOADER;
    for (String game : List.of("dofus", "travian", "ogame")) {
      PlayersSite site =
          new PlayersSite(SetAncestry.of(loader.load(game + "/house"), loader), "en");
      Path root = folder.resolve(game);
      site.paths().stream()
          .filter(path -> path.startsWith("assets/"))
          .forEach(path -> Sets.write(root.resolve(path), site.file(path)));
      for (String language : PlayersSite.LANGUAGES) {
        List<String> pages =
            site.paths().stream()
                .filter(path -> path.startsWith(language + "/"))
                .map(site::file)
                .toList();
        String sections =
            pages.stream()
                .skip(1)
                .flatMap(page -> SECTION.matcher(page).results())
                .map(MatchResult::group)
                .collect(Collectors.joining());
        String all = pages.get(0).replace("</main>", sections + "</main>");
        assertThat(equations(all)).isEqualTo(equations(String.join("", pages)));
        if (language.equals("fr")) {
          noNameOfARuleFileShows(all);
        }
        Sets.write(root.resolve(language + "/all.html"), all);
      }
    }
  }

  /** Those names are English. */
  private static void noNameOfARuleFileShows(String french) {
    assertThat(
            Pattern.compile("<mi class=\"(?:step|param|input)\"[^>]*>([a-z][a-z ]+)<")
                .matcher(french)
                .results()
                .map(name -> name.group(1)))
        .isSubsetOf("valeur courante", "chaque niveau", "vaisseau");
  }

  private static long equations(String markup) {
    return Pattern.compile("class=\"equation").matcher(markup).results().count();
  }

  @ParameterizedTest
  @CsvSource({"dofus, en", "dofus, fr", "travian, en", "travian, fr", "ogame, en", "ogame, fr"})
  void noEquationIsCutOff(String game, String language) {
    for (int width : List.of(390, 1300)) {
      browser.get("about:blank");
      Browser.emulate(browser, width, "light");
      browser.get(folder.toUri() + game + "/" + language + "/all.html");
      Map<?, ?> measured = (Map<?, ?>) browser.executeScript(MEASURE);
      assertThat(measured.get("width")).isEqualTo((long) width);
      assertThat((Long) measured.get("count")).isGreaterThan(40);
      assertThat((List<?>) measured.get("cut")).as("at %d px", width).isEmpty();
    }
  }
}

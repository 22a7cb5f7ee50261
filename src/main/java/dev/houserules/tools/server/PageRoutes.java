package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.ProblemText;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.sets.live.SetStatus;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.tools.report.ComparisonReport;
import dev.houserules.tools.report.HtmlReport;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.resources.Templates;
import dev.houserules.tools.site.PlayersSite;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The routes for a browser: a home page, each set's site and comparisons. A page shows the mistakes
 * of a bad edit, and reloads itself when it would change.
 */
final class PageRoutes {
  static final String SETS = "/sets/";
  static final String LIVE = "/live/";
  private static final int MOST_SHOWN = 20;
  private static final Pattern BODY = Pattern.compile("<body[^>]*>");

  /** A report allows no stylesheet but its own, so there the notice carries its style. */
  private record Notice(
      Map<String, String> words,
      String heading,
      String problems,
      boolean inReport,
      String revision) {}

  private final Supplier<ServedSnapshot> shelves;
  private final String language;
  private final Templates templates = new Templates(PageRoutes.class);
  private final Map<String, Map<String, String>> words = new HashMap<>();

  PageRoutes(Supplier<ServedSnapshot> shelves, String language) {
    this.shelves = shelves;
    this.language = language;
    PlayersSite.LANGUAGES.forEach(
        each -> words.put(each, new ExplanationWording(each, PageRoutes.class).section("page.")));
  }

  void addTo(MeteredRoutes routes) {
    Map<String, String> assets =
        Map.of(
            "/site.css",
            PlayersSite.stylesheet(),
            "/server.css",
            JarResources.text(PageRoutes.class, "server.css"),
            "/follow.js",
            JarResources.text(PageRoutes.class, "follow.js"));
    assets.forEach((path, text) -> routes.get(path, request -> send(request, path, text)));
    routes.get("/", this::home);
    routes.get("/" + PlayersSite.ENTRY, this::home);
    routes.get("/compare", this::compare);
    routes.get("/live", this::liveSite);
    routes.get(LIVE + "<file>", this::liveSite);
    routes.get(SETS + "<path>", this::setSite);
  }

  /** A refusal, for a person. */
  void refuse(Context request, HttpProblem problem) {
    String page = templates.fill("home", HomePage.bare(language, words(language)));
    request.status(problem.status());
    sendPage(request, page, language, problem.status().getMessage(), problem.problems());
  }

  private void home(Context request) {
    ServedSnapshot shelf = shelves.get();
    String asked = QueryParameters.language(request.queryParam("lang"), language);
    String page = templates.fill("home", HomePage.of(shelf, asked, words(asked)));
    sendStale(request, page, asked, shelf.problems().stream().filter(Problem::isError).toList());
  }

  private void compare(Context request) {
    ServedSnapshot shelf = shelves.get();
    QueryParameters query = new QueryParameters(request, "a", "b", "lang");
    List<String> names = List.of(query.required("a"), query.required("b"));
    SetPair sets =
        new SetPair(shelf.choose(names.get(0), null).set(), shelf.choose(names.get(1), null).set());
    String asked = query.language(language);
    String report =
        HttpProblem.guard(
            HttpStatus.UNPROCESSABLE_CONTENT,
            () -> new HtmlReport(asked).of(ComparisonReport.onTypicalValues(sets, asked)));
    List<Problem> problems =
        shelf.problems(names.stream().flatMap(name -> shelf.slot(name).stream()).toList());
    send(
        request,
        ".html",
        withNotice(
            report,
            new Notice(
                words(asked), words(asked).getOrDefault("stale", ""), text(problems), true, "")));
  }

  private void liveSite(Context request) {
    ServedSnapshot shelf = shelves.get();
    SetsInUse<ServedSet> config =
        shelf
            .configured()
            .orElseThrow(
                () ->
                    new HttpProblem(
                        HttpStatus.NOT_FOUND,
                        "the server has no config",
                        "start it with --config, or pick a set on the home page"));
    siteFile(
        request,
        config.main(),
        request.pathParamMap().getOrDefault("file", ""),
        shelf.problems(List.of(shelf.config())));
  }

  /** A set's name has slashes too, so the file is the path's last part, or its last two. */
  private void setSite(Context request) {
    ServedSnapshot shelf = shelves.get();
    String path = request.pathParam("path").replaceFirst("/+$", "");
    int last = path.lastIndexOf('/');
    for (int cut : new int[] {path.length(), last, path.lastIndexOf('/', last - 1)}) {
      Optional<SetStatus<ServedSet>> slot =
          cut < 0 ? Optional.empty() : shelf.slot(path.substring(0, cut));
      if (slot.isPresent()) {
        siteFile(
            request,
            shelf.choose(path.substring(0, cut), null),
            path.substring(Math.min(cut + 1, path.length())),
            shelf.problems(List.of(slot.get())));
        return;
      }
    }
    throw new HttpProblem(
        HttpStatus.NOT_FOUND, "there is no set in '" + path + "'", "pick one on the home page");
  }

  private void siteFile(Context request, ServedSet set, String file, List<Problem> problems) {
    PlayersSite site = set.site(language);
    if (file.isEmpty()) {
      request.redirect(request.path().replaceFirst("/*$", "/" + PlayersSite.ENTRY));
    } else if (!site.paths().contains(file)) {
      throw new HttpProblem(
          HttpStatus.NOT_FOUND,
          set.set().name() + " has no page '" + file + "'",
          "start from its " + PlayersSite.ENTRY);
    } else if (file.endsWith(".html")) {
      sendStale(
          request,
          site.file(file),
          file.equals(PlayersSite.ENTRY) ? language : file.substring(0, 2),
          problems);
    } else {
      send(request, file, site.file(file));
    }
  }

  private void sendStale(Context request, String page, String in, List<Problem> problems) {
    sendPage(request, page, in, words(in).getOrDefault("stale", ""), problems);
  }

  /** The revision comes from the content alone, so every server behind a load balancer agrees. */
  private void sendPage(
      Context request, String page, String in, String heading, List<Problem> problems) {
    String revision = Sha256.hex(page + text(problems));
    request.header("X-Revision", revision);
    send(
        request,
        ".html",
        withNotice(page, new Notice(words(in), heading, text(problems), false, revision)));
  }

  private String withNotice(String page, Notice notice) {
    return BODY.matcher(page)
        .replaceFirst(
            tag -> Matcher.quoteReplacement(tag.group() + templates.fill("notice", notice)));
  }

  private static String text(List<Problem> problems) {
    int more = problems.size() - MOST_SHOWN;
    return ProblemText.plain(problems.stream().limit(MOST_SHOWN).toList())
        + (more > 0 ? "\n\n+ " + more : "");
  }

  private Map<String, String> words(String in) {
    return Objects.requireNonNull(words.get(in));
  }

  private static void send(Context request, String file, String text) {
    String type = file.endsWith(".css") ? "css" : file.endsWith(".js") ? "javascript" : "html";
    request
        .header("Cache-Control", "no-cache")
        .contentType("text/" + type + "; charset=utf-8")
        .result(text.getBytes(UTF_8));
  }
}

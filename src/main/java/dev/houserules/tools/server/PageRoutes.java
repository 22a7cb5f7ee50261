package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.sets.live.SetStatus;
import dev.houserules.internal.sets.live.SetsInUse;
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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The routes for a browser: a home page, each set's site and comparisons. A page shows the mistakes
 * of a bad edit, and reloads itself when it would change.
 */
final class PageRoutes {
  static final String SETS = "/sets/";
  static final String LIVE = "/live/";
  static final String VARIANT = LIVE + "variant/";
  private static final Pattern LANGUAGE_OF_FILE = Pattern.compile("/(\\w\\w)(/[^/]+)?\\.html$");

  private final Supplier<ServedSnapshot> shelves;
  private final String language;
  private final Templates templates = new Templates(PageRoutes.class);
  private final Map<String, ExplanationWording> wordings = new HashMap<>();
  private final ServedReports reports = new ServedReports();

  PageRoutes(Supplier<ServedSnapshot> shelves, String language) {
    this.shelves = shelves;
    this.language = language;
    PlayersSite.LANGUAGES.forEach(
        each -> wordings.put(each, new ExplanationWording(each, PageRoutes.class)));
  }

  void addTo(MeteredRoutes routes) {
    Map<String, String> assets = new HashMap<>(Map.of("/site.css", PlayersSite.stylesheet()));
    Stream.of("server.css", "follow.js", "home.js")
        .forEach(file -> assets.put("/" + file, JarResources.text(PageRoutes.class, file)));
    assets.forEach((path, text) -> routes.get(path, request -> send(request, path, text)));
    routes.get("/", this::home);
    routes.get("/" + PlayersSite.ENTRY, this::home);
    routes.get("/compare", this::compare);
    routes.get("/live", this::liveSite);
    routes.get(LIVE + "<file>", this::liveSite);
    routes.get(SETS + "<path>", this::setSite);
  }

  /** A refusal, for a person, in the language of the page that they asked for. */
  void refuse(Context request, HttpProblem problem) {
    Matcher file = LANGUAGE_OF_FILE.matcher(request.path());
    String asked =
        Stream.of(request.queryParam("lang"), file.find() ? file.group(1) : null)
            .filter(wordings::containsKey)
            .findFirst()
            .orElse(language);
    request.status(problem.status());
    sendPage(
        request,
        templates.fill("home", HomePage.refusing(problem, asked, wording(asked))),
        PageSurround.of(wording(asked), "", "", List.of(), List.of()));
  }

  private void home(Context request) {
    ServedSnapshot shelf = shelves.get();
    String asked = QueryParameters.language(request.queryParam("lang"), language);
    List<Problem> errors = shelf.problems().stream().filter(Problem::isError).toList();
    sendPage(
        request,
        templates.fill("home", HomePage.of(shelf, asked, wording(asked))),
        PageSurround.of(wording(asked), "", "", List.of(), errors));
  }

  private void compare(Context request) {
    ServedSnapshot shelf = shelves.get();
    QueryParameters query = new QueryParameters(request, "a", "b", "lang");
    String a = query.required("a");
    String b = query.required("b");
    String asked = query.language(language);
    String translation =
        "/compare?a=%s&b=%s&lang=%s"
            .formatted(
                HomePage.encoded(a), HomePage.encoded(b), wording(asked).say("page.other_code"));
    List<Problem> problems =
        shelf.problems(Stream.of(a, b).flatMap(name -> shelf.slot(name).stream()).toList());
    sendPage(
        request,
        reports.of(shelf.choose(a, null), shelf.choose(b, null), asked),
        PageSurround.of(wording(asked), homeIn(asked), translation, List.of(), problems));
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
    String file = request.pathParamMap().getOrDefault("file", "");
    boolean onVariant = (LIVE + file + "/").startsWith(VARIANT);
    if (onVariant && config.experiment().isEmpty()) {
      throw new HttpProblem(
          HttpStatus.NOT_FOUND,
          "the config has no experiment",
          "see " + LIVE + ", which is what every player gets");
    }
    siteFile(
        request,
        onVariant ? config.variant() : config.main(),
        onVariant ? file.replaceFirst("^[^/]*/?", "") : file,
        in -> LiveRemark.of(config, onVariant, in, wording(in)),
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
            in -> List.of(),
            shelf.problems(List.of(slot.get())));
        return;
      }
    }
    throw new HttpProblem(
        HttpStatus.NOT_FOUND, "there is no set in '" + path + "'", "pick one on the home page");
  }

  private void siteFile(
      Context request,
      ServedSet set,
      String file,
      Function<String, List<LiveRemark>> remarks,
      List<Problem> problems) {
    PlayersSite site = set.site(language);
    if (file.isEmpty()) {
      request.redirect(request.path().replaceFirst("/*$", "/" + PlayersSite.ENTRY));
    } else if (!site.paths().contains(file)) {
      throw new HttpProblem(
          HttpStatus.NOT_FOUND,
          set.set().name() + " has no page '" + file + "'",
          "start from its " + PlayersSite.ENTRY);
    } else if (file.endsWith(".html")) {
      String in = file.equals(PlayersSite.ENTRY) ? language : file.substring(0, 2);
      sendPage(
          request,
          site.file(file),
          PageSurround.of(wording(in), homeIn(in), "", remarks.apply(in), problems));
    } else {
      send(request, file, site.file(file));
    }
  }

  private static String homeIn(String in) {
    return "/?lang=" + in;
  }

  private static void sendPage(Context request, String page, PageSurround surround) {
    PageSurround.Surrounded whole = surround.around(page);
    request.header("X-Revision", whole.revision());
    send(request, ".html", whole.page());
  }

  private ExplanationWording wording(String in) {
    return Objects.requireNonNull(wordings.get(in));
  }

  private static void send(Context request, String file, String text) {
    String type = file.endsWith(".css") ? "css" : file.endsWith(".js") ? "javascript" : "html";
    request
        .header("Cache-Control", "no-cache")
        .contentType("text/" + type + "; charset=utf-8")
        .result(text.getBytes(UTF_8));
  }
}

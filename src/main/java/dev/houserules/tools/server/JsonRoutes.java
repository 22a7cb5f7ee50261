package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.json.RuleJson;
import dev.houserules.tools.resources.JarResources;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The JSON routes, which openapi.json describes. A request is answered from one shelf throughout.
 */
final class JsonRoutes {
  private static final long CALL_COST = 5_000;

  private final Supplier<ServedSnapshot> shelves;
  private final String language;

  JsonRoutes(Supplier<ServedSnapshot> shelves, String language) {
    this.shelves = shelves;
    this.language = language;
  }

  void addTo(MeteredRoutes routes) {
    String openApi = JarResources.text(JsonRoutes.class, "openapi.json");
    routes.post(
        "/v1/evaluate", (request, seeds) -> send(request, evaluate(JsonBody.read(request), seeds)));
    routes.post(
        "/v1/explain",
        (request, seeds) ->
            send(request, explain(RequestedCall.of(JsonBody.read(request)), seeds)));
    routes.post(
        "/v1/odds",
        (request, seeds) -> send(request, odds(RequestedCall.of(JsonBody.read(request)))));
    routes.get("/v1/sets", request -> send(request, sets(new QueryParameters(request, "lang"))));
    routes.get(
        "/v1/rules",
        request -> send(request, rules(new QueryParameters(request, "set", "key", "lang"))));
    routes.get(
        "/v1/rules/{rule}",
        request ->
            send(
                request,
                rule(
                    request.pathParam("rule"),
                    new QueryParameters(request, "set", "key", "lang"))));
    routes.get("/health", request -> send(request, health()));
    routes.get(
        "/openapi.json",
        request -> request.contentType("application/json").result(openApi.getBytes(UTF_8)));
  }

  private Object evaluate(@Nullable Object body, LongSupplier seeds) {
    ServedSnapshot shelf = shelves.get();
    return body instanceof List<?> calls ? batch(calls, shelf, seeds) : one(body, shelf, seeds);
  }

  private static JsonObject one(@Nullable Object call, ServedSnapshot shelf, LongSupplier seeds) {
    return json(answer(RequestedCall.of(call), shelf, seeds));
  }

  private static Fallback.Answered answer(
      RequestedCall call, ServedSnapshot shelf, LongSupplier seeds) {
    ServedSet served = shelf.choose(call.set(), call.key());
    LoadedSet set = served.set();
    long seed = Objects.requireNonNullElseGet(call.seed(), seeds::getAsLong);
    try {
      return served
          .fallback()
          .call(set, call.rule(), call.inputsOf(set), seed, EngineChoice.AUTOMATIC, true);
    } catch (Refusal refusal) {
      ruleOf(set, call.rule());
      throw new HttpProblem(HttpStatus.UNPROCESSABLE_CONTENT, refusal.problems());
    }
  }

  private static JsonObject json(Fallback.Answered call) {
    CallAnswer answer = call.answer();
    return ResultJson.result(call.set(), answer)
        .withAny("seed", answer.rule().definition().whole().rollsDice() ? answer.seed() : null);
  }

  private static List<JsonObject> batch(List<?> calls, ServedSnapshot shelf, LongSupplier seeds) {
    if (calls.size() > RequestLimits.BATCH_CALLS) {
      throw new HttpProblem(
          HttpStatus.CONTENT_TOO_LARGE,
          "the batch has "
              + calls.size()
              + " calls, over the limit of "
              + RequestLimits.BATCH_CALLS,
          "split it");
    }
    long start = System.nanoTime();
    List<JsonObject> results = new ArrayList<>();
    for (Object call : calls) {
      try {
        if (System.nanoTime() - start > RequestLimits.PATIENCE.toNanos()) {
          throw new HttpProblem(
              HttpStatus.CONTENT_TOO_LARGE,
              "the batch has run past the limit of "
                  + RequestLimits.PATIENCE.toSeconds()
                  + " seconds",
              "split it");
        }
        MeteredThread.spend(CALL_COST);
        results.add(one(call, shelf, seeds));
      } catch (HttpProblem problem) {
        throw problem.at(results.size());
      }
    }
    return results;
  }

  private JsonObject explain(RequestedCall call, LongSupplier seeds) {
    String asked = QueryParameters.language(call.language(), language);
    Fallback.Answered answered = answer(call, shelves.get(), seeds);
    return json(answered).with("explanation", Explainer.of(answered, asked).text());
  }

  private JsonObject odds(RequestedCall call) {
    LoadedSet set = shelves.get().choose(call.set(), call.key()).set();
    CallableRule rule = ruleOf(set, call.rule());
    Distribution odds =
        HttpProblem.guard(
            HttpStatus.UNPROCESSABLE_CONTENT,
            () -> Distribution.of(rule, rule.inputs(call.inputsOf(set))));
    return ResultJson.odds(set, rule, odds);
  }

  private JsonObject sets(QueryParameters query) {
    ServedSnapshot shelf = shelves.get();
    RuleJson json = new RuleJson(query.language(language));
    List<JsonObject> sets = new ArrayList<>();
    shelf
        .sets()
        .forEach(
            (name, slot) -> {
              ServedSet served = slot.lastGood();
              JsonObject set =
                  served == null
                      ? new JsonObject().with("set", name).with("broken", true)
                      : json.set(served.set()).with("rules", served.set().rules().size());
              sets.add(
                  set.with("releases", shelf.releasesOf(name))
                      .with("diagnostics", diagnostics(slot.problems())));
            });
    return new JsonObject()
        .withAny(
            "default", shelf.configured().map(config -> config.main().set().name()).orElse(null))
        .withAny("experiment", experiment(shelf))
        .with("sets", sets);
  }

  private JsonObject rules(QueryParameters query) {
    return new RuleJson(query.language(language)).rules(query.set(shelves.get()).set());
  }

  private JsonObject rule(String name, QueryParameters query) {
    LoadedSet set = query.set(shelves.get()).set();
    return new RuleJson(query.language(language)).details(set, ruleOf(set, name));
  }

  /** A bad edit does not take the server out of a load balancer: the last good rules answer. */
  private JsonObject health() {
    ServedSnapshot shelf = shelves.get();
    List<Problem> problems = shelf.problems();
    if (!shelf.hasRules()) {
      throw problems.isEmpty()
          ? new HttpProblem(
              HttpStatus.SERVICE_UNAVAILABLE,
              "the rules folder holds no set",
              "add one, with 'houserules init'")
          : new HttpProblem(HttpStatus.SERVICE_UNAVAILABLE, problems);
    }
    Optional<SetsInUse<ServedSet>> config = shelf.configured();
    return new JsonObject()
        .with("status", problems.stream().anyMatch(Problem::isError) ? "stale" : "ok")
        .with("events", config.map(sets -> sets.active().events()).orElse(List.of()))
        .with(
            "fallback_answers",
            config.map(sets -> sets.main().fallback().log().answers()).orElse(0L))
        .withAny("experiment", experiment(shelf))
        .with("diagnostics", diagnostics(problems));
  }

  private static @Nullable JsonObject experiment(ServedSnapshot shelf) {
    return shelf
        .configured()
        .flatMap(
            sets ->
                sets.experiment()
                    .map(
                        experiment ->
                            new JsonObject()
                                .with("name", experiment.name())
                                .with("variant", sets.variant().set().name())
                                .with("percent", experiment.percent())))
        .orElse(null);
  }

  private static List<JsonObject> diagnostics(List<Problem> problems) {
    return problems.stream().map(ResultJson::problem).toList();
  }

  private static CallableRule ruleOf(LoadedSet set, String name) {
    return HttpProblem.guard(HttpStatus.NOT_FOUND, () -> set.rule(name));
  }

  private static void send(Context request, Object json) {
    request.contentType("application/json").result(JsonObject.bytes(json));
  }
}

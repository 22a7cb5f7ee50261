package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.tools.site.PlayersSite;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The parameters of a GET. One that the route does not take is refused, as it may be a slip. */
final class QueryParameters {
  private final Context request;

  QueryParameters(Context request, String... known) {
    this.request = request;
    for (String name : request.queryParamMap().keySet()) {
      if (!List.of(known).contains(name)) {
        throw HttpProblem.malformed(
            "this route has no parameter '" + name + "'",
            NameMatching.suggest(name, List.of(known), "parameters"));
      }
    }
  }

  static String language(@Nullable String asked, String otherwise) {
    String language = asked == null ? otherwise : asked.toLowerCase(Locale.ROOT);
    if (!PlayersSite.LANGUAGES.contains(language)) {
      throw HttpProblem.malformed(
          "there is no language '" + asked + "'",
          "give one of " + NameMatching.list(PlayersSite.LANGUAGES));
    }
    return language;
  }

  String language(String otherwise) {
    return language(request.queryParam("lang"), otherwise);
  }

  ServedSet set(ServedSnapshot shelf) {
    return shelf.choose(request.queryParam("set"), request.queryParam("key"));
  }

  String required(String name) {
    String value = request.queryParam(name);
    if (value == null) {
      throw HttpProblem.malformed(
          "the parameter '" + name + "' is missing", "add " + name + "=SET to the address");
    }
    return value;
  }
}

package dev.houserules.tools.server;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.tools.report.ComparisonReport;
import dev.houserules.tools.report.HtmlReport;
import io.javalin.http.HttpStatus;

/** The latest comparisons. An open page asks for its own every second, to see if it has changed. */
final class ServedReports {
  private static final int KEPT = 16;

  private record Asked(Object a, Object b, String language) {}

  private final Cache<Asked, String> pages =
      Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();

  String of(ServedSet a, ServedSet b, String language) {
    Asked asked = new Asked(a.reading(), b.reading(), language);
    // Not computed inside the cache, where a second request would wait outside its turn.
    String page = pages.getIfPresent(asked);
    if (page == null) {
      page =
          HttpProblem.guard(
              HttpStatus.UNPROCESSABLE_CONTENT,
              () ->
                  new HtmlReport(language)
                      .served(ComparisonReport.onTypicalValues(new SetPair(a.set(), b.set()))));
      pages.put(asked, page);
    }
    return page;
  }
}

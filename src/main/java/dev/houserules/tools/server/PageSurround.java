package dev.houserules.tools.server;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.ProblemText;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.tools.resources.Templates;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the server puts around a page: the way home, remarks on who gets these rules, the mistakes
 * of a bad edit, and the script that follows the files.
 *
 * @param home the way to the home page; empty on that page
 * @param translation the same page in the other language; empty where it has such a link itself
 * @param heading what the problems mean for this page
 */
record PageSurround(
    Map<String, String> words,
    String home,
    String translation,
    List<LiveRemark> remarks,
    String heading,
    List<Problem> problems) {
  private static final int MOST_SHOWN = 20;
  private static final Pattern BODY = Pattern.compile("<body[^>]*>");
  private static final Templates TEMPLATES = new Templates(PageSurround.class);

  /** The revision comes from the content alone, so every server behind a load balancer agrees. */
  record Surrounded(String page, String revision) {}

  private record Following(String revision) {}

  /** For a page that shows the last good rules, whatever the problems. */
  static PageSurround of(
      ExplanationWording wording,
      String home,
      String translation,
      List<LiveRemark> remarks,
      List<Problem> problems) {
    String heading = wording.say(problems.stream().anyMatch(Problem::isError) ? "stale" : "gone");
    return new PageSurround(
        wording.section("page."), home, translation, remarks, heading, problems);
  }

  Surrounded around(String page) {
    String above = TEMPLATES.fill("above", this);
    String below = problems.isEmpty() ? "" : TEMPLATES.fill("notice", this);
    String revision = Sha256.hex(above + page + below);
    int end = page.lastIndexOf("</body>");
    String whole =
        BODY.matcher(page.substring(0, end) + below + page.substring(end))
            .replaceFirst(
                tag ->
                    Matcher.quoteReplacement(
                        tag.group() + TEMPLATES.fill("follow", new Following(revision)) + above));
    return new Surrounded(whole, revision);
  }

  String problemText() {
    return text(problems);
  }

  static String text(List<Problem> problems) {
    int more = problems.size() - MOST_SHOWN;
    return ProblemText.plain(problems.stream().limit(MOST_SHOWN).toList())
        + (more > 0 ? "\n\n+ " + more : "");
  }
}

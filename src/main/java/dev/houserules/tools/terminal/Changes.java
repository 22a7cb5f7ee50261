package dev.houserules.tools.terminal;

import dev.houserules.internal.read.Origin;
import dev.houserules.internal.release.Change;
import dev.houserules.tools.json.Json;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints what changed from one release to the next. */
public final class Changes {
  private Changes() {}

  public static void print(PrintWriter out, List<Change> changes, boolean isFirst) {
    if (isFirst || changes.isEmpty()) {
      out.println(
          isFirst
              ? "  first release, with " + Columns.counted(changes.size(), "rule")
              : "  no rule changed");
      return;
    }
    Columns table = new Columns("");
    for (Change change : changes) {
      String detail =
          switch (change.kind()) {
            case ADDED -> origin(change.after());
            case REMOVED -> "";
            case CHANGED -> origin(change.before()) + " -> " + origin(change.after());
            case AFFECTED -> "through a rule that it calls, or a shared input";
          };
      table.row(kind(change), change.rule(), detail);
    }
    table.print(out, "  ");
  }

  public static Json json(Change change) {
    return new Json()
        .with("rule", change.rule())
        .with("change", kind(change))
        .withAny("before", json(change.before()))
        .withAny("after", json(change.after()));
  }

  private static @Nullable Json json(@Nullable Origin origin) {
    return origin == null
        ? null
        : new Json().with("defined_in", origin.set()).with("version", origin.version());
  }

  private static String kind(Change change) {
    return change.kind().name().toLowerCase(Locale.ROOT);
  }

  private static String origin(@Nullable Origin origin) {
    return origin == null ? "" : origin.label();
  }
}

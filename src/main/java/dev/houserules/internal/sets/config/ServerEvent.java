package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a config changes for a while.
 *
 * @param use takes the place of the config's set
 * @param params laid over the config's, and of the same form
 */
public record ServerEvent(
    String name,
    SourcePosition position,
    EventSpan span,
    @Nullable Scalar use,
    List<Entry> params) {
  private static final String ORIGIN = "event ";

  /** What results and messages call its params. */
  public String origin() {
    return ORIGIN + name;
  }

  /** The name of the event that has this {@link #origin}, if one does. */
  public static Optional<String> nameIn(String origin) {
    return Optional.of(origin)
        .filter(text -> text.startsWith(ORIGIN))
        .map(text -> text.substring(ORIGIN.length()));
  }
}

package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A server's settings for houserules.
 *
 * @param params set-wide params with their values, and rules with their own
 * @param fallback the set that answers a call which the set in use cannot
 * @param warnings those that need no set to be found
 */
public record ServerConfig(
    Path rules,
    Scalar use,
    boolean watch,
    List<Entry> params,
    @Nullable Experiment experiment,
    @Nullable Recording recording,
    @Nullable Scalar fallback,
    EventCalendar calendar,
    ServerKeys serverKeys,
    List<Problem> warnings) {

  /** Puts a share of the keys on another set. */
  public record Experiment(String name, Scalar variant, Num percent) {
    /**
     * A key's place depends on nothing but itself and the name, so every node agrees, and a larger
     * share only adds keys. Servers rely on this never changing.
     */
    public boolean takes(String key) {
      long place = Integer.toUnsignedLong(ByteBuffer.wrap(Sha256.bytes(name + ":" + key)).getInt());
      return Num.fraction(place * 100, 1L << 32).compareTo(percent) < 0;
    }
  }

  /** Keeps the inputs of one call in so many, in files of a bounded size. */
  public record Recording(Path folder, int oneIn, long mostBytes) {}
}

package dev.houserules.tools.prove;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import java.util.List;
import java.util.stream.LongStream;

/** Seeds for an example that needs a roll too rare to meet by trying seeds in turn. */
final class AimedSeeds {
  private static final Num OUTPUTS = Num.of(2).power(Num.of(64));
  private static final int MOST = 2_000;

  private AimedSeeds() {}

  /**
   * Each makes one draw fall at its share, from 0 up to 1, or just above it. The other draws fall
   * as they may.
   */
  static LongStream at(List<Num> shares) {
    return LongStream.range(0, shares.isEmpty() ? 0 : MOST)
        .map(
            i -> {
              int draw = (int) (i % shares.size());
              long output = shares.get(draw).times(OUTPUTS).ceil().toBigInteger().longValue();
              // Every other try moves the output's upper half, which is all that happens() reads.
              long above = i + ((i / shares.size() % 2) << 32);
              return unmixed(output + above) - (draw + 1) * Dice.GAMMA;
            });
  }

  /** The inverse of {@link Dice#mix}. */
  private static long unmixed(long output) {
    long z = (output ^ (output >>> 31) ^ (output >>> 62)) * 0x319642B2D24D8EC3L;
    z = (z ^ (z >>> 27) ^ (z >>> 54)) * 0x96DE1B173F119089L;
    return z ^ (z >>> 30) ^ (z >>> 60);
  }
}

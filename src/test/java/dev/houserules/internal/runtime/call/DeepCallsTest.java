package dev.houserules.internal.runtime.call;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Engine;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.base.number.DeepStack;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DeepCallsTest {
  interface Deep {
    long f(long a);
  }

  /** Not on one of JUnit's threads, whose pool may start another when it waits. */
  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void noCallStartsAThreadHoweverDeepItsRule(@TempDir Path folder) {
    String steps =
        IntStream.range(0, 400)
            .mapToObj(i -> "      s%d: s%d + 1\n".formatted(i + 1, i))
            .collect(Collectors.joining());
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f:\n    version: 1\n    returns: int\n    inputs: {a: int}\n    steps:\n      s0: a\n"
                + steps
                + "    results: {twice: 2 * s400}\n    formula: s400\n");
    Deep onMvel = set.on(Engine.MVEL).bind(Deep.class);
    AtomicInteger started = new AtomicInteger();
    // A thread copies these from the one that makes it.
    InheritableThreadLocal<Boolean> witness =
        new InheritableThreadLocal<>() {
          @Override
          protected Boolean childValue(Boolean parent) {
            started.incrementAndGet();
            return parent;
          }
        };
    witness.set(true);
    try {
      for (int a = 0; a < 40; a++) {
        assertThat(onMvel.f(a)).isEqualTo(a + 400);
        assertThat(set.evaluate("f", Map.of("a", a)).get("twice").asLong()).isEqualTo(2 * a + 800);
      }
      assertThat(set.explain("f", Map.of("a", 1)).result().asLong()).isEqualTo(401);
      assertThat(started).hasValue(0);

      DeepStack.call(() -> true);
      assertThat(started).as("the witness sees a new thread").hasValue(1);
    } finally {
      witness.remove();
    }
  }
}

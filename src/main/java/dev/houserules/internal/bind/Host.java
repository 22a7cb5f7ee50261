package dev.houserules.internal.bind;

import dev.houserules.internal.diagnostic.Refusal;
import java.lang.reflect.AnnotatedElement;
import java.util.Optional;

/** What binding needs from the public API, which it cannot import. */
public interface Host {
  /** The name that an annotation gives a method, a parameter or an accessor. */
  Optional<String> givenName(AnnotatedElement element);

  /** What a bound method throws. */
  RuntimeException exception(Refusal refusal);
}

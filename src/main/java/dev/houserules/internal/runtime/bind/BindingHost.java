package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.Refusal;
import java.lang.reflect.AnnotatedElement;
import java.util.Optional;

/** What binding needs from the public API, which it cannot import. */
public interface BindingHost {
  /** The name that an annotation gives a method, a parameter or an accessor. */
  Optional<String> givenName(AnnotatedElement element);

  /** What a bound method throws. */
  RuntimeException exception(Refusal refusal);
}

package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.Refusal;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Optional;

/** What binding needs from the public API, which it cannot import. */
public interface BindingHost {
  /** Each entry is {@code input=KEY}. The method's name may be empty. */
  record GivenKeys(List<String> entries, String method) {}

  /** The name that an annotation gives a method, a parameter or an accessor. */
  Optional<String> givenName(AnnotatedElement element);

  /** What an annotation says of the keys of a parameter, or of all those of an interface. */
  Optional<GivenKeys> givenKeys(AnnotatedElement element);

  /** Logs what binds, but may not be what the developer meant. */
  void warn(String message);

  /** What a bound method throws. */
  RuntimeException exception(Refusal refusal);
}

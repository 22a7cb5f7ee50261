package dev.houserules;

import dev.houserules.internal.bind.Host;
import dev.houserules.internal.diagnostic.Refusal;
import java.lang.reflect.AnnotatedElement;
import java.util.Optional;

/** Lends the public annotations and exception to the binder. */
final class PublicHost implements Host {
  @Override
  public Optional<String> givenName(AnnotatedElement element) {
    return Optional.ofNullable(element.getAnnotation(Rule.class))
        .map(Rule::value)
        .or(() -> Optional.ofNullable(element.getAnnotation(Input.class)).map(Input::value));
  }

  @Override
  public RuntimeException exception(Refusal refusal) {
    return new RuleException(refusal);
  }
}

package dev.houserules;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.bind.BindingHost;
import java.lang.reflect.AnnotatedElement;
import java.util.Optional;

/** Lends the public annotations and exception to the binder. */
final class PublicBindingHost implements BindingHost {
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

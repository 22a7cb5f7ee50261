package dev.houserules;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.bind.BindingHost;
import dev.houserules.internal.sets.live.LibraryLog;
import java.lang.System.Logger.Level;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Lends the public annotations, the log and the exception to the binder. */
final class PublicBindingHost implements BindingHost {
  /** A config binds an interface once for each of its events, and one warning is enough. */
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  @Override
  public Optional<String> givenName(AnnotatedElement element) {
    return Optional.ofNullable(element.getAnnotation(Rule.class))
        .map(Rule::value)
        .or(() -> Optional.ofNullable(element.getAnnotation(Input.class)).map(Input::value));
  }

  @Override
  public Optional<GivenKeys> givenKeys(AnnotatedElement element) {
    return Optional.ofNullable(element.getAnnotation(Keys.class))
        .map(keys -> new GivenKeys(List.of(keys.value()), keys.method()));
  }

  @Override
  public void warn(String message) {
    if (warned.add(message)) {
      LibraryLog.say(Level.WARNING, message);
    }
  }

  @Override
  public RuntimeException exception(Refusal refusal) {
    return new RuleException(refusal);
  }
}

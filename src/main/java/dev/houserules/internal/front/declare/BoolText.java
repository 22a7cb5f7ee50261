package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Fault;
import java.util.Optional;

/** Reads a bool as people type it, in English or French. */
public final class BoolText {
  private BoolText() {}

  public static boolean parse(String text) {
    String bare = NameMatching.stripped(NameMatching.composed(text));
    if (bare.matches("(?i)1([.,]0{1,2})?|y|t")) {
      return true;
    }
    if (bare.matches("(?i)0([.,]0{1,2})?|n|f")) {
      return false;
    }
    return word(bare)
        .orElseThrow(
            () -> new Fault("'" + text + "' is neither true nor false", "write true or false"));
  }

  /** The bool that a word names; digits name none, since a param's 1 is a number. */
  public static Optional<Boolean> word(String text) {
    return switch (NameMatching.folded(text)) {
      case "true", "yes", "on", "oui", "vrai" -> Optional.of(true);
      case "false", "no", "off", "non", "faux" -> Optional.of(false);
      default -> Optional.empty();
    };
  }
}

package dev.houserules.internal.analysis.explain;

import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Figure;
import dev.houserules.internal.analysis.notation.Notation.Shape;
import dev.houserules.internal.analysis.notation.Notation.Token;
import java.util.List;

/** Prints notation as one line of text, with the names that formulas use. */
record FormulaPrinter(ExplanationWording wording) implements Notation.Printer<String> {
  @Override
  public String figure(Figure figure) {
    return wording.value(figure.value(), figure.type());
  }

  @Override
  public String token(Token token) {
    return switch (token.role()) {
      case WORD -> wording.say(token.text());
      case FUNCTION -> wording.function(token.text());
      case SIGN, LETTER, VERBATIM, INPUT, STEP, SO_FAR, CHOICE_VALUE, SETTING, RULE -> token.text();
    };
  }

  @Override
  public String compound(Shape shape, List<String> parts) {
    String first = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    return switch (shape) {
      case SEQUENCE, PREFIXED, UNBROKEN -> String.join(" ", parts);
      case LISTED -> wording.list(parts);
      case NEGATED -> "-" + first;
      case BRACKETED -> "(" + first + ")";
      case APPLIED, CALLED -> first + "(" + wording.list(rest) + ")";
      case INDEXED -> first + "[" + String.join("][", rest) + "]";
      case COLUMN -> String.join(".", parts);
      case FRACTION, RAISED, ROOT, FLOOR, CEILING, ABSOLUTE, STACKED ->
          throw new IllegalArgumentException(shape + " does not fit on one line");
    };
  }
}

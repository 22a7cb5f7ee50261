package dev.houserules.tools.site;

import dev.houserules.tools.resources.Templates;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some MathML, in the pieces between which a narrow screen may break the line.
 *
 * @param tightness how tightly its outermost operation binds
 */
record Row(List<String> pieces, Tightness tightness) {
  enum Tightness {
    /** Holds words, as in "x, held between 0 and 90". */
    PHRASE,
    OR,
    AND,
    COMPARISON,
    SUM,
    PRODUCT,
    FRACTION,
    POWER,
    ATOM
  }

  static Row of(String markup) {
    return new Row(List.of(markup), Tightness.ATOM);
  }

  static Row token(String tag, String attributes, String text) {
    String opening = attributes.isEmpty() ? tag : tag + " " + attributes;
    return of("<" + opening + ">" + Templates.escaped(text) + "</" + tag + ">");
  }

  static Row name(String kind, String title) {
    return token("mi", "class=\"" + kind + "\" mathvariant=\"normal\"", title);
  }

  static Row word(String word) {
    return token("mtext", "class=\"word\"", word);
  }

  static Row infix(String symbol) {
    return token("mo", "form=\"infix\"", symbol);
  }

  static Row element(String tag, Row... children) {
    String inside = Stream.of(children).map(Row::markup).collect(Collectors.joining());
    return of("<" + tag + ">" + inside + "</" + tag + ">");
  }

  /** With the separator after each but the last. */
  static Row list(List<Row> items, String separator) {
    Row mark = token("mo", "form=\"infix\" separator=\"true\" rspace=\"0.5em\"", separator);
    List<String> pieces = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      pieces.addAll((i < items.size() - 1 ? items.get(i).gluedTo(mark) : items.get(i)).pieces);
    }
    return new Row(pieces, Tightness.PHRASE);
  }

  Row with(Tightness other) {
    return new Row(pieces, other);
  }

  /** This, then that, with no break between them. */
  Row gluedTo(Row next) {
    List<String> all = new ArrayList<>(pieces);
    all.add("<mrow>" + all.remove(all.size() - 1) + next.pieces.get(0) + "</mrow>");
    all.addAll(next.pieces.subList(1, next.pieces.size()));
    return new Row(all, tightness);
  }

  /** A line may break before the link, which stays with what follows it. */
  Row then(Row link, Row next) {
    return then(link.gluedTo(next));
  }

  Row then(Row next) {
    return new Row(Stream.concat(pieces.stream(), next.pieces.stream()).toList(), tightness);
  }

  /** The shape names a class of the stylesheet, which draws the brackets. */
  Row fenced(String shape, String open, String close) {
    return of(
        "<mrow class=\"fence "
            + shape
            + "\">"
            + token("mo", "", open).markup()
            + markup()
            + token("mo", "", close).markup()
            + "</mrow>");
  }

  /** Around what is only one line high, plain brackets let the line break as text does. */
  Row bracketed() {
    if (pieces.stream()
        .anyMatch(piece -> piece.contains("<mfrac>") || piece.contains("<mtable>"))) {
      return fenced("round", "(", ")");
    }
    String plain = "stretchy=\"false\"";
    return token("mo", plain + " form=\"prefix\"", "(")
        .gluedTo(this)
        .gluedTo(token("mo", plain + " form=\"postfix\"", ")"));
  }

  /** As one piece, which only breaks once it has a line to itself. */
  Row whole() {
    return of(markup()).with(tightness);
  }

  Row atLeast(Tightness needed) {
    return tightness.compareTo(needed) >= 0 ? this : bracketed();
  }

  Row tighterThan(Tightness level) {
    return tightness.compareTo(level) > 0 ? this : bracketed();
  }

  boolean isOneValue() {
    return markup().matches("<(m[in])[^>]*>[^<]*</\\1>");
  }

  String markup() {
    return pieces.size() == 1
        ? pieces.get(0)
        : "<mrow class=\"wrap\">" + String.join("", pieces) + "</mrow>";
  }

  String math() {
    return "<math>" + markup() + "</math>";
  }
}

package dev.houserules.tools.site;

import dev.houserules.tools.resources.Templates;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some MathML, in the pieces between which a narrow screen may break the line. */
record MathRow(List<String> pieces) {
  static MathRow of(String markup) {
    return new MathRow(List.of(markup));
  }

  static MathRow token(String tag, String attributes, String text) {
    String opening = attributes.isEmpty() ? tag : tag + " " + attributes;
    return of("<" + opening + ">" + Templates.escaped(text) + "</" + tag + ">");
  }

  static MathRow name(String kind, String title) {
    return token("mi", "class=\"" + kind + "\" mathvariant=\"normal\"", title);
  }

  static MathRow word(String word) {
    return token("mtext", "class=\"word\"", word);
  }

  static MathRow infix(String symbol) {
    return token("mo", "form=\"infix\"", symbol);
  }

  static MathRow element(String tag, List<MathRow> children) {
    String inside = children.stream().map(MathRow::markup).collect(Collectors.joining());
    return of("<" + tag + ">" + inside + "</" + tag + ">");
  }

  static MathRow table(List<MathRow> lines) {
    return element(
        "mtable",
        lines.stream().map(line -> of("<mtr><mtd>" + line.markup() + "</mtd></mtr>")).toList());
  }

  /** With the separator after each but the last. */
  static MathRow list(List<MathRow> items, String separator) {
    MathRow mark = token("mo", "form=\"infix\" separator=\"true\" rspace=\"0.5em\"", separator);
    List<String> pieces = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      pieces.addAll((i < items.size() - 1 ? items.get(i).gluedTo(mark) : items.get(i)).pieces);
    }
    return new MathRow(pieces);
  }

  /** This, then that, with no break between them. */
  MathRow gluedTo(MathRow next) {
    List<String> all = new ArrayList<>(pieces);
    all.add("<mrow>" + all.remove(all.size() - 1) + next.pieces.get(0) + "</mrow>");
    all.addAll(next.pieces.subList(1, next.pieces.size()));
    return new MathRow(all);
  }

  /** A line may break before the link, which stays with what follows it. */
  MathRow then(MathRow link, MathRow next) {
    return then(link.gluedTo(next));
  }

  MathRow then(MathRow next) {
    return new MathRow(Stream.concat(pieces.stream(), next.pieces.stream()).toList());
  }

  /** The shape names a class of the stylesheet, which draws the brackets. */
  MathRow fenced(String shape, String open, String close) {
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
  MathRow bracketed() {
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
  MathRow whole() {
    return of(markup());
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

package dev.houserules.internal.backend.script;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a script language spells the few things that generated code is made of. */
public enum ScriptDialect {
  JAVASCRIPT("", ".", ".", "const ", ""),
  PHP("$", "->", "::", "", "fn ");

  /** No quote, and nothing that could end a comment, a script element or PHP's own tag. */
  private static final String HARMLESS = " _-+=.,:;!%'/()[]{}";

  private final String sigil;
  private final String ofObject;
  private final String ofClass;
  private final String declaring;
  private final String lambda;

  ScriptDialect(String sigil, String ofObject, String ofClass, String declaring, String lambda) {
    this.sigil = sigil;
    this.ofObject = ofObject;
    this.ofClass = ofClass;
    this.declaring = declaring;
    this.lambda = lambda;
  }

  /** A literal for a text, a whole number, a bool, null, or a list or a map of them. */
  public String data(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(this::data).collect(Collectors.joining(", ", "[", "]"));
    }
    if (value instanceof Map<?, ?> map) {
      String entries =
          map.entrySet().stream()
              .map(
                  each ->
                      data(each.getKey()) + (this == PHP ? " => " : ": ") + data(each.getValue()))
              .collect(Collectors.joining(", "));
      return this == PHP ? "[" + entries + "]" : "{" + entries + "}";
    }
    return value instanceof String text
        ? text.codePoints().mapToObj(this::escaped).collect(Collectors.joining("", "\"", "\""))
        : String.valueOf(value);
  }

  private String escaped(int character) {
    return Character.isLetterOrDigit(character) || HARMLESS.indexOf(character) >= 0
        ? Character.toString(character)
        : "\\u{" + Integer.toHexString(character) + "}";
  }

  String variable(String name) {
    return sigil + name;
  }

  String declaration(String name, String code) {
    return declaring + sigil + name + " = " + code + ";";
  }

  String member(String object, String name) {
    return object + ofObject + name;
  }

  String method(String object, String name, List<String> arguments) {
    return member(object, name) + "(" + String.join(", ", arguments) + ")";
  }

  String staticMethod(String type, String name, String arguments) {
    return type + ofClass + name + "(" + arguments + ")";
  }

  String lambda(String parameters, String code) {
    return lambda + "(" + parameters + ") => " + code;
  }

  /** A function of several statements, which reads one outer variable or none. */
  String function(String parameters, @Nullable String outer, String statements) {
    String uses = outer == null ? "" : " use (" + outer + ")";
    return (this == PHP ? "function (" + parameters + ")" + uses : "(" + parameters + ") =>")
        + " {\n"
        + statements.indent(2)
        + "}";
  }

  /** Evaluates each in turn, and gives the last. */
  String sequence(List<String> codes) {
    String all = String.join(", ", codes);
    return this == PHP ? "[" + all + "][" + (codes.size() - 1) + "]" : "(" + all + ")";
  }

  /** PHP's closures would each get their own copy of an array. */
  String sharedArray() {
    return this == PHP ? "new \\ArrayObject()" : "[]";
  }
}

package dev.houserules.internal.front.declare;

/** The set that wrote a part of a rule, and the version that it gave its text of that rule. */
public record RuleOrigin(String set, int version) {
  /** As lists show it: {@code mygame/house v2}. */
  public String label() {
    return set + " v" + version;
  }
}

package dev.houserules.internal.base.diagnostic;

import java.util.List;

/** Stops a load or a call. The public API turns it into a RuleException. */
public final class Refusal extends RuntimeException {
  /** Who must change something. */
  public enum Blame {
    RULES,
    CALL
  }

  private final Blame blame;
  private final List<Problem> problems;

  public Refusal(Blame blame, List<Problem> problems) {
    super(null, null, false, false);
    this.blame = blame;
    this.problems = List.copyOf(problems);
  }

  public static Refusal ofCall(String message, String fix) {
    return new Refusal(Blame.CALL, List.of(Problem.error(null, message, fix)));
  }

  public static Refusal ofRules(Problem problem) {
    return new Refusal(Blame.RULES, List.of(problem));
  }

  public Blame blame() {
    return blame;
  }

  public List<Problem> problems() {
    return problems;
  }

  @Override
  public String getMessage() {
    return ProblemText.plain(problems);
  }
}

package dev.houserules.tools.prove;

import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The prover's verdicts, in an admin's words and language. */
public final class VerdictSentences {
  private final ExplanationWording wording;

  public VerdictSentences(String language) {
    wording = new ExplanationWording(language, VerdictSentences.class);
  }

  /**
   * The verdict, then its examples.
   *
   * @param where words a point's inputs
   * @param amount words a result, so that it can be told from the one beside it
   */
  public List<String> of(
      RuleFinding finding,
      Function<ComparedPoint, String> where,
      BiFunction<Num, Num, String> amount) {
    RuleProof proof = finding.proof();
    if (proof == null) {
      return List.of();
    }
    RulePair pair = finding.pair();
    List<String> lines = new ArrayList<>();
    if (proof.open() != null && proof.verdict().equals("open")) {
      lines.add(wording.say("compare.open", reason(proof.open())));
    } else if (proof.fails() == null || (proof.up() != null && proof.down() != null)) {
      lines.add(wording.say("compare." + proof.verdict()));
    }
    String mean = !pair.rollsDice() ? "" : pair.outcomeType().isNumber() ? "_mean" : "_chance";
    Stream.ofNullable(proof.up())
        .forEach(point -> lines.add(example("up" + mean, point, where, amount)));
    Stream.ofNullable(proof.down())
        .forEach(point -> lines.add(example("down" + mean, point, where, amount)));
    Stream.ofNullable(proof.fails())
        .forEach(
            point ->
                lines.add(
                    example(
                        point.a().failed() ? "fails_before" : "fails_after",
                        point,
                        where,
                        amount)));
    return lines;
  }

  private String example(
      String key,
      ComparedPoint point,
      Function<ComparedPoint, String> where,
      BiFunction<Num, Num, String> amount) {
    String inputs = where.apply(point);
    return wording.say(
        key,
        side(point.a(), point.b(), amount),
        side(point.b(), point.a(), amount),
        inputs.isEmpty() ? wording.say("defaults") : inputs);
  }

  private static String side(
      SideAnswer side, SideAnswer other, BiFunction<Num, Num, String> amount) {
    return side.error() == null ? amount.apply(side.value(), other.value()) : side.error();
  }

  public String verdict(GuaranteeProof proof) {
    return wording.say(proof.verdict());
  }

  /** Why it is open, or the calls that refute it. */
  public List<String> details(GuaranteeProof proof) {
    GuaranteeTrial.Breach breach = proof.breach();
    if (breach == null) {
      return Stream.ofNullable(proof.open()).map(this::reason).toList();
    }
    GuaranteeTrial trial = new GuaranteeTrial(proof.rule(), proof.guarantee());
    return breach.calls().stream()
        .map(
            inputs -> {
              String typed = trial.typed(inputs, breach.seed());
              String call = typed.isEmpty() ? wording.say("defaults") : typed;
              GuaranteeProof.CallOutcome outcome = proof.outcome(inputs);
              return outcome.value() == null
                  ? wording.say("fails", call, Objects.requireNonNull(outcome.error()))
                  : wording.say(
                      "gives", call, wording.value(outcome.value(), proof.rule().checked().type()));
            })
        .toList();
  }

  public String total(String name, List<GuaranteeProof> proofs) {
    Function<String, Long> count =
        verdict -> proofs.stream().filter(proof -> proof.verdict().equals(verdict)).count();
    return proofs.isEmpty()
        ? wording.say("none", name)
        : wording.say(
            "total", name, count.apply("proved"), count.apply("refuted"), count.apply("open"));
  }

  private String reason(OpenReason reason) {
    return wording.say("reason." + reason.word());
  }
}

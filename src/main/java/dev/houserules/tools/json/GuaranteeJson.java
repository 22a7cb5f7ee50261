package dev.houserules.tools.json;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.tools.prove.GuaranteeProof;
import java.util.List;

/** The verdicts on a set's guarantees, as JSON. */
public final class GuaranteeJson {
  private GuaranteeJson() {}

  public static JsonObject of(String set, List<GuaranteeProof> proofs) {
    return new JsonObject()
        .with("set", set)
        .with("claims", proofs.stream().map(GuaranteeJson::claim).toList());
  }

  private static JsonObject claim(GuaranteeProof proof) {
    GuaranteeText text = proof.guarantee().text();
    JsonObject claim =
        new JsonObject()
            .with("rule", proof.rule().checked().name())
            .with("claim", text.name())
            .with("text", text.text())
            .with("verdict", proof.verdict())
            .withAny("reason", proof.open() == null ? null : proof.open().word())
            .with("inputs", null);
    GuaranteeTrial.Breach breach = proof.breach();
    if (breach != null) {
      call(claim, proof, breach.calls().get(0))
          .withAny(
              "higher",
              proof.guarantee().isTrend()
                  ? call(new JsonObject(), proof, breach.calls().get(1))
                  : null)
          .withAny("seed", proof.rule().definition().whole().rollsDice() ? breach.seed() : null);
    }
    return claim;
  }

  private static JsonObject call(JsonObject into, GuaranteeProof proof, Value[] values) {
    CheckedRule rule = proof.rule().checked();
    GuaranteeProof.CallOutcome outcome = proof.outcome(values);
    return into.with("inputs", ComparisonJson.exactInputs(rule.inputs(), values))
        .with(
            "value",
            outcome.value() == null ? null : JsonObject.value(outcome.value(), rule.type()))
        .withAny("error", outcome.error());
  }
}

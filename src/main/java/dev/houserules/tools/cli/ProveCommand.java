package dev.houserules.tools.cli;

import dev.houserules.internal.front.check.CheckedGuarantee;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.GuaranteeJson;
import dev.houserules.tools.prove.GuaranteeProof;
import dev.houserules.tools.prove.Prover;
import dev.houserules.tools.prove.VerdictSentences;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "prove",
    description =
        "Prove the rules' guarantees for every input and every roll, or show a call that breaks one.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ProveCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "SET", description = "A set, or SET@N.")
  String setName;

  @Parameters(index = "1", arity = "0..1", paramLabel = "RULE", description = "Default: all.")
  @Nullable String ruleName;

  @Override
  public Integer call() {
    LoadedSet set = top.set(setName);
    Collection<CallableRule> rules =
        ruleName == null ? set.rules().values() : List.of(set.rule(ruleName).owner());
    Prover prover = Prover.load();
    VerdictSentences sentences = new VerdictSentences(top.language());
    List<GuaranteeProof> proofs = new ArrayList<>();
    for (CallableRule rule : rules) {
      for (CheckedGuarantee guarantee : rule.definition().guarantees()) {
        GuaranteeProof proof = prover.prove(rule, guarantee);
        proofs.add(proof);
        if (!top.json()) {
          print(proof, sentences);
        }
      }
    }
    if (top.json()) {
      GuaranteeJson.of(set.name(), proofs).print(out());
    } else {
      out().println(sentences.total(ruleName == null ? set.name() : ruleName, proofs));
    }
    return proofs.stream().anyMatch(proof -> proof.breach() != null) ? Main.RULES_WRONG : Main.DONE;
  }

  private void print(GuaranteeProof proof, VerdictSentences sentences) {
    GuaranteeText text = proof.guarantee().text();
    String verdict = "%-10s".formatted(sentences.verdict(proof));
    out()
        .println(
            (proof.breach() == null ? verdict : terminal().bad(verdict))
                + " "
                + terminal().bold(proof.rule().checked().name())
                + " "
                + text.name()
                + ": "
                + text.text());
    sentences.details(proof).forEach(line -> out().println(" ".repeat(13) + line));
    out().flush();
  }
}

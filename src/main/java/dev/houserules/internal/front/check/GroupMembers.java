package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Optional;

/** Reads the parts of a step that holds several values. */
final class GroupMembers {
  private GroupMembers() {}

  /** What a name gives alone: a called rule's formula, or the one value of a repeat. */
  static Term single(Term term, String name, SourcePosition at, Problems problems) {
    if (!term.type().is(Type.Kind.GROUP)) {
      return term;
    }
    String first = term.type().memberNames().get(0);
    if (first.isEmpty()) {
      return new Term.MemberRef(term, 0);
    }
    problems.error(
        at,
        "'" + name + "' holds several values: " + NameMatching.list(named(term)),
        "name one, as in " + name + "." + first);
    return RuleChecker.INVALID;
  }

  static Optional<Term> member(Term group, String name) {
    int index = group.type().memberNames().indexOf(name);
    return index < 0 ? Optional.empty() : Optional.of(new Term.MemberRef(group, index));
  }

  /** Present where that result has one member for each value of a choice. */
  static Optional<Choice> per(Term group, String result) {
    return group.type().members().stream()
        .filter(member -> member.name().split("\\.", 2)[0].equals(result))
        .findFirst()
        .map(Type.Member::per);
  }

  static List<String> named(Term group) {
    return group.type().memberNames().stream().filter(name -> !name.isEmpty()).toList();
  }
}

package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What the names in one formula stand for, dots and values by choice included. */
final class NameScope {
  private final RuleChecker rule;
  private final Problems problems;
  private final Map<String, LocalName> locals;

  NameScope(RuleChecker rule, Map<String, LocalName> locals) {
    this.rule = rule;
    this.locals = new HashMap<>(locals);
    problems = rule.set().problems();
  }

  Set<String> localNames() {
    return locals.keySet();
  }

  /** Runs the work with one more name, which hides any other of that spelling. */
  <T> T with(Term.LocalRef item, Supplier<T> work) {
    LocalName outer = locals.put(item.name(), at -> item);
    T result = work.get();
    locals.compute(item.name(), (name, inner) -> outer);
    return result;
  }

  /** Nothing where its first word is unknown. Any other mistake is reported. */
  Optional<Term> value(String name, SourcePosition at) {
    Choice per = per(name, at).orElse(null);
    if (per != null) {
      return refuse(
          at,
          "'" + name + "' has one value for each " + per.name(),
          "write "
              + name
              + "."
              + per.values().get(0)
              + ", "
              + name
              + "["
              + per.name()
              + "] for the current one, or sum("
              + name
              + "[each] for each in "
              + per.name()
              + ")");
    }
    String[] path = name.split("\\.", 2);
    if (path.length == 1) {
      return whole(name, at).map(term -> GroupMembers.single(term, name, at, problems));
    }
    // A choice's value may hold a dot, so what is by choice is found from the left.
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      String owner = name.substring(0, dot);
      per = per(owner, at).orElse(null);
      if (per != null) {
        return ofValue(owner, per, name.substring(dot + 1), at);
      }
    }
    return whole(path[0], at).flatMap(term -> part(term, path[0], path[1], at));
  }

  /** OWNER.VALUE, or OWNER.VALUE.PART where the owner is a repeat. */
  private Optional<Term> ofValue(String owner, Choice per, String rest, SourcePosition at) {
    if (per.find(rest) >= 0) {
      return Optional.of(element(owner, per, per.find(rest), at));
    }
    int dot = rest.lastIndexOf('.');
    int position = dot < 0 || owner.contains(".") ? -1 : per.find(rest.substring(0, dot));
    if (position < 0) {
      return refuse(
          at,
          "'" + rest + "' is not a value of " + per.name(),
          NameMatching.suggest(rest, per.values(), "values"));
    }
    String flat = owner + "." + per.values().get(position);
    return rule.resolve(flat, at).flatMap(term -> part(term, flat, rest.substring(dot + 1), at));
  }

  private Optional<Term> part(Term term, String owner, String part, SourcePosition at) {
    if (term.type().is(Type.Kind.INVALID)) {
      return Optional.of(term);
    }
    return GroupMembers.member(term, part)
        .or(
            () ->
                refuse(
                    at,
                    "'" + owner + "' has no part '" + part + "'",
                    term.type().is(Type.Kind.GROUP)
                        ? NameMatching.suggest(part, GroupMembers.named(term), "parts")
                        : "it is one value: write " + owner + " alone"));
  }

  /** Present where the name has one value for each value of a choice. */
  Optional<Choice> per(String name, SourcePosition at) {
    String[] path = name.split("\\.", 2);
    Optional<Choice> own = locals.containsKey(path[0]) ? Optional.empty() : rule.per(path[0]);
    if (path.length == 1) {
      return own;
    }
    return own.isPresent()
        ? Optional.empty()
        : whole(path[0], at).flatMap(group -> GroupMembers.per(group, path[1]));
  }

  Term element(String name, Choice per, int position, SourcePosition at) {
    String flat = name + "." + per.values().get(position);
    String[] path = flat.split("\\.", 2);
    return (name.contains(".")
            ? whole(path[0], at).flatMap(group -> GroupMembers.member(group, path[1]))
            : rule.resolve(flat, at).map(term -> GroupMembers.single(term, flat, at, problems)))
        .orElse(RuleChecker.INVALID);
  }

  /** The value for a key of that choice. */
  Term pick(String name, Choice per, Term key, SourcePosition at) {
    Term.Constant fixed = key.as(Term.Constant.class).orElse(null);
    if (fixed != null) {
      return element(name, per, (int) ((Num) fixed.value()).numerator(), at);
    }
    List<Term> choices =
        IntStream.range(0, per.values().size()).mapToObj(i -> element(name, per, i, at)).toList();
    Type type = new TypeDemands(problems).common(choices, Collections.nCopies(choices.size(), at));
    return new Term.Pick(
        name, key, choices.stream().map(each -> TypeDemands.widened(each, type)).toList(), type);
  }

  private Optional<Term> whole(String name, SourcePosition at) {
    LocalName local = locals.get(name);
    return local != null ? Optional.of(local.readAt(at)) : rule.resolve(name, at);
  }

  private Optional<Term> refuse(SourcePosition at, String message, String fix) {
    problems.error(at, message, fix);
    return Optional.of(RuleChecker.INVALID);
  }
}

package dev.houserules.internal.backend;

import static dev.houserules.internal.backend.Arithmetic.binary;
import static dev.houserules.internal.backend.RandomRule.atom;
import static dev.houserules.internal.backend.RandomRule.name;

import dev.houserules.internal.backend.RandomRule.Formula;
import dev.houserules.internal.backend.RandomRule.Kind;
import dev.houserules.internal.backend.RandomRule.Scope;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A random rule's totals, values by choice, calls with results and repeats of several values. */
final class RandomMechanics {
  static final String PAIR =
      """
      pair:
        version: 1
        inputs: {p: int}
        results:
          rolled: {returns: int, formula: "p + random(1, 6)"}
          third: rolled / 3 + random(0, 1)
    """;

  private static final List<String> SIDES = List.of("west", "east");

  private final RandomRule rule;
  private int items;

  RandomMechanics(RandomRule rule) {
    this.rule = rule;
  }

  Formula total(Kind kind, int depth) {
    String function =
        rule.pick(
            kind == Kind.WHOLE
                ? List.of("sum", "product", "min", "max", "count")
                : List.of("sum", "product", "min", "max"));
    String item = "k" + items++;
    int source = rule.random.nextInt(3);
    Formula named =
        source == 0
            ? atom(
                "army[" + item + "]",
                Kind.WHOLE,
                scope -> Exact.of(scope.values().get(item).equals("west") ? 3 : -2))
            : name(item, Kind.WHOLE);
    rule.names.addAll(List.of(named, named));
    Formula filter = rule.random.nextBoolean() ? null : rule.any(Kind.BOOL, depth);
    Formula value = rule.any(function.equals("count") ? Kind.BOOL : kind, depth);
    rule.names.removeIf(named::equals);
    return atom(
        "%s(%s for %s in %s%s)"
            .formatted(
                function,
                value.text(),
                item,
                List.of("side", "levels", "-1..n - 1").get(source),
                filter == null ? "" : " if " + filter.text()),
        kind,
        scope -> {
          Object total = null;
          for (Object each :
              source == 0
                  ? SIDES
                  : source == 1
                      ? (List<?>) scope.values().get("levels")
                      : LongStream.range(-1, rounds(scope)).mapToObj(Exact::of).toList()) {
            scope.values().put(item, each);
            if (filter == null || (Boolean) filter.in(scope)) {
              Object added = value.in(scope);
              added = added instanceof Boolean holds ? Exact.of(holds ? 1 : 0) : added;
              total =
                  total == null
                      ? added
                      : binary(
                          function.startsWith("m")
                              ? function
                              : function.equals("product") ? "*" : "+",
                          total,
                          added);
            }
          }
          Undefined.when(total == null && function.startsWith("m"), "no item");
          Exact empty = Exact.of(function.equals("product") ? 1 : 0);
          return total != null ? total : kind == Kind.REAL ? Arithmetic.widened(empty) : empty;
        });
  }

  /** The step's YAML. What stands for it joins the rule's names. */
  String step(String name, Kind kind) {
    return switch (rule.random.nextInt(4)) {
      case 0 -> bySide(name, kind);
      case 1 -> call(name);
      default -> repeat(name, kind);
    };
  }

  private String bySide(String name, Kind kind) {
    Formula isWest =
        atom(
            "(side == 'west')",
            Kind.BOOL,
            scope -> scope.values().get(name + " side").equals("west"));
    rule.names.add(isWest);
    Formula body = rule.any(kind, 2);
    rule.names.remove(isWest);
    Function<String, Function<Scope, Object>> element =
        side ->
            scope ->
                once(
                    scope,
                    name + "." + side,
                    () -> {
                      scope.values().put(name + " side", side);
                      return body.in(scope);
                    });
    rule.names.add(atom(name + ".east", kind, element.apply("east")));
    rule.names.add(
        atom(
            name + "[t ? 'west' : 'east']",
            kind,
            scope ->
                element.apply((Boolean) scope.values().get("t") ? "west" : "east").apply(scope)));
    return "      %s: {per: side, formula: \"%s\"}\n".formatted(name, body.text());
  }

  private String call(String name) {
    Formula p = rule.any(Kind.WHOLE, 1);
    Function<Scope, Object> both =
        scope -> {
          Object rolled = binary("+", p.in(scope), Exact.of(1 + face(scope, 6)));
          return List.of(
              rolled, binary("+", binary("/", rolled, Exact.of(3)), Exact.of(face(scope, 2))));
        };
    rule.names.add(
        atom(
            "pair(" + p.text() + ").third",
            Kind.FRACTION,
            scope -> ((List<?>) both.apply(scope)).get(1)));
    addMembers(name, List.of("rolled", "third"), List.of(Kind.WHOLE, Kind.FRACTION), both);
    // The step is only a group where a formula reads a part of it.
    return "      %s: \"pair(%s)\"\n      %s_read: %s.rolled\n"
        .formatted(name, p.text(), name, name);
  }

  private String repeat(String name, Kind kind) {
    Kind other = rule.pick(List.of(Kind.values()));
    Kind own = rule.pick(List.of(Kind.values()));
    Formula startU = rule.any(kind, 1);
    Formula startV = rule.any(other, 1);
    int outside = rule.names.size();
    rule.names.addAll(
        List.of(name(name + "u", kind), name(name + "v", other), name(name + "i", Kind.WHOLE)));
    Formula step = rule.any(own, 2);
    Formula reference =
        atom(name + "h", own, scope -> once(scope, name + "h", () -> step.in(scope)));
    rule.names.addAll(List.of(reference, reference));
    Formula until =
        rule.random.nextBoolean()
            ? rule.any(Kind.BOOL, 1)
            : atom("false", Kind.BOOL, scope -> false);
    Formula nextU = rule.any(kind, 2);
    Formula nextV = rule.any(other, 2);
    rule.names.subList(outside, rule.names.size()).clear();
    addMembers(
        name,
        List.of(name + "u", name + "v", name + "i"),
        List.of(kind, other, Kind.WHOLE),
        scope -> {
          List<Object> values = List.of(startU.in(scope), startV.in(scope));
          Undefined.when(rounds(scope) < 0, "cannot repeat");
          int done = 0;
          for (; done < rounds(scope); done++) {
            scope
                .values()
                .putAll(
                    Map.of(
                        name + "u",
                        values.get(0),
                        name + "v",
                        values.get(1),
                        name + "i",
                        Exact.of(done + 1L)));
            scope.values().remove(name + "h");
            if ((Boolean) until.in(scope)) {
              break;
            }
            values = List.of(nextU.in(scope), nextV.in(scope));
          }
          return List.of(values.get(0), values.get(1), Exact.of(done));
        });
    return "      @: {repeat: n, index: @i, start: {@u: \"%s\", @v: \"%s\"}, until: \"%s\", steps: {@h: \"%s\"}, next: {@u: \"%s\", @v: \"%s\"}}\n"
        .formatted(
            startU.text(), startV.text(), until.text(), step.text(), nextU.text(), nextV.text())
        .replace("@", name);
  }

  private void addMembers(
      String step, List<String> members, List<Kind> kinds, Function<Scope, Object> group) {
    for (int i = 0; i < members.size(); i++) {
      int index = i;
      Formula member =
          atom(
              step + "." + members.get(i),
              kinds.get(i),
              scope -> ((List<?>) once(scope, step, () -> group.apply(scope))).get(index));
      rule.names.addAll(List.of(member, member));
    }
  }

  private static Object once(Scope scope, String name, Supplier<Object> work) {
    if (!scope.values().containsKey(name)) {
      scope.values().put(name, work.get());
    }
    return scope.values().get(name);
  }

  private static int rounds(Scope scope) {
    return ((Exact) scope.values().get("n")).top().intValueExact();
  }

  private static long face(Scope scope, int faces) {
    return new BigInteger(Long.toUnsignedString(scope.dice().nextLong()))
        .multiply(BigInteger.valueOf(faces))
        .shiftRight(64)
        .longValue();
  }
}

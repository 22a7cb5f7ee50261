package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import io.javalin.http.HttpStatus;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One call, as a request words it.
 *
 * @param key a player or an account, for the config's experiment
 */
record RequestedCall(
    @Nullable String set,
    @Nullable String key,
    String rule,
    Map<String, @Nullable Object> inputs,
    @Nullable Long seed,
    @Nullable String language) {
  private static final List<String> KEYS = List.of("set", "rule", "inputs", "seed", "key", "lang");
  private static final Pattern EXPONENT = Pattern.compile("[\\d.,][eE][+−-]?([\\d_]+)");

  /** A key that is null counts as left out. */
  static RequestedCall of(@Nullable Object json) {
    if (!(json instanceof Map<?, ?> fields)) {
      throw HttpProblem.malformed(
          "a call must be a JSON object", "give it the keys set, rule and inputs");
    }
    for (Object key : fields.keySet()) {
      if (!KEYS.contains(String.valueOf(key))) {
        throw HttpProblem.malformed(
            "a call has no key '" + key + "'",
            NameMatching.suggest(String.valueOf(key), KEYS, "keys"));
      }
    }
    String rule = text(fields, "rule");
    if (rule == null) {
      throw HttpProblem.malformed(
          "the call names no rule", "give 'rule'; GET /v1/rules lists them");
    }
    return new RequestedCall(
        text(fields, "set"),
        fields.get("key") instanceof BigDecimal id && id.scale() == 0
            ? id.toString()
            : text(fields, "key"),
        rule,
        inputs(fields.get("inputs")),
        seed(fields.get("seed")),
        text(fields, "lang"));
  }

  /** Without the empty array that PHP writes for an input by choice that has no value. */
  Map<String, @Nullable Object> inputsOf(LoadedSet asked) {
    CallableRule callable =
        inputs.containsValue(List.of())
            ? asked.rules().get(NameMatching.composed(rule).split("\\.", 2)[0])
            : null;
    if (callable == null) {
      return inputs;
    }
    Map<String, @Nullable Object> given = new LinkedHashMap<>(inputs);
    callable.checked().inputs().stream()
        .filter(input -> input.per() != null)
        .forEach(input -> given.remove(input.declaredName(), List.of()));
    return given;
  }

  private static @Nullable String text(Map<?, ?> fields, String key) {
    Object value = fields.get(key);
    if (value != null && !(value instanceof String)) {
      throw HttpProblem.malformed("'" + key + "' must be a text", "put it in double quotes");
    }
    return (String) value;
  }

  /** PHP writes an empty object as an empty array. */
  private static Map<String, @Nullable Object> inputs(@Nullable Object json) {
    Map<String, @Nullable Object> inputs = new LinkedHashMap<>();
    if (json instanceof Map<?, ?> given) {
      given.forEach((name, value) -> inputs.put(String.valueOf(name), value));
    } else if (json != null && !json.equals(List.of())) {
      throw HttpProblem.malformed(
          "'inputs' must be an object", "name each input, as in {\"level\": 12}");
    }
    if (exponents(inputs.values()) > RequestLimits.EXPONENTS) {
      throw new HttpProblem(
          HttpStatus.UNPROCESSABLE_CONTENT,
          "the exponents of the inputs add up to more than the limit of " + RequestLimits.EXPONENTS,
          "send smaller numbers: none may pass " + Limits.NUMBER_BITS + " bits");
    }
    return inputs;
  }

  private static double exponents(@Nullable Object value) {
    if (value instanceof Map<?, ?> byChoice) {
      return exponents(byChoice.values());
    }
    if (value instanceof Collection<?> items) {
      return items.stream().mapToDouble(RequestedCall::exponents).sum();
    }
    if (value instanceof String text) {
      return EXPONENT
          .matcher(text)
          .results()
          .mapToDouble(found -> Double.parseDouble("0" + found.group(1).replace("_", "")))
          .sum();
    }
    return value instanceof BigDecimal number
        ? Math.max(0, Math.abs((double) number.scale()) - number.precision())
        : 0;
  }

  private static @Nullable Long seed(@Nullable Object json) {
    try {
      return json == null ? null : Long.valueOf(json.toString());
    } catch (NumberFormatException e) {
      throw HttpProblem.malformed(
          "'seed' is not a whole number of 64 bits",
          "give one from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE + ", as a number or a text");
    }
  }
}

package dev.houserules.tools.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import io.javalin.http.Context;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request's body as maps, lists, texts, bools and BigDecimals. No number is ever a double.
 */
public final class JsonBody {
  private static final String SHAPE =
      "send JSON, as in {\"set\": \"SET\", \"rule\": \"RULE\", \"inputs\": {\"level\": 12}}";
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNumberLength(RequestLimits.BODY_BYTES).build())
          .build();

  private JsonBody() {}

  public static @Nullable Object read(Context request) {
    if (!Objects.requireNonNullElse(request.queryString(), "").isEmpty()) {
      throw HttpProblem.malformed(
          "this route takes nothing after the '?'", "put the whole call in the body");
    }
    try (JsonParser parser = JSON.createParser(WholeMessages.bodyOf(request).toByteArray())) {
      if (parser.nextToken() == null) {
        throw HttpProblem.malformed("the body is empty", SHAPE);
      }
      Object value = value(parser, 0);
      if (parser.nextToken() != null) {
        throw HttpProblem.malformed(
            "the body goes on after its first value" + place(parser.currentTokenLocation()),
            "put several calls in one array");
      }
      return value;
    } catch (JsonProcessingException e) {
      // Jackson goes on to name its own settings.
      String reason =
          e.getOriginalMessage()
              .replaceFirst(
                  "(?s)(:? \\(?(start marker|for \\w+ starting|enable|not recognized)|, from `).*",
                  "");
      throw HttpProblem.malformed(
          "the body is not valid JSON" + place(e.getLocation()) + ": " + reason, SHAPE);
    } catch (IOException e) {
      throw HttpProblem.malformed("the body is not UTF-8", SHAPE);
    }
  }

  private static @Nullable Object value(JsonParser parser, int depth) throws IOException {
    if (parser.currentToken().isStructStart() && depth == RequestLimits.NESTING) {
      throw HttpProblem.malformed(
          "the body nests past the limit of "
              + RequestLimits.NESTING
              + " levels"
              + place(parser.currentTokenLocation()),
          "an input is a number, a text, true, false, one list of numbers or one object of values");
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser, depth + 1);
      case START_ARRAY -> array(parser, depth + 1);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_STRING -> parser.getText();
      default -> null;
    };
  }

  private static Map<String, @Nullable Object> object(JsonParser parser, int depth)
      throws IOException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      parser.nextToken();
      fields.put(name, value(parser, depth));
    }
    return fields;
  }

  private static List<@Nullable Object> array(JsonParser parser, int depth) throws IOException {
    List<@Nullable Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(parser, depth));
    }
    return items;
  }

  private static BigDecimal number(JsonParser parser) throws IOException {
    try {
      if (parser.getTextLength() <= RequestLimits.NUMBER_CHARACTERS) {
        return new BigDecimal(parser.getText());
      }
    } catch (NumberFormatException exponentTooLarge) {
      // Refused below, like one written out.
    }
    throw HttpProblem.malformed(
        "a number is past the limit of "
            + RequestLimits.NUMBER_CHARACTERS
            + " digits"
            + place(parser.currentTokenLocation()),
        "send a smaller one");
  }

  private static String place(@Nullable JsonLocation at) {
    return at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
  }
}

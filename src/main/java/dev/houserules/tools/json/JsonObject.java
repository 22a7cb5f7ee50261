package dev.houserules.tools.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Type;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JSON object being built. An Iterable or a Supplier in it is only read as it is printed. */
public final class JsonObject {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          // Java's own digits for a double differ between its versions.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .build();

  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  public static JsonObject of(Map<String, ?> fields) {
    JsonObject json = new JsonObject();
    json.fields.putAll(fields);
    return json;
  }

  public JsonObject with(String key, @Nullable Object value) {
    fields.put(key, value);
    return this;
  }

  /** Leaves out an empty text and an absent value. */
  public JsonObject withAny(String key, @Nullable Object value) {
    return value == null || value.equals("") ? this : with(key, value);
  }

  /** Puts RESULT.VALUE in an object under RESULT. */
  JsonObject withNested(String name, Object value) {
    String[] path = name.split("\\.", 2);
    if (path.length == 1) {
      return with(name, value);
    }
    ((JsonObject) fields.computeIfAbsent(path[0], key -> new JsonObject())).with(path[1], value);
    return this;
  }

  /** A rule's value, as JSON has it. A number is written as it prints, so it stays exact. */
  public static Object value(Value value, Type type) {
    if (type.is(Type.Kind.GROUP)) {
      return results(value, type, JsonObject::value);
    }
    if (value instanceof NumList list) {
      return list.items();
    }
    if (type.is(Type.Kind.BOOL)) {
      return ((Num) value).isTrue();
    }
    return type.isNumber() ? value : type.print(value);
  }

  /** The results in a group, without the rule's formula. */
  static JsonObject results(Value group, Type type, BiFunction<Num, Type, Object> shown) {
    JsonObject results = new JsonObject();
    for (int i = 0; i < type.members().size(); i++) {
      Type.Member member = type.members().get(i);
      if (!member.name().isEmpty()) {
        results.withNested(
            member.name(), shown.apply(((NumList) group).items().get(i), member.type()));
      }
    }
    return results;
  }

  public void print(PrintWriter out) {

    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter(separators)
              .withObjectIndenter(indenter)
              .withArrayIndenter(indenter));
      write(json, this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.println();
  }

  /** On one line, as an expression that is safe in a script, even one inside a page. */
  public String script() {
    return new String(bytes(this), UTF_8).replace("<", "\\u003c");
  }

  /** An object, or a list of them, on one line in UTF-8. */
  public static byte[] bytes(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      write(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof JsonObject object) {
      json.writeStartObject();
      for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
        json.writeFieldName(field.getKey());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Supplier<?> late) {
      write(json, late.get());
    } else if (value instanceof Double number) {
      json.writeNumber(number.doubleValue());
    } else if (value instanceof Num || value instanceof Number) {
      json.writeNumber(value.toString());
    } else if (value instanceof Boolean bool) {
      json.writeBoolean(bool);
    } else if (value == null) {
      json.writeNull();
    } else {
      json.writeString(value.toString());
    }
  }
}

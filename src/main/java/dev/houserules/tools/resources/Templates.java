package dev.houserules.tools.resources;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The Mustache templates beside one class. Whatever fills a blank is escaped. */
public final class Templates {
  private final Class<?> beside;
  private final Mustache.Compiler compiler;
  private final Map<String, Template> compiled = new ConcurrentHashMap<>();

  public Templates(Class<?> beside) {
    this.beside = beside;
    compiler =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .nullValue("")
            .withEscaper(Templates::escaped)
            .withLoader(name -> new StringReader(JarResources.text(beside, name + ".html")));
  }

  /** Safe between tags, and in an attribute within double quotes. */
  public static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  public String fill(String name, Object view) {
    return compiled
        .computeIfAbsent(name, key -> compiler.compile(JarResources.text(beside, name + ".html")))
        .execute(view);
  }
}

package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;

/** Changes the value of {@code use} in a config file, and no byte of any other line. */
public final class ConfigEditor {
  private ConfigEditor() {}

  /**
   * Throws a Refusal, with the file untouched, where the change cannot be made safely.
   *
   * @return false where a new file had to take the place of the old one
   */
  public static boolean setUse(ConfigFile config, String set) {
    Path path = config.path();
    try {
      return AtomicFile.edit(path, withUse(config, Files.readAllBytes(path), set));
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot change " + FileNames.text(path) + ": " + TextFile.why(e),
          "check the permissions of the file and its folder");
    }
  }

  /** The same change, to a config's bytes. */
  public static byte[] withUse(ConfigFile config, byte[] before, String set) {
    Scalar use = config.read(TextFile.decode(before, FileNames.text(config.path()))).use();
    byte[] after = replaced(before, use, spelt(kept(use, set, config), use, config.isYaml()));
    // Other keys may take their value from an anchor.
    boolean anchored =
        config.isYaml()
            && use.position()
                .file()
                .text()
                .substring(0, use.position().offset())
                .stripTrailing()
                .matches("(?s).*[\\s,{]&\\S+");
    if (anchored || !reads(config, after, set)) {
      throw new Refusal(
          Refusal.Blame.CALL,
          List.of(
              Problem.error(
                  use.position(),
                  "this value is written in a way that cannot be changed safely",
                  "write " + set + " here by hand")));
    }
    return after;
  }

  /** The first variable in a value as it is written. */
  public static Optional<String> variable(Scalar value) {
    Matcher found = Placeholders.PLACEHOLDER.matcher(typed(value));
    return found.find() ? Optional.of(found.group("name")) : Optional.empty();
  }

  /** A variable stays, and its default becomes the set. */
  private static String kept(Scalar use, String set, ConfigFile config) {
    String name = variable(use).orElse(null);
    if (name == null) {
      return set;
    }
    Matcher whole = Placeholders.PLACEHOLDER.matcher(typed(use).replaceAll("^[\"']|[\"']$", ""));
    if (!whole.matches()
        || !Objects.requireNonNullElse(config.environment().apply(name), "").isEmpty()) {
      throw new Refusal(
          Refusal.Blame.CALL,
          List.of(
              Problem.error(
                  use.position(),
                  "the environment's " + name + " chooses the set, so the config is left as it is",
                  "change "
                      + name
                      + " and restart the server, or write "
                      + set
                      + " here by hand")));
    }
    return "${" + name + ":-" + set + "}";
  }

  private static String typed(Scalar value) {
    return value.position().file().text().substring(value.position().offset(), value.end());
  }

  private static boolean reads(ConfigFile config, byte[] content, String set) {
    try {
      return config
          .read(TextFile.decode(content, config.path().toString()))
          .use()
          .text()
          .equals(set);
    } catch (Refusal broken) {
      return false;
    }
  }

  private static String spelt(String set, Scalar old, boolean yaml) {
    if (!yaml || (!old.quoted() && set.matches("(\\$\\{\\w+:-)?[\\p{L}\\d_][\\p{L}\\d_./@-]*}?"))) {
      return set;
    }
    boolean doubled = old.position().file().text().charAt(old.position().offset()) == '"';
    return doubled ? '"' + set + '"' : "'" + set.replace("'", "''") + "'";
  }

  private static byte[] replaced(byte[] content, Scalar value, String text) {
    Charset charset = TextFile.charsetOf(content, true);
    // Latin-1 gives each byte back as it was, whatever the other lines hold.
    Charset view = charset.name().startsWith("UTF-16") ? charset : StandardCharsets.ISO_8859_1;
    String[] lines = new String(content, view).split("(?<=\\n)|(?<=\\r)(?!\\n)", -1);
    SourcePosition at = value.position();
    String typed = new String(lines[at.line() - 1].getBytes(view), charset);
    String line = NameMatching.composed(typed);
    int start = line.offsetByCodePoints(0, at.column() - 1);
    int end = Math.min(start + value.end() - at.offset(), line.stripTrailing().length());
    String changed =
        (typed.startsWith("\ufeff") ? "\ufeff" : "")
            + line.substring(0, start)
            + text
            + line.substring(end);
    lines[at.line() - 1] = new String(changed.getBytes(charset), view);
    return String.join("", lines).getBytes(view);
  }
}

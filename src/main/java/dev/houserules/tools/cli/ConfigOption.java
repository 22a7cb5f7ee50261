package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the file that {@code --config} names. */
final class ConfigOption {
  private ConfigOption() {}

  /**
   * The config names its own rules folder, and says so if the command named another. The set is the
   * one that the command named.
   */
  static ServerConfig read(Path file, @Nullable String set, Houserules top) {
    if (!Files.isRegularFile(file)) {
      throw Refusal.ofCall(
          "there is no config at " + FileNames.text(file),
          "name it with --config, or create it with the line 'use: "
              + Objects.requireNonNullElse(set, "SET")
              + "'");
    }
    ServerConfig config = new ConfigFile(file).read();
    if (top.rules != null
        && !top.rules
            .toAbsolutePath()
            .normalize()
            .equals(config.rules().toAbsolutePath().normalize())) {
      top.terminal()
          .remark(
              "--rules is not used: the server reads "
                  + FileNames.text(config.rules())
                  + ", as its config says");
    }
    return config;
  }
}

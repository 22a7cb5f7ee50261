package dev.houserules.internal.sets.config;

import java.nio.file.Path;
import java.util.Optional;

/** Where a config comes from. */
public interface ConfigSource {
  /** Reads it afresh. Throws a Refusal with every mistake in it. */
  ServerConfig read();

  /** Its file, where it has one. */
  Optional<Path> file();
}

package dev.houserules.internal.runtime.call;

/** Which engine takes a call. The results are the same. */
public enum EngineChoice {
  /** MVEL for a rule's first calls by name, which cost less than a class would; then bytecode. */
  AUTOMATIC,
  MVEL,
  /** Bytecode from the first call, and MVEL for the calls that it hands over. */
  BYTECODE
}

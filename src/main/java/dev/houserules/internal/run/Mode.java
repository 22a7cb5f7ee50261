package dev.houserules.internal.run;

/** Which engine takes a call. The results are the same. */
public enum Mode {
  /** MVEL for a rule's first calls by name, which cost less than a class would; then bytecode. */
  AUTOMATIC,
  MVEL,
  /** Bytecode from the first call, and MVEL for the calls that it hands over. */
  BYTECODE
}

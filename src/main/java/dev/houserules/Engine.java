package dev.houserules;

/** The two ways to run a rule. They give the same results and the same errors. */
public enum Engine {
  /** The reference, which handles numbers of any size. */
  MVEL,
  /** Generated code on 64-bit numbers. It hands MVEL the calls that outgrow them. */
  BYTECODE
}

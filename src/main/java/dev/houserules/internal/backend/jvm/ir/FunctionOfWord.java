package dev.houserules.internal.backend.jvm.ir;

import java.util.function.LongToDoubleFunction;

/** A real as a function of one word. */
public record FunctionOfWord(Operand.Word key, LongToDoubleFunction at) {}

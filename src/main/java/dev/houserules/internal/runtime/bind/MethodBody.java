package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.emit.ClassData;
import java.lang.invoke.MethodHandles;
import org.objectweb.asm.MethodVisitor;

/** Writes the code of one method of a class that implements a host's interface. */
interface MethodBody {
  /** The lookup has the access that the class will have. */
  void write(MethodVisitor code, ClassData data, MethodHandles.Lookup lookup);
}

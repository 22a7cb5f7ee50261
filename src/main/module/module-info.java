/**
 * Only the Maven jar has this descriptor. Java loads a library that is a module only when another
 * requires it. The embed jar holds its libraries, and needs none.
 */
module dev.houserules {
  requires com.github.benmanes.caffeine;
  requires de.siegmar.fastcsv;
  requires mvel2;
  requires org.objectweb.asm;
  requires org.yaml.snakeyaml;
  requires static org.jspecify;

  exports dev.houserules;

  // No API: MVEL's generated classes, which are in no named module, call these.
  exports dev.houserules.internal.backend.mvel;
  exports dev.houserules.internal.base.number;
}

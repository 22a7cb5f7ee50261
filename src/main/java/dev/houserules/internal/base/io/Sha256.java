package dev.houserules.internal.base.io;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256 of a text in UTF-8. */
public final class Sha256 {
  private static final int SHOWN_BYTES = 16;

  private Sha256() {}

  public static byte[] bytes(String text) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  /** The first 128 bits, in hexadecimal. */
  public static String hex(String text) {
    return HexFormat.of().formatHex(bytes(text), 0, SHOWN_BYTES);
  }
}

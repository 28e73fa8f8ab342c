package org.flexipq.api.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;

/** Recognises a key's text in UTF-16, as Windows PowerShell 5 writes it, to refuse it by name. */
public final class Utf16 {
  /**
   * Text that a PEM file, or one of age's keys, always has. Within the letters, both byte orders
   * give the same bytes: a letter, a zero, a letter, and so on.
   */
  private static final List<byte[]> MARKS =
      List.of(letters("-----"), letters("age1"), letters("AGE-SECRET"));

  private Utf16() {}

  public static boolean recognises(byte[] file) {
    for (byte[] mark : MARKS) {
      for (int i = 0; i + mark.length <= file.length; i++) {
        if (file[i] == mark[0] && Arrays.equals(file, i, i + mark.length, mark, 0, mark.length)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Refuses a file that this class {@link #recognises}. */
  public static void refuse(byte[] file) throws InvalidKeySpecException {
    if (recognises(file)) {
      throw new InvalidKeySpecException("it is text in UTF-16: save it as UTF-8 or ASCII");
    }
  }

  private static byte[] letters(String text) {
    return text.getBytes(UTF_16LE);
  }
}

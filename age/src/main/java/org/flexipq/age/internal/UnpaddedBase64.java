package org.flexipq.age.internal;

import java.util.Base64;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.Refusals;

/** Base64 as a header has it: without padding, and with one text only for each string of bytes. */
final class UnpaddedBase64 {
  private UnpaddedBase64() {}

  static String encode(byte[] bytes) {
    return Base64.getEncoder().withoutPadding().encodeToString(bytes);
  }

  /** The JDK's decoder also takes padding and stray low bits, so the result is encoded again. */
  @SuppressWarnings("UnusedException") // All damage looks alike.
  static byte[] decode(String text) throws BadCiphertextException {
    try {
      byte[] bytes = Base64.getDecoder().decode(text);
      if (encode(bytes).equals(text)) {
        return bytes;
      }
    } catch (IllegalArgumentException notBase64) {
      throw Refusals.damagedOrWrongKey();
    }
    throw Refusals.damagedOrWrongKey();
  }

  /** Decodes a string that must have exactly {@code size} bytes. */
  static byte[] decode(String text, int size) throws BadCiphertextException {
    byte[] bytes = decode(text);
    if (bytes.length != size) {
      throw Refusals.damagedOrWrongKey();
    }
    return bytes;
  }
}

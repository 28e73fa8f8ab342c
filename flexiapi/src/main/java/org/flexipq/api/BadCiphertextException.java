package org.flexipq.api;

import java.io.IOException;
import java.io.Serial;

/** Encrypted data does not open. It has one text, whatever the cause, but for a newer format. */
public final class BadCiphertextException extends IOException {
  @Serial private static final long serialVersionUID = 1;

  BadCiphertextException() {
    super("decryption failed: the data is damaged, or was not encrypted for this key");
  }

  BadCiphertextException(int version) {
    super("decryption failed: the data is of version " + version + ", which needs a newer FlexiPQ");
  }
}

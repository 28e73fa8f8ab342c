package org.flexipq.api;

import java.io.IOException;
import java.io.Serial;

/**
 * Encrypted data cannot be decrypted. The message is the same for every cause, so that it tells an
 * attacker nothing. Only a format that is too new has a message of its own.
 */
public final class BadCiphertextException extends IOException {
  @Serial private static final long serialVersionUID = 1;

  BadCiphertextException() {
    super("decryption failed: the data is damaged, or was not encrypted for this key");
  }

  BadCiphertextException(int version) {
    super("decryption failed: the data is of version " + version + ", which needs a newer FlexiPQ");
  }
}

package org.flexipq.api;

import java.io.IOException;
import java.io.Serial;

/**
 * Encrypted data cannot be decrypted. The message is the same for all damage, so that it tells an
 * attacker nothing. It names a cause only where anyone can see that without a key, as when the
 * format is too new, or the header names another recipient.
 */
public final class BadCiphertextException extends IOException {
  @Serial private static final long serialVersionUID = 1;

  BadCiphertextException(String message) {
    super(message);
  }
}

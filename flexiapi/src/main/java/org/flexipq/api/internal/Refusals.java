package org.flexipq.api.internal;

import java.util.Optional;
import org.flexipq.api.BadCiphertextException;

/** The ways in which an encrypted file is refused, in either format. */
public final class Refusals {
  private static final String PREFIX = "decryption failed: ";
  private static final String ANY_CAUSE = "the data is damaged, or was not encrypted for this key";

  private Refusals() {}

  /** Returns the one refusal for all damage, and for all that depends on a private key. */
  public static BadCiphertextException damagedOrWrongKey() {
    return because(ANY_CAUSE);
  }

  /**
   * Returns a refusal that names its cause, which must be one that anyone can see without a key.
   */
  public static BadCiphertextException because(String cause) {
    return HiddenConstructors.get().badCiphertext(PREFIX + cause);
  }

  /** Returns the cause that was given to {@link #because}, if any. */
  public static Optional<String> namedCause(BadCiphertextException refusal) {
    return Optional.ofNullable(refusal.getMessage())
        .map(message -> message.substring(PREFIX.length()))
        .filter(cause -> !cause.equals(ANY_CAUSE));
  }
}

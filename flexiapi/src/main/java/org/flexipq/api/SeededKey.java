package org.flexipq.api;

import java.security.InvalidKeyException;
import java.security.PrivateKey;

/**
 * A private key that can be stored as the seed that it was made from, or as the much longer key
 * that the seed expands to. ML-KEM and ML-DSA have such keys (RFC 9935 and RFC 9881). A decoded key
 * keeps its form, and all forms of one key are equal.
 */
public interface SeededKey extends FlexiKey, PrivateKey {
  /** What {@link #getEncoded} holds. */
  enum Form {
    /** The seed alone, which the RFCs recommend. JDK 24 and JDK 25.0.3 cannot read it. */
    SEED,
    /** The expanded key alone. The seed cannot be recovered from it. */
    EXPANDED,
    /** The seed and the expanded key, as OpenSSL and Bouncy Castle write by default. */
    BOTH
  }

  /** Returns the form in which this object encodes the key. */
  Form form();

  /**
   * Returns the same key as a new object, which encodes in this form. Destroying either object
   * leaves the other as it was.
   *
   * @throws InvalidKeyException if the form needs the seed and this key has none, or if this key
   *     has been destroyed
   */
  SeededKey inForm(Form form) throws InvalidKeyException;

  /** Wipes this object's copy of the secret. It cannot fail. */
  @Override
  void destroy();
}

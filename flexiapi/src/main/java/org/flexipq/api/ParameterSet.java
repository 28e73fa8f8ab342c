package org.flexipq.api;

import java.security.spec.AlgorithmParameterSpec;
import java.util.OptionalLong;

/** A named choice of a scheme's parameters. Immutable, and equal by value. */
public interface ParameterSet extends AlgorithmParameterSpec {
  /** Returns the name, such as {@code XMSS-SHA2_10_256}. */
  String name();

  /** Returns how far the set can be trusted. */
  SecurityLabel label();

  /** Returns the bytes in a public key, without its X.509 envelope. */
  int publicKeySize();

  /** Returns the most bytes in a signature, or in a ciphertext of one block. */
  int outputSize();

  /**
   * Returns the number of signatures that a new key makes, if the set's keys are stateful, and
   * otherwise nothing. The set of a decoded public key may not know the key's whole shape, and then
   * counts only the part that it knows.
   */
  default OptionalLong maxSignatures() {
    return OptionalLong.empty();
  }
}

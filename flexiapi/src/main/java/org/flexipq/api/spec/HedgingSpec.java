package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;

/**
 * Whether a signer mixes fresh randomness into its signatures, for {@code setParameter}. A verifier
 * accepts both kinds, whichever is set. An algorithm that offers no choice refuses this spec.
 */
public enum HedgingSpec implements AlgorithmParameterSpec {
  /**
   * Each signature takes fresh randomness, which makes side channels and faults harder to exploit.
   * It is the default. Weak randomness does not reveal the key.
   */
  HEDGED,

  /** One key, context and message always give the same signature, as reproducible builds need. */
  DETERMINISTIC
}

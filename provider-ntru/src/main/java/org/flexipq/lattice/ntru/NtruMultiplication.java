package org.flexipq.lattice.ntru;

import java.security.spec.AlgorithmParameterSpec;

/**
 * How NTRUSVES multiplies by a secret polynomial. Pass one as the parameters of the cipher or the
 * KEM. All give equal results, and none is stored in a key.
 *
 * <p>All but the default use secret positions as addresses. Someone who shares the machine, or can
 * time it, may learn the private key or the message from that. They are for study.
 */
public enum NtruMultiplication implements AlgorithmParameterSpec {
  /** The default: the same work for each coefficient, zero or not. */
  CONSTANT_TIME,

  /**
   * Döring's algorithms 4.1 and 4.2, which pair off all ones of the secret. Its memory accesses
   * reveal their positions.
   */
  PATTERN,

  /**
   * The method of Lee and others, which pairs ones that are at most 5 apart. Its memory accesses
   * reveal their positions.
   */
  SLIDING_WINDOW,

  /**
   * Adds one rotated copy for each nonzero coefficient of the secret. Its memory accesses reveal
   * their positions.
   */
  BAILEY
}

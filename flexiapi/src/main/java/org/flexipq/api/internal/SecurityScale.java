package org.flexipq.api.internal;

import org.flexipq.api.SecurityLabel;

/** Converts estimates of attacks to the scale that {@link SecurityLabel} defines. */
public final class SecurityScale {
  /** NIST puts a search for an AES-128 key at 2^143 bit operations, so each try takes 2^15. */
  private static final int LOG2_OPERATIONS_PER_AES_TRY = 143 - 128;

  private SecurityScale() {}

  /** Returns the bits of security, if the best attack takes 2^{@code log2} bit operations. */
  public static int ofBitOperations(int log2) {
    return Math.max(0, log2 - LOG2_OPERATIONS_PER_AES_TRY);
  }
}

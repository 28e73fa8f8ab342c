package org.flexipq.hashsig.xmss;

/**
 * How the secret start of each chain comes from SK_SEED. No verifier can tell the two apart, but
 * the same seeds give different public keys.
 */
public enum XmssDerivation {
  /** PRF_keygen of SP 800-208, section 6.2. New keys use it. */
  SP_800_208,
  /**
   * A seed for each one-time key, then RFC 8391, section 3.1.7. Bouncy Castle's keys and the card
   * use it. RFC 9802 does not allow it to a signer.
   */
  CLASSIC
}
